//! The game in a browser.

mod assets;
mod connections;
mod error;
mod guard;
mod input;
mod network;
mod work;

use std::io;
use std::net::SocketAddr;

use axum::http::StatusCode;
use axum::{Router, middleware};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;

use error::Refusal;
pub(crate) use network::Reach;

/// A port that is open, but not yet answered.
pub(crate) struct Server {
    runtime: Runtime,
    listener: TcpListener,
    reach: Reach,
    port: u16,
}

impl Server {
    /// Opens `port`, or any free one if it is 0.
    pub(crate) fn bind(reach: Reach, port: u16) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        let listener = runtime.block_on(async {
            let socket = TcpSocket::new_v4()?;
            // A restart must get its port back at once. On Windows the option means something else.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(SocketAddr::from((reach.bind_address(), port)))?;
            socket.listen(1024)
        })?;
        Ok(Self { port: listener.local_addr()?.port(), runtime, listener, reach })
    }

    pub(crate) fn port(&self) -> u16 {
        self.port
    }

    /// Answers requests until the process is stopped.
    pub(crate) fn run(self) {
        self.runtime.block_on(connections::accept(self.listener, router(self.reach)));
    }
}

fn router(reach: Reach) -> Router {
    let refuse = |status, message| async move || Refusal::new(status, message);
    Router::new()
        .merge(assets::routes())
        .fallback(refuse(StatusCode::NOT_FOUND, "there is no such page"))
        .method_not_allowed_fallback(refuse(StatusCode::METHOD_NOT_ALLOWED, "wrong method"))
        .layer(middleware::from_fn_with_state(reach, guard::own_site))
}
