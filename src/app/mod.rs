//! All that the pages can ask: one request in, one answer out.
//!
//! Nothing here touches HTTP, a file, a clock or a thread. A [`Host`] hands in chance, the time and
//! fonts, and a [`Journal`] keeps the games. `serve` is one host, and the one-file page the other.
//!
//! `requests` lists what can be asked. `evening` is the state and its events, `journal` keeps them,
//! and `view` has the answers. `plan` sets up one deck, `programme` a whole evening, and `record`
//! accounts for either. `handout` has cards for screens with no server. The pages in `web/` only show and ask.

mod catalogue;
mod common_errors;
mod evening;
mod handout;
mod journal;
mod length;
mod plan;
mod programme;
mod record;
mod refusal;
mod requests;
#[cfg(test)]
mod typescript;
mod upload;
mod view;

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use self::evening::Event;
use self::journal::Library;
use self::requests::Previews;
use self::view::Screen;
use crate::bingo::Language;
use crate::print::{DeviceFonts, Fonts};

pub use crate::words::Saying;
pub(crate) use catalogue::read_catalogue;
pub(crate) use evening::{Evening, Glimpse, Playable};
pub(crate) use handout::Handout;
pub use journal::{Journal, JournalError, Listing};
pub(crate) use journal::{deck_on_one_line, is_saved_game, printed_log, read_evening};
pub(crate) use programme::{
    Apart, Books, Entry, Fault, Forecast, GameForecast, Item, PagePlan, PlannedGame, PlannedPrize,
    Programme, currency_named,
};
pub(crate) use record::{Record, Rows};
pub use refusal::{Refusal, RefusalKind};
pub use requests::{Asker, Download, Effort, ROUTES, Reply, Request, Route};

/// What the app needs of the machine that it runs on.
pub trait Host: Send + Sync {
    /// Fresh random bits.
    fn chance(&self) -> io::Result<u64>;
    /// Seconds since 1970.
    fn now(&self) -> u64;
    /// For what the built-in font lacks.
    fn fonts(&self) -> Box<dyn DeviceFonts>;
    /// Passes what everyone may see, as JSON, to those who follow the game. It is called after
    /// each change that the journal has taken, in order.
    fn announce(&self, screen: &str);
    /// Tells of something that was mended on the way.
    fn warn(&self, message: &str);
}

/// The open game, with one writer and any number of readers who never wait for it.
///
/// A change is tried on a copy of the game, then given to the journal, and only then published. So
/// whatever anyone has seen is stored, and a failed write leaves the game as it was.
pub struct App {
    host: Box<dyn Host>,
    library: Mutex<Library>,
    latest: Mutex<Arc<Snapshot>>,
    previews: Mutex<Previews>,
    /// For new cards, unless Set up names another. Without it, the organiser's.
    language: OnceLock<Language>,
}

/// The app between two changes.
#[derive(Clone, Default)]
pub(crate) struct Snapshot {
    /// Rises with each change.
    revision: u64,
    pub game: Option<Evening>,
    /// Where phones may find the host, likeliest first.
    pub addresses: Vec<String>,
}

/// The right to change the game.
struct Writer<'a> {
    app: &'a App,
    library: MutexGuard<'a, Library>,
}

impl Snapshot {
    /// The address that phones are sent to.
    pub(crate) fn join(&self) -> Option<&String> {
        let chosen = self.game.as_ref().and_then(|game| game.settings.address.as_ref());
        chosen.filter(|address| self.addresses.contains(address)).or(self.addresses.first())
    }

    fn game(&self) -> Result<&Evening, Refusal> {
        self.game.as_ref().ok_or_else(|| Refusal::conflict("no game has been set up yet"))
    }
}

impl App {
    /// An app with no game open.
    pub fn new(host: Box<dyn Host>, journal: Box<dyn Journal>) -> Self {
        let library = Mutex::new(Library::new(journal));
        Self {
            host,
            library,
            latest: Mutex::default(),
            previews: Mutex::default(),
            language: OnceLock::new(),
        }
    }

    /// Counts changes from `revision`, which the host makes rise from one run to the next.
    pub fn count_from(&self, revision: u64) {
        Arc::make_mut(&mut locked(&self.latest)).revision = revision;
    }

