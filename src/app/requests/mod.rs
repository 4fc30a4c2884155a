//! Everything that can be asked, by whom, and at what cost.

mod calling;
mod claims;
mod downloads;
mod handout;
mod lists;
mod look;
mod nets;
mod patterns;
mod phones;
mod programme;
mod puzzles;
mod saved;
mod setup;
mod solids;
mod winners;

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) use setup::Previews;

use super::evening::{Evening, Event};
use super::upload::{LARGEST_CATALOGUE, LARGEST_FILE, LARGEST_PICTURE, LARGEST_SAVED_GAME};
use super::view::{Desk, Screen};
use super::{App, Refusal, RefusalKind, Snapshot};
use crate::Progress;
use crate::bingo::{Language, Look};
use crate::print::Pdf;
use crate::words::Words;
use Asker::{Anyone, Caller, Phone};
use Effort::{Long, Quick};

/// Anyone may ask about cutouts, so those requests are kept small.
const CUTOUTS: Size = Size { form: 4 << 10, file: 0 };
const PLAIN: Size = Size { form: 64 << 10, file: 0 };
/// The form has room for 200 pictures of the most detailed kind.
const DECK: Size = Size { form: 30 << 20, file: LARGEST_FILE };
const PICTURE: Size = Size { file: LARGEST_PICTURE, ..PLAIN };
const CATALOGUE: Size = Size { file: LARGEST_CATALOGUE, ..PLAIN };
const LOG: Size = Size { file: LARGEST_SAVED_GAME, ..PLAIN };

macro_rules! routes {
    ($($method:ident $name:literal: $asker:expr, $effort:expr, $size:expr, $answer:path;)*) => {
        /// Every request that the app takes.
        pub static ROUTES: &[Route] = &[$(Route {
            name: $name,
            asker: $asker,
            effort: $effort,
            size: $size,
            is_get: matches!(stringify!($method).as_bytes(), b"get"),
            answer: |visit, body| Ok($answer(visit, parsed(body)?)?.reply()),
        },)*];

        #[cfg(test)]
        pub(super) fn declare(types: &mut super::typescript::Declarations) {
            $(types.route($name, $answer);)*
        }
    };
}

