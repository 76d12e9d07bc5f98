//! `connect4 serve`

use std::io::{self, ErrorKind, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;

use connect4_desktop::Folders;
use connect4_online::ServerUrl;
use connect4_server::{Database, Limits, OpenError, Server, ServerSetup, lan_addresses, start_log};
use connect4_terminal::qr_code;

use crate::error::{CliError, CliResult};
use crate::options::BoardOptions;
use crate::output::{say, warn};
use crate::page_files::page_files;

/// The arguments of `serve`.
#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8044)]
    port: u16,
    /// The address to listen at [default: 127.0.0.1]
    #[arg(long, value_name = "ADDRESS")]
    host: Option<String>,
    /// Listen for the local network too, and show its address with a QR code
    #[arg(long, conflicts_with = "host")]
    lan: bool,
    /// The page's address outside a proxy or a tunnel, which links then carry
    #[arg(long, value_name = "URL")]
    public_url: Option<ServerUrl>,
    /// Take each visitor's address from the X-Forwarded-For header that a proxy or a tunnel adds
    #[arg(long, conflicts_with = "lan")]
    behind_proxy: bool,
    /// Where games by link are kept [default: "server", beside your other games]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

/// Serves the page until the program is asked to stop.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    if *board != BoardOptions::default() {
        return Err(CliError::bad_input(
            "each visitor chooses a board in the page's settings; leave out the board's options",
        ));
    }
    let listener = listen(args)?;
    let address = listener.local_addr()?;
    let lan_urls = if args.lan { lan_urls(address.port())? } else { Vec::new() };
    let link_url = args.public_url.clone().or(lan_urls.first().and_then(|url| url.parse().ok()));
    let setup = ServerSetup {
        listener,
        files: page_files(),
        database: open_database(args)?,
        host_name: args.host.clone(),
        link_url: link_url.clone(),
        is_behind_proxy: args.behind_proxy,
        limits: Limits::default(),
    };
    let failure = |error| CliError::other(format_args!("the server can't start, because {error}"));
    let server = start_log().and_then(|()| Server::new(setup)).map_err(failure)?;
    let wait_for_signal = server.catch_signals().map_err(failure)?;

    say(lan_urls.first().cloned().unwrap_or_else(|| own_url(address)))?;
    let link_url = link_url.as_ref().map(ServerUrl::to_string);
    if args.lan {
        show_to_phones(link_url.as_deref(), &lan_urls);
    }
    // A browser keeps its seats by address, so the host should use the one that links carry.
    let url = link_url.as_deref().unwrap_or("that address");
    warn(format_args!("Open {url} in a browser. Ctrl-C stops the server."));
    wait_for_signal();
    server.stop();
    warn("Stopped.");
    Ok(())
}

/// If nobody has named a folder, the page is still worth serving without one. Games that are
/// found to be damaged stop the server all the same, since a warning is easily missed.
fn open_database(args: &Args) -> CliResult<Option<Database>> {
    if let Some(folder) = &args.data {
        return Database::open(folder).map(Some).map_err(CliError::other);
    }
    let cause = match Folders::of_user().map(|it| Database::open(&it.data.join("server"))) {
        Some(Ok(database)) => return Ok(Some(database)),
        Some(Err(
            error @ (OpenError::LogWithoutDatabase(_)
            | OpenError::Emptied(_)
            | OpenError::Damaged(..)),
        )) => {
            return Err(CliError::other(error));
        }
        Some(Err(error)) => error.to_string(),
        None => "this user has no home; name a folder with --data".to_owned(),
    };
    warn(format_args!("Games by link are off, because {cause}"));
    Ok(None)
}

fn listen(args: &Args) -> CliResult<TcpListener> {
    let usual_host = if args.lan { "0.0.0.0" } else { "127.0.0.1" };
    let host = args.host.as_deref().unwrap_or(usual_host).trim_matches(['[', ']']);
    let port = args.port;
    TcpListener::bind((host, port)).map_err(|error| {
        let advice = match error.kind() {
            ErrorKind::AddrInUse | ErrorKind::PermissionDenied => {
                "choose another with --port, or any with --port 0"
            }
            _ => "give --host an address of this machine",
        };
        CliError::other(format_args!("can't listen at {host}, port {port}: {error}; {advice}"))
    })
}

/// The page's address on this machine.
fn own_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => std::net::Ipv6Addr::LOCALHOST.into(),
        });
    }
    format!("http://{address}/")
}

fn lan_urls(port: u16) -> io::Result<Vec<String>> {
    Ok(lan_addresses()?.into_iter().map(|address| own_url((address, port).into())).collect())
}

fn show_to_phones(url: Option<&str>, lan_urls: &[String]) {
    let Some(url) = url else {
        warn("This machine is on no network, so no phone can reach it. Join one, and start again.");
        return;
    };
    // If nobody is reading, the server is still of use.
    let _ = say(coloured_qr_code(url));
    warn(format_args!("Scan this with a phone on the same network. It opens {url}"));
    for other in lan_urls.iter().filter(|other| *other != url) {
        warn(format_args!("This machine is also at {other}"));
    }
}

/// In a terminal it is black on white, whatever the terminal's own colours.
fn coloured_qr_code(url: &str) -> String {
    let Some(picture) = qr_code::picture(url) else {
        return "The address is too long for a QR code.".to_owned();
    };
    if !io::stdout().is_terminal() {
        return picture;
    }
    let lines = picture.lines().map(|line| format!("\u{1b}[30;107m{line}\u{1b}[0m"));
    lines.collect::<Vec<_>>().join("\n")
}
