//! A running server, and just enough HTTP to talk to it. The benchmark uses this too.

#![allow(dead_code, reason = "the tests and the benchmark use different parts")]

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

/// Only a server that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// The process, which is killed when this is dropped.
pub struct Server {
    child: Child,
    pub caller: Client,
}

/// Somebody who asks, with or without a secret.
#[derive(Clone)]
pub struct Client {
    pub port: u16,
    pub token: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

/// The stream of screens that a projector or a phone follows.
pub struct Listener(pub BufReader<TcpStream>);

impl Server {
    /// Runs `command`, and waits for the caller's address on its first line.
    pub fn spawn(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut server = Self { child, caller: Client { port: 0, token: String::new() } };
        let mut line = String::new();
        BufReader::new(server.child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim_end().strip_prefix("http://127.0.0.1:");
        let Some((port, key)) = address.and_then(|rest| rest.split_once("/?key=")) else {
            panic!("no address in {line:?}: {}", server.kill());
        };
        server.caller = Client { port: port.parse().unwrap(), token: key.to_owned() };
        server
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// `kill -9`. Gives what the server wrote to standard error.
    pub fn kill(mut self) -> String {
        self.child.kill().unwrap();
        io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl std::ops::Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.caller
    }
}

impl Client {
    pub fn with_token(&self, token: &str) -> Self {
        Self { port: self.port, token: token.to_owned() }
    }

    pub fn stranger(&self) -> Self {
        self.with_token("")
    }

    pub fn phone(&self, number: usize) -> Self {
        self.with_token(&format!("phone{number:016}"))
    }

    pub fn connect(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port))?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    /// The text of a request. `route` is a method and a path.
    pub fn request(&self, route: &str, body: &str) -> String {
        let Self { port, token } = self;
        let secret = match token.as_str() {
            "" => String::new(),
            _ => format!("Authorization: Bearer {token}\r\n"),
        };
        format!(
            "{route} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n{secret}Connection: close\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        )
    }

    /// Sends the text of a request, and does not wait for the answer.
    pub fn begin(&self, request: &str) -> io::Result<TcpStream> {
        let mut stream = self.connect()?;
        stream.write_all(request.as_bytes())?;
        Ok(stream)
    }

    pub fn send(&self, request: &str) -> io::Result<Reply> {
        Reply::read(self.begin(request)?)
    }

    pub fn ask(&self, route: &str, body: &str) -> Reply {
        self.send(&self.request(route, body)).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.ask(&format!("GET {path}"), "")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.ask(&format!("POST {path}"), &body.to_string())
    }

    pub fn draw(&self) -> Reply {
        self.ask("POST /api/game/calls", "")
    }

    #[track_caller]
    pub fn game(&self) -> Value {
        self.get("/api/game").json()
    }

    #[track_caller]
    pub fn calls(&self) -> Vec<Value> {
        self.game()["calls"].as_array().unwrap().clone()
    }

    pub fn listen(&self) -> Listener {
        Listener(BufReader::new(self.begin(&self.request("GET /api/screen/events", "")).unwrap()))
    }
}

impl Reply {
    pub fn read(mut stream: TcpStream) -> io::Result<Self> {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes)?;
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n");
        let body = bytes.split_off(end.ok_or(io::ErrorKind::UnexpectedEof)? + 4);
        let head = String::from_utf8(bytes).unwrap();
        Ok(Self { status: head[9..12].parse().unwrap(), head, body })
    }

    /// The body of an answer that must be a success.
    #[track_caller]
    pub fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.body).into_owned();
        assert_eq!(self.status, 200, "{text}");
        text
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    /// Asserts the status, and an `error` that holds `part`.
    #[track_caller]
    pub fn refused(&self, status: u16, part: &str) -> Value {
        let body: Value = serde_json::from_slice(&self.body).unwrap();
        assert_eq!(self.status, status, "{body}");
        assert!(body["error"].as_str().unwrap().contains(part), "no {part:?} in {body}");
        body
    }
}

impl Listener {
    /// The JSON of the next screen. The server sends each as one chunk, so on a line of its own.
    pub fn next_text(&mut self) -> String {
        let mut lines = (&mut self.0).lines().map(Result::unwrap);
        lines.find_map(|line| Some(line.strip_prefix("data: ")?.to_owned())).unwrap()
    }

    pub fn next_screen(&mut self) -> Value {
        serde_json::from_str(&self.next_text()).unwrap()
    }
}
