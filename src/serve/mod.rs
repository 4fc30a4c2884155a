//! The game in a browser.
//!
//! `game` is the state and its events, `store` keeps them on disk, and `hall` joins the two for
//! the `routes`, which answer with a `view`. The pages in `web/` only show and ask.

mod assets;
mod connections;
mod error;
mod game;
mod guard;
mod hall;
mod input;
mod network;
mod plan;
mod routes;
mod store;
mod view;
mod work;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::http::StatusCode;
use axum::{Router, middleware};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;

pub(crate) use error::Refusal;
use game::Event;
pub(crate) use game::{Kit, Sitting};
use hall::{Door, Hall};
pub(crate) use network::Reach;
pub(crate) use store::{Store, StoreError};

/// A port that is open, but not yet answered.
pub(crate) struct Port {
    runtime: Runtime,
    listener: TcpListener,
    door: Door,
}

impl Port {
    /// Opens the port of this number, or any free one if it is 0.
    pub(crate) fn open(reach: Reach, number: u16) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        let listener = runtime.block_on(async {
            let socket = TcpSocket::new_v4()?;
            // A restart must get its port back at once. On Windows the option means something else.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(SocketAddr::from((reach.bind_address(), number)))?;
            socket.listen(1024)
        })?;
        Ok(Self { door: Door { reach, port: listener.local_addr()?.port() }, runtime, listener })
    }
}

/// A port, a folder and the game in it, ready to run.
pub(crate) struct Server {
    port: Port,
    hall: Arc<Hall>,
}

impl Server {
    pub(crate) fn new(port: Port, store: Store, game: Option<Sitting>) -> Result<Self, StoreError> {
        let key = store.key()?;
        Ok(Self { hall: Arc::new(Hall::new(store, key, game, port.door)), port })
    }

    /// Plays on with only these cards, unless they are the ones in play.
    pub(crate) fn put_in_play(&self, only: &str) -> Result<(), Refusal> {
        if self.hall.now().sitting()?.only != only {
            let event = Event::InPlay { only: only.to_owned() };
            self.port.runtime.block_on(self.hall.clone().record(|_| Ok(event)))?;
        }
        Ok(())
    }

    pub(crate) fn game(&self) -> Option<Sitting> {
        self.hall.now().sitting.clone()
    }

    pub(crate) fn key(&self) -> &str {
        &self.hall.key
    }

    /// The server's address on this machine.
    pub(crate) fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port.door.port)
    }

    /// The addresses for phones, likeliest first.
    pub(crate) fn join_addresses(&self) -> Vec<String> {
        self.port.door.join_addresses()
    }

    /// Answers requests until the process is stopped, which is safe at any moment.
    pub(crate) fn run(self) {
        let Port { runtime, listener, .. } = self.port;
        runtime.spawn(self.hall.clone().follow_network());
        runtime.block_on(connections::accept(listener, router(self.hall)));
    }
}

fn router(hall: Arc<Hall>) -> Router {
    let reach = hall.door.reach;
    let refuse = |status, message| async move || Refusal::new(status, message);
    Router::new()
        .merge(routes::routes(hall))
        .merge(assets::routes())
        .fallback(refuse(StatusCode::NOT_FOUND, "there is no such page"))
        .method_not_allowed_fallback(refuse(StatusCode::METHOD_NOT_ALLOWED, "wrong method"))
        .layer(middleware::from_fn_with_state(reach, guard::own_site))
}
