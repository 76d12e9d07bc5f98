//! Signs of life during long work: on stderr, and only if that is a terminal.

use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::time::Duration;

use connect4_engine::Watch;
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use crate::interrupt;

/// Work that ends sooner shows nothing.
const QUIET: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ")
}

/// Runs a search that shows its node count and that Ctrl-C can stop.
pub fn searching<T>(watch: &Watch, search: impl FnOnce() -> T) -> T {
    let _spinner = io::stderr().is_terminal().then(|| spinner(watch.clone()));
    interrupt::cancels(watch, search)
}

/// A line with the node count of `watch`, which is gone once it is dropped.
fn spinner(watch: Watch) -> ProgressBar {
    let line = move |state: &ProgressState, text: &mut dyn Write| {
        if state.elapsed() > QUIET {
            let nodes = HumanCount(watch.nodes());
            let seconds = state.elapsed().as_secs();
            let _ = write!(text, "Searching: {nodes} positions in {seconds} s. Ctrl-C stops.");
        }
    };
    let spinner = ProgressBar::no_length().with_style(style("{line}").with_key("line", line));
    spinner.enable_steady_tick(TICK);
    spinner.with_finish(ProgressFinish::AndClear)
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
        bar.enable_steady_tick(TICK);
    }
    bar
}
