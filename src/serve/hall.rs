//! The live game: one writer, and any number of readers who never wait for it.
//!
//! A change is tried on a copy of the game, then synced to the log, and only then published. So
//! whatever anyone has seen is on disk, and a failed write leaves the game as it was.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::body::Bytes;
use axum::http::StatusCode;
use tokio::sync::{Mutex, watch};

use super::game::{Event, Sitting};
use super::store::{Store, StoreError};
use super::view::Screen;
use super::{Reach, Refusal, work};

/// What the routes share.
pub(super) struct Hall {
    pub key: String,
    pub door: Door,
    store: Arc<Mutex<Store>>,
    moment: watch::Sender<Arc<Moment>>,
}

/// Where the server listens.
#[derive(Clone, Copy)]
pub(super) struct Door {
    pub reach: Reach,
    pub port: u16,
}

/// The hall between two changes.
pub(super) struct Moment {
    /// Rises with each change, and from one run to the next.
    pub revision: u64,
    pub sitting: Option<Sitting>,
    /// The address that phones are sent to.
    pub join: Option<String>,
    /// What everyone may see, as a server-sent event, written once for all listeners.
    pub broadcast: Bytes,
}

/// The right to change the hall.
pub(super) struct Writer<'a> {
    hall: &'a Hall,
    pub store: &'a mut Store,
}

impl Door {
    pub(super) fn join_addresses(self) -> Vec<String> {
        let url = |address| format!("http://{address}:{}/play", self.port);
        self.reach.addresses().into_iter().map(url).collect()
    }
}

impl Moment {
    fn new(revision: u64, sitting: Option<Sitting>, door: Door) -> Self {
        let join = door.join_addresses().into_iter().next();
        let moment = Self { revision, sitting, join, broadcast: Bytes::new() };
        let screen = serde_json::to_string(&Screen::of(&moment)).unwrap_or_default();
        Self { broadcast: format!("data: {screen}\n\n").into(), ..moment }
    }

    pub(super) fn sitting(&self) -> Result<&Sitting, Refusal> {
        self.sitting.as_ref().ok_or_else(|| Refusal::conflict("no game has been set up yet"))
    }
}

impl Hall {
    pub(super) fn new(store: Store, key: String, sitting: Option<Sitting>, door: Door) -> Self {
        let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        let moment = watch::Sender::new(Arc::new(Moment::new(started, sitting, door)));
        Self { key, door, store: Arc::new(Mutex::new(store)), moment }
    }

    pub(super) fn now(&self) -> Arc<Moment> {
        self.moment.borrow().clone()
    }

    /// A slow listener skips to the latest moment, so nothing queues up for it.
    pub(super) fn listen(&self) -> watch::Receiver<Arc<Moment>> {
        self.moment.subscribe()
    }

    /// Runs `job` as the only writer. It runs to its end even if the browser goes away.
    pub(super) async fn write<T: Send + 'static>(
        self: Arc<Self>,
        job: impl FnOnce(&mut Writer<'_>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let mut store = self.store.clone().lock_owned().await;
        work::aside(move || job(&mut Writer { hall: &self, store: &mut store })).await
    }

    /// Records the event that `decide` makes of the game as it stands.
    pub(super) async fn record(
        self: Arc<Self>,
        decide: impl FnOnce(&Sitting) -> Result<Event, Refusal> + Send + 'static,
    ) -> Result<Arc<Moment>, Refusal> {
        self.write(|writer| writer.record(&decide(writer.now().sitting()?)?)).await
    }

    /// Keeps the phones' address true while the machine joins and leaves networks.
    pub(super) async fn follow_network(self: Arc<Self>) {
        if self.door.reach == Reach::ThisMachine {
            return;
        }
        loop {
            tokio::time::sleep(Duration::from_secs(3)).await;
            if self.door.join_addresses().first() != self.now().join.as_ref() {
                let _turn = self.store.lock().await;
                self.publish(self.now().sitting.clone());
            }
        }
    }

    fn publish(&self, sitting: Option<Sitting>) -> Arc<Moment> {
        let moment = Arc::new(Moment::new(self.now().revision + 1, sitting, self.door));
        self.moment.send_replace(moment.clone());
        moment
    }
}

impl Writer<'_> {
    pub(super) fn now(&self) -> Arc<Moment> {
        self.hall.now()
    }

    pub(super) fn record(&mut self, event: &Event) -> Result<Arc<Moment>, Refusal> {
        let mut sitting = self.now().sitting()?.clone();
        sitting.apply(event)?;
        self.store.append(event).map_err(|error| {
            let message = format!("that could not be saved, so it has not happened: {error}");
            Refusal::new(StatusCode::INSUFFICIENT_STORAGE, message)
        })?;
        Ok(self.hall.publish(Some(sitting)))
    }

    /// Turns to the game whose log `open` opens.
    pub(super) fn open(
        &mut self,
        open: impl FnOnce(&mut Store) -> Result<Sitting, StoreError>,
    ) -> Result<Arc<Moment>, Refusal> {
        Ok(self.hall.publish(Some(open(self.store).map_err(unsaved)?)))
    }
}

/// A fault of the folder is the server's, not the request's.
pub(super) fn unsaved(error: StoreError) -> Refusal {
    Refusal::internal(error.to_string())
}
