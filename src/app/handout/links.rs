//! A handout as a link for each player. The cards are in the fragment, which a browser sends to nobody.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::Handout;
use crate::Progress;
use crate::app::Refusal;
use crate::words::{say, saying};

/// The most bytes that a link may unpack to.
pub(crate) const LARGEST_LINK: usize = 128 << 10;
const MOST_LINKS: usize = 2000;
const LONGEST_ADDRESS: usize = 1000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Link {
    pub id: String,
    /// `Card 7` or `Book 7`, in the players' language.
    pub name: String,
    pub url: String,
}

impl Handout {
    /// `address` is that of the page which shows a link's card.
    pub(crate) fn links(
        &self,
        address: &str,
        progress: Progress<'_>,
    ) -> Result<Vec<Link>, Refusal> {
        let is_web = address.starts_with("https://") || address.starts_with("http://");
        let is_plain = address.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'#');
        if !is_web || !is_plain || address.len() > LONGEST_ADDRESS {
            return Err(Refusal::bad("a link needs the address of a page on a web site"));
        } else if self.pages.iter().any(|(deck, _)| deck.has_pictures()) {
            return Err(Refusal::conflict(saying!("refused-links-large")));
        } else if self.count() > MOST_LINKS {
            return Err(Refusal::conflict(saying!("refused-links-many", most = MOST_LINKS)));
        }
        let link = |(&player, done)| {
            progress.report(done, self.count() as u64)?;
            let id = self.id_of(player);
            let name = match self.are_books {
                true => say!(self.words, "book", number = id.as_str()),
                false => say!(self.words, "card", card = id.as_str()),
            };
            Ok(Link { id, name, url: format!("{address}#{}", self.fragment(player)?) })
        };
        self.players.iter().zip(0..).map(link).collect()
    }

    /// Gzip, since its checksum tells a damaged link from another card.
    fn fragment(&self, player: usize) -> Result<String, Refusal> {
        let mut view = self.view(&[player]);
        // A logo is as large as any picture, and the cards do without it.
        view.pages.iter_mut().for_each(|page| page.decor.logo = None);
        let is_own = self.pages[0].0.look().has_own_words();
        view.phrases = is_own.then(|| self.words.phrases_for_cards().clone());
        let json = serde_json::to_vec(&view)?;
        if json.len() > LARGEST_LINK {
            return Err(Refusal::conflict(saying!("refused-links-large")));
        }
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        packed.write_all(&json)?;
        Ok(URL_SAFE_NO_PAD.encode(packed.finish()?))
    }
}