routes! {
    post "words": Anyone, Quick, PLAIN, look::for_pages;
    get "screen": Anyone, Quick, PLAIN, screen;
    get "screen/look": Anyone, Quick, PLAIN, look::of_game;
    post "screen/picture": Anyone, Quick, PLAIN, look::picture;
    post "player/card": Phone, Quick, PLAIN, phones::take_card;
    post "player/claim": Phone, Quick, PLAIN, phones::claim;

    post "setup/patterns": Caller, Quick, PLAIN, patterns::offered;
    post "setup/lists": Caller, Quick, PLAIN, lists::shelf;
    get "setup/english.ftl": Caller, Quick, PLAIN, look::english_catalogue;
    post "setup/catalogue": Caller, Quick, CATALOGUE, look::take_catalogue;
    post "setup/logo": Caller, Long, PICTURE, look::take_logo;
    post "setup/picture": Caller, Long, PICTURE, look::take_picture;
    post "setup/table": Caller, Long, DECK, setup::table;
    post "setup/preview": Caller, Long, DECK, setup::preview;
    // It goes wherever its preview went.
    post "setup/start": Caller, Long, PLAIN, setup::start;
    post "setup/evening/usual": Caller, Quick, PLAIN, programme::usual;
    post "setup/evening/list": Caller, Long, DECK, programme::list;
    post "setup/evening/forecast": Caller, Long, DECK, programme::forecast;
    post "setup/start/evening": Caller, Long, DECK, programme::start;
    get "setup/saved": Caller, Quick, PLAIN, saved::list;
    post "setup/saved/open": Caller, Quick, PLAIN, saved::open;
    post "setup/saved/rename": Caller, Quick, PLAIN, saved::rename;
    post "setup/saved/delete": Caller, Quick, PLAIN, saved::delete;
    post "setup/saved/plan": Caller, Quick, PLAIN, saved::plan;
    post "setup/saved/programme": Caller, Quick, PLAIN, programme::of_saved;
    post "setup/saved/log.jsonl": Caller, Quick, PLAIN, saved::download;
    post "setup/saved/upload": Caller, Long, LOG, saved::upload;

    get "game": Caller, Quick, PLAIN, desk;
    post "game/calls": Caller, Quick, PLAIN, calling::call;
    post "game/undo": Caller, Quick, PLAIN, calling::undo;
    post "game/correct": Caller, Quick, PLAIN, calling::correct;
    post "game/reveal": Caller, Quick, PLAIN, calling::reveal;
    post "game/new": Caller, Long, PLAIN, calling::new_game;
    post "game/programme": Caller, Long, DECK, programme::revise;
    post "game/next": Caller, Quick, PLAIN, programme::go_on;
    post "game/unsold": Caller, Quick, PLAIN, programme::leave_unsold;
    post "game/sell": Caller, Quick, PLAIN, programme::sell;
    post "game/in-play": Caller, Quick, PLAIN, calling::put_in_play;
    post "game/in-play/away": Caller, Quick, PLAIN, calling::leave_out;
    post "game/in-play/card": Caller, Quick, PLAIN, calling::mark_card;
    post "game/settings": Caller, Quick, PLAIN, calling::change_settings;
    post "game/collect": Caller, Quick, PLAIN, calling::collect;
    post "game/set-aside": Caller, Quick, PLAIN, calling::set_aside;
    post "game/claims/hold": Caller, Quick, PLAIN, claims::hold;
    post "game/claims/check": Caller, Quick, PLAIN, claims::check;
    post "game/claims/accept": Caller, Quick, PLAIN, claims::accept;
    post "game/claims/dismiss": Caller, Quick, PLAIN, claims::dismiss;
    post "game/claims/undo": Caller, Quick, PLAIN, claims::undo;
    post "game/claims/foresee-undo": Caller, Quick, PLAIN, claims::foresee_undo;
    post "game/claims/close": Caller, Quick, PLAIN, claims::close;
    get "game/winners": Caller, Quick, PLAIN, winners::list;
    post "game/winners.csv": Caller, Quick, PLAIN, winners::csv;
    post "game/record.csv": Caller, Quick, PLAIN, winners::record_csv;
    post "game/record.pdf": Caller, Long, PLAIN, downloads::record;
    post "game/winners/name": Caller, Quick, PLAIN, winners::name;
    post "game/winners/correct": Caller, Quick, PLAIN, winners::correct;
    get "game/standings": Caller, Long, PLAIN, claims::standings;
    get "game/odds": Caller, Long, PLAIN, downloads::odds;
    get "game/odds/close": Caller, Long, PLAIN, downloads::close_odds;
    get "game/deck.json": Caller, Long, PLAIN, downloads::deck_file;
    post "game/cards.pdf": Caller, Long, PLAIN, downloads::cards;
    post "game/cards.html": Caller, Long, PLAIN, handout::page;
    post "game/links": Caller, Long, PLAIN, handout::links;
    post "game/links.csv": Caller, Long, PLAIN, handout::links_csv;
    post "game/links.pdf": Caller, Long, PLAIN, handout::slips;
    post "game/calls.pdf": Caller, Long, PLAIN, downloads::call_list;
    post "game/books.pdf": Caller, Long, PLAIN, programme::books;
    post "game/programme.pdf": Caller, Long, PLAIN, programme::for_the_door;

    get "nets/shapes": Anyone, Quick, CUTOUTS, nets::shapes;
    post "nets/read": Anyone, Quick, CUTOUTS, nets::read;
    post "nets/fold": Anyone, Quick, CUTOUTS, nets::fold;
    post "nets/net.pdf": Anyone, Long, CUTOUTS, nets::template;
    post "nets/quiz.pdf": Anyone, Long, CUTOUTS, nets::quiz;
    get "solids/menu": Anyone, Quick, CUTOUTS, solids::menu;
    post "solids/unfold": Anyone, Quick, CUTOUTS, solids::unfold;
    post "solids/net.pdf": Anyone, Long, CUTOUTS, solids::template;

    get "puzzles/menu": Anyone, Quick, PLAIN, puzzles::menu;
    post "puzzles/generate": Anyone, Quick, PLAIN, puzzles::generate;
    post "puzzles/solve": Anyone, Quick, PLAIN, puzzles::solve;
}

/// One kind of request.
pub struct Route {
    /// Such as `game/calls`.
    pub name: &'static str,
    /// Who may ask it. That is for the host to see to.
    pub asker: Asker,
    /// How long it may take.
    pub effort: Effort,
    /// Whether it takes no body and changes nothing.
    pub is_get: bool,
    pub(super) size: Size,
    answer: fn(&Visit<'_>, &[u8]) -> Result<Reply, Refusal>,
}

/// Who may ask.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asker {
    /// Whoever can reach the host.
    Anyone,
    /// A phone, which names itself.
    Phone,
    /// Whoever runs the game.
    Caller,
}

/// How long a request may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// A moment.
    Quick,
    /// So long that the host must not let calls wait for it.
    Long,
}

/// What is asked of a [`Route`].
pub struct Request<'a> {
    /// A JSON object, or nothing.
    pub body: &'a [u8],
    /// The secret that a phone has made up for itself; empty for others.
    pub phone: &'a str,
    /// The tag of the language in which the asker reads the page; empty for English.
    pub language: &'a str,
    /// Hears of long work, and may cancel it.
    pub progress: Progress<'a>,
}

