//! Accepting connections, within limits that keep room for the caller.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};

/// This machine may hold so many connections, and all others together as many again.
const MOST: usize = 2048;
const MOST_FROM_ONE_PHONE: usize = 128;
/// Files that the server needs besides its connections.
const SPARE_FILES: usize = 64;

/// How long a connection may take to send a request's head, or sit idle.
const HEAD_PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_HEAD: usize = 32 << 10;
const LINGER: Duration = Duration::from_secs(1);

const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\
    content-type: application/json\r\ncontent-length: 32\r\n\r\n{\"error\":\"too many connections\"}";

/// Answers connections for ever.
pub(super) async fn accept(listener: TcpListener, router: Router) {
    let seats = Arc::new(Seats::new(seats_allowed()));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely out of files, which a closing connection will mend.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        if let Some(seat) = seats.take(peer.ip()) {
            tokio::spawn(answer(stream, router.clone(), seat));
        } else if let Ok(mut stream) = stream.into_std() {
            let _ = std::io::Write::write(&mut stream, BUSY);
        }
    }
}

/// [`MOST`], unless the system allows too few open files. Many start a process with only 256.
fn seats_allowed() -> usize {
    let wanted = 2 * MOST + SPARE_FILES;
    let files = rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |files| files as usize);
    MOST.min(files.saturating_sub(SPARE_FILES) / 2).max(8)
}

/// A connection that fails concerns only its own peer, so errors are dropped.
async fn answer(mut stream: TcpStream, router: Router, _seat: Seat) {
    let _ = stream.set_nodelay(true);
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_PATIENCE)
        .max_buf_size(LONGEST_HEAD)
        .serve_connection(TokioIo::new(&mut stream), TowerToHyperService::new(router))
        .await;
    // Closing on an unread body would reset the connection, and lose the refusal on its way.
    let _ = stream.shutdown().await;
    let _ =
        tokio::time::timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}

/// Counts the open connections.
struct Seats {
    most: usize,
    taken: Mutex<HashMap<Party, usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Party {
    ThisMachine,
    AllPhones,
    Phone(IpAddr),
}

/// One connection's place, given back when it is dropped.
struct Seat {
    seats: Arc<Seats>,
    parties: Vec<Party>,
}

impl Seats {
    fn new(most: usize) -> Self {
        Self { most, taken: Mutex::default() }
    }

    fn taken(&self) -> MutexGuard<'_, HashMap<Party, usize>> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take(self: &Arc<Self>, peer: IpAddr) -> Option<Seat> {
        let parties = match peer.is_loopback() {
            true => vec![Party::ThisMachine],
            false => vec![Party::AllPhones, Party::Phone(peer)],
        };
        let mut taken = self.taken();
        let is_full = |party: &Party| {
            let most = if let Party::Phone(_) = party { MOST_FROM_ONE_PHONE } else { self.most };
            taken.get(party).is_some_and(|&count| count >= most)
        };
        if parties.iter().any(is_full) {
            return None;
        }
        parties.iter().for_each(|&party| *taken.entry(party).or_default() += 1);
        Some(Seat { seats: self.clone(), parties })
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut taken = self.seats.taken();
        for &party in &self.parties {
            if let Some(count @ 2..) = taken.remove(&party) {
                taken.insert(party, count - 1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_one_phone_nor_all_of_them_can_shut_the_caller_out() {
        let seats = Arc::new(Seats::new(200));
        let fill =
            |peer: [u8; 4]| std::iter::from_fn(|| seats.take(peer.into())).collect::<Vec<_>>();
        let (first, second) = (fill([192, 0, 2, 1]), fill([192, 0, 2, 2]));
        assert_eq!((first.len(), second.len()), (128, 72));
        assert_eq!(fill([127, 0, 0, 1]).len(), 200);
        drop(first);
        assert_eq!(fill([192, 0, 2, 3]).len(), 128);
    }
}
