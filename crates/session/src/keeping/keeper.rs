//! Writes to the shelf on a thread of its own, so that a slow disk never holds up a move.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::Shelf;
use crate::{Folders, Waker};

type Chore = Box<dyn FnOnce(&mut Shelf) + Send>;

pub(crate) struct Keeper {
    thread: Option<(Sender<Chore>, JoinHandle<()>)>,
    results: (Sender<io::Result<()>>, Receiver<io::Result<()>>),
    /// Whether the last chore that was heard of failed.
    is_failing: bool,
    news: Option<io::Error>,
}

impl Keeper {
    pub fn new(folders: &Folders) -> Self {
        let (mut shelf, (chores, queue)) = (Shelf::new(folders), mpsc::channel::<Chore>());
        let thread = thread::spawn(move || queue.into_iter().for_each(|chore| chore(&mut shelf)));
        Self {
            thread: Some((chores, thread)),
            results: mpsc::channel(),
            is_failing: false,
            news: None,
        }
    }

    /// Does `chore` after those before it, and calls `waker` if it fails.
    pub fn queue(
        &self,
        waker: Waker,
        chore: impl FnOnce(&mut Shelf) -> io::Result<()> + Send + 'static,
    ) {
        let results = self.results.0.clone();
        self.send(Box::new(move |shelf| {
            let result = chore(shelf);
            let has_failed = result.is_err();
            if results.send(result).is_ok() && has_failed {
                waker();
            }
        }));
    }

    /// Waits for every chore so far, and says whether the last one worked.
    pub fn flush(&mut self) -> bool {
        let (done, wait) = mpsc::channel::<()>();
        self.send(Box::new(move |_| drop(done)));
        let _ = wait.recv();
        self.read_results();
        !self.is_failing
    }

    /// The first failure of a run of them, once.
    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.read_results();
        self.news.take()
    }

    fn read_results(&mut self) {
        for result in self.results.1.try_iter() {
            if !std::mem::replace(&mut self.is_failing, result.is_err()) && result.is_err() {
                self.news = result.err();
            }
        }
    }

    fn send(&self, chore: Chore) {
        self.thread.as_ref().map(|(chores, _)| chores.send(chore));
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((chores, thread)) = self.thread.take() {
            drop(chores);
            let _ = thread.join();
        }
    }
}
