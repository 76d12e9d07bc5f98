//! Signs of life during long work: on stderr, and only if that is a terminal or a log is asked for.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use connect4_desktop::spawn;
use connect4_engine::{Progress, Watch};
use connect4_terminal::print::warn;
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use crate::interrupt;

/// Work that ends sooner shows nothing.
const QUIET: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);
/// A log's lines come ever more slowly, from the first of these gaps to the second.
const FIRST_LOG_GAP: Duration = Duration::from_secs(1);
const LONGEST_LOG_GAP: Duration = Duration::from_secs(600);

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ")
}

/// Runs a search that shows its node count and that Ctrl-C can stop.
pub fn searching<T>(watch: &Watch, search: impl FnOnce() -> T) -> T {
    showing(watch, stoppable_work, |_| search())
}

/// Like [`searching`]. On a terminal the search gets a way to show what it has found so far.
pub fn analysing<T>(watch: &Watch, search: impl FnOnce(Option<&dyn Fn(String)>) -> T) -> T {
    showing(watch, stoppable_work, |spinner| {
        let show = spinner.map(|spinner| |found| spinner.set_message(found + "\n"));
        search(show.as_ref().map(|show| show as _))
    })
}

/// Like [`searching`], for the score of one position, whose bounds it shows too.
pub fn solving<T>(watch: &Watch, search: impl FnOnce() -> T) -> T {
    let lines = |watch: &Watch, time| format!("{}\n{}", stoppable_work(watch, time), proven(watch));
    showing(watch, lines, |_| search())
}

/// Like [`solving`], but where there is no terminal it writes a line now and then.
pub fn solving_with_log<T>(watch: &Watch, search: impl FnOnce() -> T) -> T {
    if io::stderr().is_terminal() {
        return solving(watch, search);
    }
    let began = Instant::now();
    thread::scope(|scope| {
        let (_running, ended) = mpsc::channel::<()>();
        // If the system refuses a thread, the search goes without its log.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let mut gap = FIRST_LOG_GAP;
            while ended.recv_timeout(gap) == Err(RecvTimeoutError::Timeout) {
                warn(format_args!("{} {}", work_done(watch, began.elapsed()), proven(watch)));
                gap = LONGEST_LOG_GAP.min(2 * gap);
            }
        });
        interrupt::cancels(watch, search)
    })
}

fn work_done(watch: &Watch, time: Duration) -> String {
    format!("Searching: {} positions in {} s.", HumanCount(watch.nodes()), time.as_secs())
}

fn stoppable_work(watch: &Watch, time: Duration) -> String {
    format!("{} Ctrl-C stops.", work_done(watch, time))
}

fn proven(watch: &Watch) -> String {
    let Some(Progress { bounds, target, settled }) = watch.progress() else { return String::new() };
    let percent = (100.0 * settled).floor();
    format!("The score is in {bounds}. Testing for {target} or more: {percent}% of lines settled.")
}

/// What to show of a search that has taken this long.
type Describe = fn(&Watch, Duration) -> String;

fn showing<T>(
    watch: &Watch,
    describe: Describe,
    search: impl FnOnce(Option<&ProgressBar>) -> T,
) -> T {
    let spinner = io::stderr().is_terminal().then(|| spinner(watch.clone(), describe));
    let result = interrupt::cancels(watch, || search(spinner.as_ref()));
    if let Some(spinner) = spinner {
        spinner.finish_and_clear();
    }
    result
}

/// Text about the search of `watch`.
fn spinner(watch: Watch, describe: Describe) -> ProgressBar {
    let line = move |state: &ProgressState, text: &mut dyn Write| {
        if state.elapsed() > QUIET {
            let _ = text.write_str(&describe(&watch, state.elapsed()));
        }
    };
    let spinner = ProgressBar::no_length().with_style(style("{msg}{line}").with_key("line", line));
    keep_drawn(&spinner);
    spinner
}

/// A bar for `count` things, which is gone once it is dropped.
pub fn bar(count: usize, things: &str) -> ProgressBar {
    let template =
        format!("[{{bar:30}}] {{human_pos}}/{{human_len}} {things}, {{elapsed}} {{msg}}");
    ticking(ProgressBar::new(count as u64), &template)
}

/// A count of things that may have no end, which is gone once it is dropped.
pub fn counter(things: &str) -> ProgressBar {
    ticking(ProgressBar::no_length(), &format!("{{human_pos}} {things}, {{elapsed}}"))
}

fn ticking(bar: ProgressBar, template: &str) -> ProgressBar {
    let bar = bar.with_style(style(template)).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        keep_drawn(&bar);
    }
    bar
}

/// Draws `bar` now and then, for as long as it lasts. The library's own way panics if the system
/// refuses a thread. Here, the bar is then drawn only when its count changes.
fn keep_drawn(bar: &ProgressBar) {
    let bar = bar.downgrade();
    let _ = spawn(move || {
        loop {
            thread::sleep(TICK);
            match bar.upgrade() {
                Some(bar) if !bar.is_finished() => bar.tick(),
                _ => return,
            }
        }
    });
}