/// The answer to a request.
pub enum Reply {
    /// A view, as JSON.
    Json(String),
    /// Something to keep.
    File(Download),
}

/// A file, and what its owner should know about it.
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "{ file: Blob, warnings: Array<string> }"))]
#[allow(missing_docs, reason = "the fields' names say what they are")]
pub struct Download {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

/// The most bytes in a request's file, and in the rest of it.
pub(super) struct Size {
    form: usize,
    pub file: usize,
}

impl Size {
    /// The file is in Base64.
    fn body(&self) -> usize {
        self.form + self.file / 3 * 4
    }
}

impl Route {
    /// The route of this name.
    pub fn named(name: &str) -> Result<&'static Self, Refusal> {
        let route = ROUTES.iter().find(|route| route.name == name);
        route.ok_or_else(|| Refusal::new(RefusalKind::Missing, "there is no such page"))
    }

    /// Refuses a body of this many bytes if it is too large, which can be asked before it is read.
    pub fn check_size(&self, bytes: usize) -> Result<(), Refusal> {
        if bytes <= self.size.body() {
            return Ok(());
        }
        let limit = crate::prose::grouped(self.size.body() >> 10);
        let message = format!("that is too much to send: the limit is {limit} KiB");
        Err(Refusal::new(RefusalKind::TooLarge, message))
    }
}

impl App {
    /// Answers one request. Whatever it changes has been given to the journal when it returns.
    pub fn answer(&self, route: &Route, request: &Request<'_>) -> Result<Reply, Refusal> {
        route.check_size(request.body.len())?;
        let &Request { body, phone, language, progress } = request;
        let visit = Visit { app: self, phone, words: self.words_for(language), progress };
        (route.answer)(&visit, body).map_err(|refusal| refusal.in_words(&visit.words))
    }

    /// In a language that is not built in, the open game's own catalogue may serve.
    fn words_for(&self, language: &str) -> Words {
        let of_game = || self.now().game.as_ref().map(|game| game.all.words.clone());
        let own = || of_game().filter(|own| own.tag() == language);
        Words::named(language).cloned().or_else(own).unwrap_or_else(|| Words::english().clone())
    }
}

/// The app, as one request meets it.
pub(super) struct Visit<'a> {
    app: &'a App,
    phone: &'a str,
    /// The asker's, which need not be the players'.
    words: Words,
    progress: Progress<'a>,
}

impl Visit<'_> {
    /// Records the event that `decide` makes of the game, and shows the caller the outcome.
    fn change(&self, decide: impl FnOnce(&Evening) -> Result<Event, Refusal>) -> Changed {
        let mut writer = self.writer();
        self.changed(writer.record(&[decide(self.now().game()?)?]))
    }

    fn changed(&self, snapshot: Result<Arc<Snapshot>, Refusal>) -> Changed {
        Ok(Desk::of(&*snapshot?, &self.words))
    }

    /// That of new cards, before Set up changes it.
    fn usual_look(&self) -> Look {
        let own = Words::named(&self.words.tag()).map(Words::tag).filter(|code| code != "en");
        let language = self.language.get().cloned().or(own.map(Language::Code));
        Look { language, ..Look::default() }
    }
}

impl std::ops::Deref for Visit<'_> {
    type Target = App;

    fn deref(&self) -> &App {
        self.app
    }
}

fn parsed<Body: DeserializeOwned>(body: &[u8]) -> Result<Body, Refusal> {
    let json = match body.trim_ascii() {
        [] => b"{}",
        json @ [b'{', ..] => json,
        _ => return Err(Refusal::bad("the request must be a JSON object")),
    };
    let misread = |error| Refusal::bad(format!("the request was not understood: {error}"));
    serde_json::from_slice(json).map_err(misread)
}

/// The body of a request that needs no more than its name.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Nothing {}

trait IntoReply {
    fn reply(self) -> Reply;
}

impl<View: Serialize> IntoReply for View {
    fn reply(self) -> Reply {
        Reply::Json(serde_json::to_string(&self).unwrap_or_default())
    }
}

impl IntoReply for Download {
    fn reply(self) -> Reply {
        Reply::File(self)
    }
}

impl Download {
    fn of(media_type: &'static str, bytes: Vec<u8>) -> Self {
        Self { media_type, bytes, warnings: Vec::new() }
    }
}

impl From<Pdf> for Download {
    fn from(Pdf { bytes, warnings }: Pdf) -> Self {
        Self { media_type: "application/pdf", bytes, warnings }
    }
}

/// The game as the caller sees it, which is the answer to every change.
type Changed = Result<Desk, Refusal>;

fn desk(app: &Visit<'_>, _: Nothing) -> Result<Desk, Refusal> {
    Ok(Desk::of(&app.now(), &app.words))
}

fn screen(app: &Visit<'_>, _: Nothing) -> Result<Screen, Refusal> {
    Ok(Screen::of(&app.now()))
}
