use std::net::TcpListener;
use std::time::{Duration, Instant};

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

#[test]
fn two_windows_play_by_link_and_one_resumes_after_a_restart() {
    let [data, anns_home, bos_home] = [0; 3].map(|_| tempfile::tempdir().unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let server = Server::new(ServerSetup {
        listener,
        files: PageFiles::default(),
        database: Some(Database::open(data.path()).unwrap()),
        host_name: None,
        link_url: None,
        is_behind_proxy: false,
        limits: Limits::default(),
    });

    let mut ann = Window::open(at_home(&anns_home));
    ann.tap("Play a friend");
    ann.fill("Server", &address.to_string());
    ann.fill("Your name", "Ann");
    ann.tap("Make the link");
    ann.wait_for("The link as a QR code");
    let query = ann.ui.state_mut().host().view().online.clone().unwrap().query;

    let mut bo = Window::open(at_home(&bos_home));
    bo.ui.event(Event::Paste(format!("http://{address}/{query}")));
    bo.fill("Your name", "Bo");
    bo.tap("Play");
    ann.wait_for("Bo: here");
    ann.tap("Drop in column 4");
    bo.wait_for("Ann played column 4");
    bo.ui.run_steps(20);
    assert_eq!(bo.clicks.get(), 1);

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
    bo.wait_for("Ann against Bo, 1 move: A draw was agreed");
    server.unwrap().stop();
}
