//! `cubingo serve`: the whole game from a browser.

use std::io::{self, ErrorKind, IsTerminal};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::deck_args::{DeckFlags, PatternArgs, headline};
use super::style::safe;
use super::{Failure, output};
use crate::prose::counted;
use crate::serve::{Kit, Port, Reach, Refusal, Server, Sitting, Store, StoreError};

const USUAL_PORT: u16 = 7590;

/// Set up, print and call a game in the browser
#[derive(clap::Args)]
#[group(skip)]
#[command(
    mut_group("DeckFlags", |group| group.requires("deck")),
    mut_group("PatternArgs", |group| group.requires("deck")),
    after_help = "\
Examples:
  cubingo serve                    set up a game in the browser, or go on with the last one
  cubingo serve deck.json --lan    call this deck, and let phones on the same network join"
)]
pub(crate) struct Args {
    /// The cards to call; without it the last game goes on, or the browser sets one up
    #[arg(value_name = "DECK")]
    deck: Option<PathBuf>,
    /// The port; 0 picks a free one [default: 7590, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Where games are kept [default: cubingo in your data directory]
    #[arg(long)]
    dir: Option<PathBuf>,
    /// Let phones on the same network join
    #[arg(long)]
    lan: bool,
    /// The address in the phones' QR code, if this machine has several
    #[arg(long, value_name = "IP", requires = "lan")]
    address: Option<Ipv4Addr>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    patterns: PatternArgs,
    #[command(flatten)]
    flags: DeckFlags,
    #[arg(from_global)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let kit = args.deck.as_deref().map(|path| load(path, &args)).transpose()?;
    let folder = args.dir.clone().map_or_else(usual_folder, Ok)?;
    let mut store = Store::lock(&folder, output::warn).map_err(explain)?;
    let reach = if args.lan { Reach::Lan(args.address) } else { Reach::ThisMachine };
    let port = open_port(reach, args.port)?;
    let game = match &kit {
        Some(kit) => store.open_kit(kit).map(Some),
        None => store.resume(),
    };
    let server = Server::new(port, store, game.map_err(explain)?).map_err(explain)?;
    drop(kit);
    if let Some(only) = &args.flags.only {
        server.put_in_play(only).map_err(refused)?;
    }
    let url = format!("{}/?key={}", server.origin(), server.key());
    announce(&server, &url, &folder, &args)?;
    if !args.no_open && !args.json && io::stdout().is_terminal() {
        open_browser(url);
    }
    server.run();
    Ok(())
}

fn load(path: &Path, args: &Args) -> Result<Kit, Failure> {
    let deck = args.patterns.apply(args.flags.load_whole(path)?.deck)?;
    if let Some(only) = &args.flags.only {
        deck.only(only).map_err(|error| Failure::new(format!("--only: {error}")))?;
    }
    Kit::new(deck, false).map_err(refused)
}

fn usual_folder() -> Result<PathBuf, Failure> {
    let unknown = || Failure::new("this account has no data directory").hint("name one with --dir");
    Ok(dirs::data_local_dir().ok_or_else(unknown)?.join("cubingo"))
}

fn open_port(reach: Reach, asked: Option<u16>) -> Result<Port, Failure> {
    let number = asked.unwrap_or(USUAL_PORT);
    let port = match Port::open(reach, number) {
        Err(error) if asked.is_none() && error.kind() == ErrorKind::AddrInUse => {
            Port::open(reach, 0)
        }
        port => port,
    };
    port.map_err(|error| {
        Failure::new(format!("cannot listen on port {number}: {error}"))
            .hint("choose another with --port; --port 0 picks a free one")
    })
}

fn refused(refusal: Refusal) -> Failure {
    Failure::new(refusal.message())
}

fn explain(error: StoreError) -> Failure {
    let hint = match error {
        StoreError::InUse(_) => {
            "use that server, stop it, or name another folder with --dir".into()
        }
        StoreError::Io(..) => "mend that, or name another folder with --dir".into(),
        StoreError::Newer(..) => "use a newer cubingo, or name another folder with --dir".into(),
        StoreError::Damaged { line: ..=2, .. } => "move the file away to start afresh".into(),
        StoreError::Damaged { line, .. } => format!(
            "keep a copy, then delete line {line} and all after it to go on from there; \
             or move the file away to start afresh"
        ),
    };
    Failure::from(error).hint(hint)
}

fn announce(server: &Server, url: &str, folder: &Path, args: &Args) -> Result<(), Failure> {
    let (screen, phones) = (format!("{}/screen", server.origin()), server.join_addresses());
    if args.lan && phones.is_empty() {
        output::warn("this machine is on no network yet, so phones cannot join");
    }
    if args.json {
        return output::json(&serde_json::json!({
            "url": url,
            "key": server.key(),
            "screen": screen,
            "phones": phones,
            "dir": folder.to_string_lossy(),
        }));
    }
    output::text(|out| {
        writeln!(out, "{url}")?;
        writeln!(
            out,
            "Open that address to run the game. It holds your key, so do not share it.\n"
        )?;
        server.game().map_or(Ok(()), |game| writeln!(out, "Game:       {}", describe(&game)))?;
        writeln!(out, "Projector:  {screen}")?;
        match &phones[..] {
            [] if args.lan => {}
            [] => writeln!(out, "Phones:     add --lan to let them join")?,
            _ => writeln!(out, "Phones:     {}", phones.join(" or "))?,
        }
        writeln!(out, "Saved in:   {}", safe(&folder.to_string_lossy()))?;
        writeln!(out, "\nCtrl+C stops the server. No call is lost.")
    })
}

fn describe(game: &Sitting) -> String {
    let cards = if game.kit.bought { game.kit.label() } else { headline(game.round.deck()) };
    match game.round.call_count() {
        0 => cards,
        calls => format!("{cards}; resumed after {}", counted(calls, "call")),
    }
}

/// A courtesy only: where it fails, the address has been printed.
fn open_browser(url: String) {
    let opener: &[&str] = match std::env::consts::OS {
        "macos" => &["open"],
        "windows" => &["rundll32", "url.dll,FileProtocolHandler"],
        // Without a desktop, xdg-open would start a text browser on top of the server's output.
        _ if ["DISPLAY", "WAYLAND_DISPLAY"].map(std::env::var_os) == [None, None] => return,
        _ => &["xdg-open"],
    };
    let mut command = Command::new(opener[0]);
    command.args(&opener[1..]).arg(url);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    std::thread::spawn(move || command.status());
}
