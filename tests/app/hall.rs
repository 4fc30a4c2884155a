//! An app with no server, and the games that the tests start from.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use base64::prelude::{BASE64_STANDARD, Engine};
pub use cubingo::__app::RefusalKind::*;
use cubingo::__app::{
    self as app, App, DeviceFonts, Host, Journal, Listing, Refusal, RefusalKind, Request, Route,
};
use cubingo::Progress;
use cubingo::bingo::Rules;
use serde_json::{Value, json};

use crate::support::dice::Dice;

/// What a journal holds.
#[derive(Clone, Default)]
pub struct Shelf {
    pub logs: BTreeMap<String, Vec<u8>>,
    pub current: Option<String>,
    pub is_full: bool,
}

struct Memory(Arc<Mutex<Shelf>>);

impl Journal for Memory {
    fn list(&self) -> io::Result<Vec<Listing>> {
        let listing = |(name, start)| Listing { name, start, changed: 0 };
        Ok(self.0.lock().unwrap().logs.clone().into_iter().map(listing).collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.lock().unwrap().logs.get(name).cloned())
    }

    fn write(&mut self, name: &str, log: &[u8]) -> io::Result<()> {
        self.append(name, 0, log)
    }

    fn append(&mut self, name: &str, kept: u64, bytes: &[u8]) -> io::Result<()> {
        let mut shelf = self.0.lock().unwrap();
        if shelf.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        shelf.logs.entry(name.into()).or_default().splice(kept as usize.., bytes.to_vec());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.lock().unwrap().logs.remove(name);
        Ok(())
    }

    fn current(&self) -> io::Result<Option<String>> {
        Ok(self.0.lock().unwrap().current.clone())
    }

    fn set_current(&mut self, name: &str) -> io::Result<()> {
        self.0.lock().unwrap().current = Some(name.into());
        Ok(())
    }

    fn place_of(&self, name: &str) -> String {
        name.into()
    }
}

/// Its chance is seeded, and its clock stands still.
struct Machine(Mutex<Dice>);

struct NoFonts;

impl DeviceFonts for NoFonts {}

impl Host for Machine {
    fn chance(&self) -> io::Result<u64> {
        Ok(self.0.lock().unwrap().below(usize::MAX) as u64)
    }

    fn now(&self) -> u64 {
        1_800_000_000
    }

    fn fonts(&self) -> Box<dyn DeviceFonts> {
        Box::new(NoFonts)
    }

    fn announce(&self, _: &str) {}

    fn warn(&self, _: &str) {}
}

/// The app, as the caller or one phone asks it.
#[derive(Clone)]
pub struct Hall {
    app: Arc<App>,
    pub shelf: Arc<Mutex<Shelf>>,
    phone: String,
    language: &'static str,
}

pub struct Reply(Result<Vec<u8>, Refusal>);

/// Three cards for balls 1 to 30. The top rows of the first two meet at 3.
pub fn small(patterns: &[&str]) -> Hall {
    let cards = [
        [1, 2, 3, 4, 5, 6, 7, 8, 9],
        [11, 12, 3, 14, 15, 16, 17, 18, 19],
        [21, 22, 23, 24, 25, 26, 27, 28, 29],
    ];
    let mut plan = upload(json!(cards).to_string());
    (plan["reading"], plan["prizes"]) =
        (json!({"game": "3x3", "balls": 30}), prizes(&patterns.join(",")));
    planned(plan)
}

/// Prizes as `--pattern` takes them, for a plan.
pub fn prizes(list: &str) -> Value {
    if list.is_empty() { json!([]) } else { json!(list.parse::<Rules>().unwrap().prizes) }
}

/// The plan for a deck file.
pub fn upload(bytes: impl AsRef<[u8]>) -> Value {
    json!({ "source": "file", "file": BASE64_STANDARD.encode(bytes) })
}

pub fn planned(plan: Value) -> Hall {
    let hall = Hall::new();
    hall.set_up(plan);
    hall
}

impl Hall {
    pub fn new() -> Self {
        Self::on(Shelf::default())
    }

    /// It goes on with the game that is open on the shelf.
    pub fn on(shelf: Shelf) -> Self {
        let machine =
            Machine(Dice::new(shelf.logs.values().map(Vec::len).sum::<usize>() as u64).into());
        let shelf = Arc::new(Mutex::new(shelf));
        let app = App::new(Box::new(machine), Box::new(Memory(shelf.clone())));
        app.resume().unwrap();
        Self { app: app.into(), shelf, phone: String::new(), language: "" }
    }

