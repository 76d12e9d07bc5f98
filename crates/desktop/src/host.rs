//! A session, joined to the threads that do its jobs, its storing and its talking to servers.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use connect4_coach::EngineContext;
use connect4_engine::Options;
use connect4_formats::read_game;
use connect4_session::{
    Answer, Command, JobId, Read, Refusal, Servers, Session, Setup, StorageReport,
};
use connect4_view::{Presentation, View};
use connect4_words::Catalogue;

use crate::alarm::Alarm;
use crate::engine_thread::EngineThread;
use crate::game_store::GameStore;
use crate::network::{Network, NetworkEvent};
use crate::storage_thread::{Request, StorageThread};
use crate::{Folders, Hosting, SeatedBot, progress_store};

/// What a [`Host`] starts from.
#[derive(Clone, Debug, Default)]
pub struct HostSetup {
    /// The session's own setup. The host fills in what it says of stored games and progress.
    pub session: Setup,
    /// How the front end wants the session shown.
    pub presentation: Presentation,
    /// Where to remember things. Without it, nothing is stored unasked.
    pub folders: Option<Folders>,
    /// The file that the first game came from, which saving may replace.
    pub loaded_from: Option<PathBuf>,
    /// What the engine may use, once it is needed.
    pub engine: Options,
    /// The most time for each of the engine's positions or moves.
    pub time: Option<Duration>,
    /// The least time for each of the computer's moves, so that the eye can follow.
    pub pace: Duration,
    /// The bots that the seats began with.
    pub bots: [Option<SeatedBot>; 2],
    /// The way to host a game for a friend on the local network. It is used only once asked.
    pub hosting: Option<Hosting>,
}

/// What one of the threads has to say.
enum Event {
    Answer(JobId, Answer),
    Report(StorageReport),
    /// With the time when it came.
    Network(NetworkEvent, Instant),
    Alarm,
}

/// Runs a session. Only its `wait` methods, and dropping it, wait for the engine or the disk.
pub struct Host {
    session: Session,
    presentation: Presentation,
    view: Arc<View>,
    engine: EngineThread,
    storage: StorageThread,
    network: Network,
    alarm: Alarm,
    /// The session's time counts from this.
    began: Instant,
    events: Receiver<Event>,
    unanswered_requests: usize,
}

impl Host {
    /// Starts a session, after looking for an unfinished game to offer. Other threads call
    /// `wake` whenever [`poll`](Self::poll) has news. It fails if the system refuses a thread.
    pub fn new(
        mut setup: HostSetup,
        wake: impl Fn() + Clone + Send + Sync + 'static,
    ) -> io::Result<Self> {
        setup.session.stores_games = setup.folders.is_some();
        setup.session.servers = Servers::Any;
        if let Some(folders) = &setup.folders
            && setup.session.first_game.game.moves().is_empty()
        {
            setup.session.offer = GameStore::new(folders).offer();
        }
        match setup.folders.as_ref().map(progress_store::load) {
            Some(Ok(progress)) => setup.session.progress = progress,
            Some(Err(problem)) => setup.session.problems.push(problem),
            None => {}
        }

        let (sender, events) = mpsc::channel();
        let send = move |event: Event| {
            if sender.send(event).is_ok() {
                wake();
            }
        };
        let send_report = send.clone();
        let send_news = send.clone();
        let listener = Arc::new(move |event| send_news(Event::Network(event, Instant::now())));
        let network = Network::new(setup.folders.as_ref(), setup.hosting, listener);
        let session = Session::new(Setup { hosted_at: network.hosted_at(), ..setup.session });
        let ring = send.clone();
        let alarm = Alarm::start(move || ring(Event::Alarm))?;
        let context = EngineContext::new(setup.engine, setup.time);
        let engine = EngineThread::start(context, setup.bots, setup.pace, move |id, answer| {
            send(Event::Answer(id, answer))
        })?;
        let storage = StorageThread::start(setup.folders, setup.loaded_from, move |report| {
            send_report(Event::Report(report))
        })?;
        let mut host = Self {
            network,
            alarm,
            began: Instant::now(),
            view: Arc::new(connect4_view::view(&session, &setup.presentation)),
            presentation: setup.presentation,
            session,
            engine,
            storage,
            events,
            unanswered_requests: 0,
        };
        host.follow_session();
        Ok(host)
    }

