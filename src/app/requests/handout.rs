//! The open game's cards for screens: as a page, and as links.

use serde::Deserialize;

use super::programme::fix_games;
use super::{Download, Nothing, Visit};
use crate::app::Refusal;
use crate::app::handout::{Handout, links::Link};
use crate::formats::csv;
use crate::print::{Paper, slips_pdf};

/// What `make` makes of the cards. An evening's games are fixed before any of it leaves here.
fn handed_out<Made>(
    app: &Visit<'_>,
    make: impl FnOnce(&Handout) -> Result<Made, Refusal>,
) -> Result<Made, Refusal> {
    let now = app.now();
    let made = make(&Handout::of(now.game()?, "")?)?;
    now.game()?.night.as_ref().map(|night| fix_games(app, &night.books)).transpose()?;
    Ok(made)
}

pub(super) fn page(app: &Visit<'_>, _: Nothing) -> Result<Download, Refusal> {
    handed_out(app, |handout| Ok(Download::of("text/html", handout.page().into())))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AskLinks {
    /// That of the page which shows a link's card.
    address: String,
    /// For slips.
    #[serde(default)]
    paper: Paper,
}

pub(super) fn links(app: &Visit<'_>, asked: AskLinks) -> Result<Vec<Link>, Refusal> {
    handed_out(app, |handout| handout.links(&asked.address, app.progress))
}

pub(super) fn links_csv(app: &Visit<'_>, asked: AskLinks) -> Result<Download, Refusal> {
    handed_out(app, |handout| {
        let links = handout.links(&asked.address, app.progress)?;
        let mut text = csv::start(links.iter().map(|link| &link.id)).to_owned();
        text += if handout.are_books { "book,link\r\n" } else { "card,link\r\n" };
        for Link { id, url, .. } in &links {
            text += &format!("{},{}\r\n", csv::field(id), csv::field(url));
        }
        Ok(Download::of("text/csv", text.into()))
    })
}

pub(super) fn slips(app: &Visit<'_>, asked: AskLinks) -> Result<Download, Refusal> {
    handed_out(app, |handout @ Handout { title, code, words, .. }| {
        let links = handout.links(&asked.address, app.progress)?;
        let slips = Vec::from_iter(links.iter().map(|link| (&*link.name, &*link.url)));
        Ok(slips_pdf(&slips, title, code, words, asked.paper, &app.fonts()?, app.progress)?.into())
    })
}