    pub fn restarted(&self) -> Self {
        Self::on(self.shelf.lock().unwrap().clone())
    }

    /// As somebody who reads the page in this language asks it.
    pub fn reading(&self, language: &'static str) -> Self {
        Self { language, ..self.clone() }
    }

    pub fn phone(&self, number: usize) -> Self {
        Self { phone: format!("phone{number:016}"), ..self.clone() }
    }

    /// The open game's.
    pub fn log(&self) -> String {
        let shelf = self.shelf.lock().unwrap();
        String::from_utf8(shelf.logs[shelf.current.as_ref().unwrap()].clone()).unwrap()
    }

    pub fn post(&self, route: &str, body: Value) -> Reply {
        let body = body.to_string();
        let request = Request {
            body: body.as_bytes(),
            phone: &self.phone,
            language: self.language,
            progress: Progress::NONE,
        };
        Reply(self.app.answer(Route::named(route).unwrap(), &request).map(|reply| match reply {
            app::Reply::Json(json) => json.into(),
            app::Reply::File(file) => file.bytes,
        }))
    }

    pub fn get(&self, route: &str) -> Reply {
        self.post(route, json!({}))
    }

    /// Unless it names a draw or its ties, of plain cards, since tuning them is slow.
    pub fn preview(&self, mut plan: Value) -> Reply {
        if plan["draw"].is_null() && plan["ties"].is_null() {
            plan["ties"] = "allow".into();
        }
        self.post("setup/preview", json!({ "plan": plan }))
    }

    /// Starts a game, and gives its preview.
    #[track_caller]
    pub fn set_up(&self, plan: Value) -> Value {
        let preview = self.preview(plan).json();
        self.post("setup/start", json!({ "draft": preview["draft"] })).json();
        preview
    }

    #[track_caller]
    pub fn game(&self) -> Value {
        self.get("game").json()
    }

    /// The state of each prize.
    pub fn states(&self) -> Value {
        self.game()["game"]["prizes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["state"].clone())
            .collect()
    }

    #[track_caller]
    pub fn calls(&self) -> Vec<Value> {
        self.game()["calls"].as_array().unwrap().clone()
    }

    /// What **Edit and deal again** gives for the open game.
    pub fn plan(&self) -> Value {
        self.post("setup/saved/plan", json!({ "name": self.game()["game"]["name"] })).json()
    }

    pub fn draw(&self) -> Reply {
        self.get("game/calls")
    }

    /// Calls these balls by hand.
    #[track_caller]
    pub fn enter(&self, balls: &[u32]) {
        for ball in balls {
            self.post("game/calls", json!({ "ball": ball })).json();
        }
    }

    pub fn check(&self, claims: &[&str]) -> Reply {
        self.post("game/claims/check", json!({ "claims": claims }))
    }

    pub fn accept(&self, claims: &[&str]) -> Reply {
        self.post("game/claims/accept", json!({ "claims": claims }))
    }

    pub fn take_card(&self) -> Reply {
        self.get("player/card")
    }

    pub fn shout(&self) -> Reply {
        self.get("player/claim")
    }

    #[track_caller]
    pub fn set(&self, setting: &str, value: impl Into<Value>) {
        self.post("game/settings", json!({ setting: value.into() })).json();
    }
}

impl Reply {
    pub fn is_ok(&self) -> bool {
        self.0.is_ok()
    }

    #[track_caller]
    pub fn bytes(&self) -> &[u8] {
        self.0.as_ref().unwrap()
    }

    #[track_caller]
    pub fn text(&self) -> String {
        String::from_utf8_lossy(self.bytes()).into()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_slice(self.bytes()).unwrap()
    }

    /// Asserts the kind, and a message that holds `part`.
    #[track_caller]
    pub fn refused(&self, kind: RefusalKind, part: &str) -> Value {
        let Err(refusal) = &self.0 else { panic!("it was answered: {}", self.text()) };
        assert!(
            refusal.kind == kind && refusal.message.to_string().contains(part),
            "no {part:?} in {refusal:?}"
        );
        json!(refusal)
    }
}