    /// Opens the game that the journal had open last. It need not be as this app left it.
    pub fn resume(&self) -> Result<(), JournalError> {
        let resumed = self.writer().library.resume(&*self.host);
        Arc::make_mut(&mut locked(&self.latest)).game = resumed.as_ref().ok().cloned().flatten();
        resumed.map(drop)
    }

    /// What everyone may see, as JSON.
    pub fn screen(&self) -> String {
        serde_json::to_string(&Screen::of(&self.now())).unwrap_or_default()
    }

    pub(crate) fn now(&self) -> Arc<Snapshot> {
        locked(&self.latest).clone()
    }

    fn writer(&self) -> Writer<'_> {
        Writer { app: self, library: locked(&self.library) }
    }

    fn chance(&self) -> Result<u64, Refusal> {
        let failed = |error| Refusal::failed(format!("the system gave no randomness: {error}"));
        self.host.chance().map_err(failed)
    }

    fn fonts(&self) -> Result<Fonts, Refusal> {
        Ok(Fonts::new(self.host.fonts())?)
    }
}

/// What a command line can ask besides.
impl App {
    /// Opens the latest evening of these cards, if the journal holds one, and says whether it does.
    pub(crate) fn open_cards(&self, all: &Playable) -> Result<bool, JournalError> {
        let mut writer = self.writer();
        let Some(held) = writer.library.find(&all.cards)? else { return Ok(false) };
        writer.open(|library, host| library.open(&held.name, host)).map(|_| true)
    }

    pub(crate) fn begin_evening(&self, all: Arc<Playable>) -> Result<(), Refusal> {
        self.writer().begin(all, &[]).map(drop)
    }

    /// Opens a game that was saved to the file called `name`.
    pub(crate) fn open_file(&self, name: &str, log: &[u8]) -> Result<(), JournalError> {
        self.writer().open(|library, host| library.take_in(name, log, host)).map(drop)
    }

    /// Plays on with only these cards, unless they are the ones in play.
    pub(crate) fn put_in_play(&self, only: &str) -> Result<(), Refusal> {
        if self.now().game()?.only != only {
            self.writer().record(&[Event::InPlay { only: only.to_owned() }])?;
        }
        Ok(())
    }

    /// Makes `language` the usual one for new cards.
    pub(crate) fn prefer(&self, language: Language) {
        self.language.get_or_init(|| language);
    }

    /// Sends phones to one of these addresses from now on.
    pub(crate) fn invite_to(&self, addresses: Vec<String>) {
        self.writer().publish(|snapshot| snapshot.addresses = addresses);
    }
}

impl Writer<'_> {
    /// Records all of these events, or none.
    fn record(&mut self, events: &[Event]) -> Result<Arc<Snapshot>, Refusal> {
        let mut game = self.app.now().game()?.clone();
        events.iter().try_for_each(|event| game.apply(event))?;
        self.library.append(events, &game).map_err(Refusal::unsaved)?;
        Ok(self.publish(|snapshot| snapshot.game = Some(game)))
    }

    /// Turns to a new evening, which starts with these events.
    fn begin(&mut self, all: Arc<Playable>, events: &[Event]) -> Result<Arc<Snapshot>, Refusal> {
        let mut evening = Evening::new("", self.app.chance()?, all)?;
        events.iter().try_for_each(|event| evening.apply(event))?;
        self.open(|library, _| library.create(evening, events)).map_err(Refusal::of_journal)
    }

    /// Turns to the game whose log `open` opens.
    fn open(
        &mut self,
        open: impl FnOnce(&mut Library, &dyn Host) -> Result<Evening, JournalError>,
    ) -> Result<Arc<Snapshot>, JournalError> {
        let game = open(&mut self.library, &*self.app.host)?;
        Ok(self.publish(|snapshot| snapshot.game = Some(game)))
    }

    fn publish(&self, change: impl FnOnce(&mut Snapshot)) -> Arc<Snapshot> {
        let mut next = Snapshot::clone(&self.app.now());
        next.revision += 1;
        change(&mut next);
        *locked(&self.app.latest) = Arc::new(next);
        self.app.host.announce(&self.app.screen());
        self.app.now()
    }
}

/// A request that panics has published nothing, so what it held is still sound.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
