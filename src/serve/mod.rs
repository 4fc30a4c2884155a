//! The app over HTTP: its guards, the stream of screens, and its journal on disk.

mod api;
mod assets;
mod connections;
mod error;
mod folder;
mod guard;
mod live;
mod network;
mod work;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::body::Bytes;
use axum::http::StatusCode;
use axum::{Router, middleware};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;
use tokio::sync::watch;

pub(crate) use folder::{Folder, FolderError};
pub(crate) use network::Reach;

use crate::app::{App, Host};
use crate::print::DeviceFonts;

/// How often the machine's addresses are looked at.
const NETWORK_WATCH: Duration = Duration::from_secs(3);

/// A port that is open, but not yet answered.
pub(crate) struct Port {
    runtime: Runtime,
    listener: TcpListener,
    reach: Reach,
    number: u16,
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
        Ok(Self { reach, number: listener.local_addr()?.port(), runtime, listener })
    }
}

/// What the command line lends the server.
pub(crate) struct Terminal {
    pub fonts: fn() -> Box<dyn DeviceFonts>,
    pub warn: fn(String),
}

/// The machine, as the app's host.
struct Machine {
    terminal: Terminal,
    screens: watch::Sender<Bytes>,
}

impl Host for Machine {
    fn chance(&self) -> io::Result<u64> {
        getrandom::u64().map_err(|error| io::Error::other(error.to_string()))
    }

    fn now(&self) -> u64 {
        since_1970().as_secs()
    }

    fn fonts(&self) -> Box<dyn DeviceFonts> {
        (self.terminal.fonts)()
    }

    fn announce(&self, screen: &str) {
        self.screens.send_replace(live::event(screen));
    }

    fn warn(&self, message: &str) {
        (self.terminal.warn)(message.to_owned());
    }
}

fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// What the routes share.
struct Site {
    app: App,
    key: String,
    screens: watch::Receiver<Bytes>,
    reach: Reach,
    port: u16,
}

impl Site {
    fn join_addresses(&self) -> Vec<String> {
        let url = |address| format!("http://{address}:{}/play", self.port);
        self.reach.addresses().into_iter().map(url).collect()
    }

    /// Keeps the phones' address true while the machine joins and leaves networks.
    fn follow_network(&self) {
        loop {
            std::thread::sleep(NETWORK_WATCH);
            let addresses = self.join_addresses();
            if addresses != self.app.now().addresses {
                self.app.invite_to(addresses);
            }
        }
    }
}

/// A port, a folder and the app on them, ready to run.
pub(crate) struct Server {
    port: Port,
    site: Arc<Site>,
}

impl Server {
    pub(crate) fn new(port: Port, folder: Folder, terminal: Terminal) -> Result<Self, FolderError> {
        let (key, (sender, screens)) = (folder.key()?, watch::channel(Bytes::new()));
        let app = App::new(Box::new(Machine { terminal, screens: sender }), Box::new(folder));
        app.count_from(since_1970().as_micros() as u64);
        Ok(Self {
            site: Arc::new(Site { app, key, screens, reach: port.reach, port: port.number }),
            port,
        })
    }

    pub(crate) fn app(&self) -> &App {
        &self.site.app
    }

    pub(crate) fn key(&self) -> &str {
        &self.site.key
    }

    /// The server's address on this machine.
    pub(crate) fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port.number)
    }

    /// The addresses for phones, likeliest first.
    pub(crate) fn join_addresses(&self) -> Vec<String> {
        self.site.join_addresses()
    }

    /// Answers requests until the process is stopped, which is safe at any moment.
    pub(crate) fn run(self) {
        let Self { port: Port { runtime, listener, .. }, site } = self;
        // This also gives the stream its first screen.
        site.app.invite_to(site.join_addresses());
        if site.reach != Reach::ThisMachine {
            let watched = site.clone();
            std::thread::spawn(move || watched.follow_network());
        }
        runtime.block_on(connections::accept(listener, router(site)));
    }
}

fn router(site: Arc<Site>) -> Router {
    let reach = site.reach;
    let refuse = |status, message| async move || error::refuse(status, message);
    api::routes()
        .merge(live::routes())
        .with_state(site)
        .merge(assets::routes())
        .fallback(refuse(StatusCode::NOT_FOUND, "there is no such page"))
        .method_not_allowed_fallback(refuse(StatusCode::METHOD_NOT_ALLOWED, "wrong method"))
        .layer(middleware::from_fn_with_state(reach, guard::own_site))
}