    /// What to draw.
    pub fn view(&self) -> Arc<View> {
        self.view.clone()
    }

    /// The language of the view, for the words that a front end adds.
    pub fn catalogue(&self) -> Catalogue {
        self.presentation.catalogue
    }

    /// Sends the session a command. The view shows why one was refused.
    pub fn apply(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        self.session.set_time(self.began.elapsed());
        let result = self.session.apply(command.into());
        self.follow_session();
        result
    }

    /// The text that the front end should put on the clipboard.
    pub fn take_clipboard(&mut self) -> Option<String> {
        self.session.take_clipboard()
    }

    /// Takes in what the threads have done, without waiting. Call it before drawing.
    pub fn poll(&mut self) {
        let events: Vec<Event> = self.events.try_iter().collect();
        if events.is_empty() {
            return;
        }
        for event in events {
            self.take_in(event);
        }
        self.follow_session();
    }

    /// Waits for one answer or report. Returns false at once if none is due.
    pub fn wait(&mut self) -> bool {
        let awaits_engine = self.session.wanted_job().is_some_and(|it| !it.job.is_optional());
        if !awaits_engine && self.unanswered_requests == 0 {
            return false;
        }
        let Ok(event) = self.events.recv() else { return false };
        self.take_in(event);
        self.follow_session();
        true
    }

    /// Whether a file that was asked for has yet to be read or written.
    pub fn is_storage_busy(&self) -> bool {
        self.unanswered_requests > 0
    }

    /// Waits until every file that was asked for has been read or written.
    pub fn wait_for_storage(&mut self) {
        while self.is_storage_busy() && self.wait() {}
    }

    /// Waits until neither the engine nor the disk has anything left to do.
    pub fn wait_until_idle(&mut self) {
        while self.wait() {}
    }

    fn take_in(&mut self, event: Event) {
        match event {
            Event::Answer(id, answer) => self.session.accept(id, answer),
            Event::Report(report) => {
                self.unanswered_requests -= 1;
                self.session.report(report);
            }
            Event::Network(NetworkEvent::News(link, news), when) => {
                self.session.set_time(when.duration_since(self.began));
                self.session.hear(&link, news);
            }
            Event::Network(NetworkEvent::Reply(reply), _) => self.session.take_reply(reply),
            Event::Network(NetworkEvent::Listening(address), _) => {
                self.session.note_listening(address)
            }
            Event::Alarm => {}
        }
    }

    /// Hands out whatever the session now wants done, and renews the view.
    fn follow_session(&mut self) {
        self.session.set_time(self.began.elapsed());
        let mut reads = Vec::new();
        for read in self.session.take_reads() {
            match read {
                Read::Pasted(text, hints) => {
                    let pasted = read_game(text.as_bytes(), &hints).map(Box::new);
                    self.session.report(StorageReport::PasteRead(text, pasted));
                }
                read => reads.push(Request::Read(read)),
            }
        }
        self.engine.run(self.session.wanted_job());
        self.network.follow(self.session.wanted_link());
        for request in self.session.take_requests() {
            self.network.ask(request);
        }
        if let Some((server, query)) = self.session.take_page_to_open() {
            // The view shows the link too, for a machine on which no browser opens.
            let _ = open::that_detached(format!("{server}{query}"));
        }
        let writes = self.session.take_writes().into_iter().map(Request::Write);
        for request in writes.chain(reads) {
            self.unanswered_requests += 1;
            self.storage.send(request);
        }
        self.view = Arc::new(connect4_view::view(&self.session, &self.presentation));
        self.alarm.set(self.session.wake_after().into_iter().chain(self.next_tick()).min());
    }

    /// How soon a clock on the screen shows another second.
    fn next_tick(&self) -> Option<Duration> {
        let states = self.view.tally.as_ref()?.states.as_ref()?;
        let running = states.iter().flat_map(|it| &it.clock).find(|clock| clock.is_running)?;
        Some(Duration::from_millis((running.milliseconds.checked_sub(1)? % 1000 + 1).into()))
    }
}
