use std::net::TcpListener;
use std::path::Path;
use std::time::{Duration, Instant};

use connect4_desktop::{HostSetup, Hosting, NotStarted};
use connect4_online::ServerUrl;
use connect4_server::{Database, Limits, PageFiles, Server, ServerSetup};
use eframe::egui::Event;
use eframe::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use crate::{Window, at_home};

impl Window {
    /// Draws until a label holds `text`. The server answers in its own time.
    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        let began = Instant::now();
        while !self.shows(text) {
            assert!(began.elapsed() < Duration::from_secs(120), "{text}");
            std::thread::sleep(Duration::from_millis(5));
            self.ui.step();
        }
    }

    fn tap(&mut self, label: &str) {
        self.wait_for(label);
        // A dialog takes a frame or two to find its place.
        self.ui.run_steps(3);
        self.ui.get_by_role_and_label(Role::Button, label).click();
        self.ui.run_steps(3);
    }

    fn fill(&mut self, label: &str, text: &str) {
        self.wait_for(label);
        self.ui.get_by_role_and_label(Role::TextInput, label).focus();
        self.ui.step();
        self.ui.event(Event::Text(text.into()));
        self.ui.run_steps(2);
    }
}

struct StopOnDrop(Option<Server>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.take().unwrap().stop();
    }
}

/// On this machine alone, in place of the local network.
const ON_LOOPBACK: Hosting = Hosting { best_address: free_address, start: start_server };

fn free_address(_: Option<&ServerUrl>) -> ServerUrl {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    format!("http://{address}/").parse().unwrap()
}

fn start_server(folder: &Path, address: &ServerUrl) -> Result<Box<dyn Send>, NotStarted> {
    let listener =
        TcpListener::bind((address.host(), address.port())).or(Err(NotStarted::PortInUse))?;
    let server = Server::new(ServerSetup {
        listener,
        files: PageFiles::default(),
        database: Some(Database::open(folder).unwrap()),
        host_name: None,
        link_url: None,
        is_behind_proxy: false,
        limits: Limits::default(),
    });
    Ok(Box::new(StopOnDrop(Some(server.unwrap()))))
}

#[test]
fn a_window_hosts_a_game_once_asked_and_both_resume_after_a_restart() {
    let [anns_home, bos_home] = [0; 2].map(|_| tempfile::tempdir().unwrap());
    let open_anns =
        || Window::open(HostSetup { hosting: Some(ON_LOOPBACK), ..at_home(&anns_home) });
    let mut ann = open_anns();
    ann.tap("Play a friend");
    ann.wait_for("This computer will listen");
    let address_file = anns_home.path().join("data/hosted/addresses");
    assert!(!address_file.parent().unwrap().exists());
    ann.fill("Your name", "Ann");
    ann.tap("Make the link");
    ann.wait_for("The link as a QR code");
    ann.wait_for("This computer is listening");
    let address = std::fs::read_to_string(address_file).unwrap();
    let query = ann.ui.state_mut().host().view().online.clone().unwrap().query;

    let mut bo = Window::open(at_home(&bos_home));
    bo.ui.event(Event::Paste(format!("{}{query}", address.trim())));
    bo.fill("Your name", "Bo");
    bo.tap("Play");
    ann.wait_for("Bo: here");
    ann.tap("Drop in column 4");
    bo.wait_for("Ann played column 4");
    bo.ui.run_steps(20);
    assert_eq!(bo.clicks.get(), 1);

    drop(ann);
    bo.wait_for("Ann: unknown");
    let mut ann = open_anns();
    ann.wait_for("By link: You have a game with Bo");
    assert_eq!(ann.ui.state_mut().host().view().title, "Connect 4");
    ann.tap("Continue it");
    bo.wait_for("Ann: here");
    ann.wait_for("Bo: here");
    assert!(ann.ui.state_mut().host().view().title.contains("listening at"));

    drop(bo);
    ann.wait_for("Bo: away");
    let mut bo = Window::open(at_home(&bos_home));
    bo.wait_for("By link: Ann is waiting for your move");
    bo.tap("Continue it");
    bo.wait_for("Your turn");
    bo.tap("Draw");
    ann.tap("Accept the draw");
    bo.wait_for("A draw was agreed");
    bo.tap("More");
    bo.tap("Games");
    bo.wait_for("Ann against Bo, A draw was agreed");
    assert_eq!(bo.tunes.get(), 1);
}
