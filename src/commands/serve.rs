//! `connect4 serve`

use std::io::{self, ErrorKind, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;

use connect4_server::{PageFiles, PublicUrl, ServerSetup, lan_addresses};
use include_dir::{Dir, DirEntry, include_dir};
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::failure::{CliResult, Failure};
use crate::options::BoardOptions;
use crate::output::{say, warn};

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
    public_url: Option<PublicUrl>,
    /// The server's own folder. The page keeps its games in the browser, and none there
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

/// Serves the page until the program is ended.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    if *board != BoardOptions::default() {
        return Err(Failure::bad_input(
            "each visitor chooses a board in the page's settings; leave out the board's options",
        ));
    }
    let listener = listen(args)?;
    let address = listener.local_addr()?;
    let lan_urls = if args.lan { lan_urls(address.port())? } else { Vec::new() };
    let public_url = args.public_url.as_ref().map(PublicUrl::to_string);
    let page_address = public_url.or(lan_urls.first().cloned());

    say(lan_urls.first().cloned().unwrap_or_else(|| own_url(address)))?;
    if args.lan {
        show_to_phones(page_address.as_deref(), &lan_urls);
    } else if let Some(url) = &page_address {
        warn(format_args!("Links will carry {url}"));
    }
    warn("Open that address in a browser. Ctrl-C stops the server.");
    connect4_server::run(ServerSetup {
        listener,
        files: page_files(),
        host_name: args.host.clone(),
        public_url: args.public_url.clone(),
        page_address,
    })?;
    Ok(())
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
        Failure::other(format_args!("can't listen at {host}, port {port}: {error}; {advice}"))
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
    let _ = say(qr_code(url));
    warn(format_args!("Scan this with a phone on the same network. It opens {url}"));
    for other in lan_urls.iter().filter(|other| *other != url) {
        warn(format_args!("This machine is also at {other}"));
    }
}

/// In a terminal it is black on white, whatever the terminal's own colours.
fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else {
        return "The address is too long for a QR code.".to_owned();
    };
    let picture = code.render::<Dense1x2>().build();
    if !io::stdout().is_terminal() {
        return picture;
    }
    let lines = picture.lines().map(|line| format!("\u{1b}[30;107m{line}\u{1b}[0m"));
    lines.collect::<Vec<_>>().join("\n")
}

fn page_files() -> PageFiles {
    static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");
    static SERVED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/served");
    let mut files = PageFiles::default();
    files.add("index.html".to_owned(), include_bytes!("../../web/index.html"));
    add_folder(&mut files, "page", &PAGE);
    add_folder(&mut files, "served", &SERVED);
    files
}

fn add_folder(files: &mut PageFiles, top: &str, folder: &'static Dir<'static>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => add_folder(files, top, inner),
            DirEntry::File(file) => {
                files.add(format!("{top}/{}", file.path().display()), file.contents());
            }
        }
    }
}
