//! Another program as a player, spoken to in UGI and trusted in nothing.

use std::io::{self, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use connect4_engine::Watch;
use connect4_formats::text::printable;
use connect4_rules::{Game, Notation, Rules};

use super::BotCommand;
use super::stderr_tail::StderrTail;
use crate::{BadLine, Lines, spawn};

/// How long a program may take to start, or to get ready for a game.
const START_TIME: Duration = Duration::from_secs(5);
/// How long a program may take to finish after `quit`.
const QUIT_TIME: Duration = Duration::from_secs(1);
/// A move may take twice its time and this much more, before the program counts as hung.
const GRACE: Duration = Duration::from_secs(1);
/// The most lines that a program may print before an answer.
const MAX_LINES: usize = 20_000;
/// The longest wait between looks at whether the move is still wanted.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// A running program. Dropping it ends it, and everything that it started.
pub struct Program {
    child: Child,
    // Both pipes have a thread, so that a program that stops reading or writing holds nothing up.
    input: Option<Sender<String>>,
    output: Receiver<Result<String, BadLine>>,
    stderr_tail: StderrTail,
    listener: Listener,
    is_greeted: bool,
}

/// One of a program's three pipes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// The commands that the program is sent.
    Stdin,
    /// The program's answers.
    Stdout,
    /// The program's own log.
    Stderr,
}

/// Hears each line on a program's pipes, from any thread. The lines are safe to show.
pub type Listener = Arc<dyn Fn(Stream, &str) + Send + Sync>;

/// What a program did to lose a game.
pub struct Fault {
    /// As in "hung: no bestmove within 1.2 seconds".
    pub cause: String,
    /// The last lines on its stderr.
    pub stderr: Vec<String>,
}

impl Program {
    /// Starts `command`, or says why that can't be done.
    pub fn start(command: &BotCommand, listener: Option<Listener>) -> Result<Self, String> {
        let name = &command.words[0];
        let mut process = Command::new(name);
        process
            .args(&command.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut process, 0);
        // CREATE_NO_WINDOW: a bot of the window would otherwise open a console of its own.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut process, 0x0800_0000);
        let mut child = process.spawn().map_err(|error| {
            format!("{} can't be started: {error}; give its path, as in ugi:./bot", printable(name))
        })?;
        let listener = listener.unwrap_or_else(|| Arc::new(|_, _| ()));
        let stdin = child.stdin.take().expect("it is piped");
        let stdout = child.stdout.take().expect("it is piped");
        let stderr = child.stderr.take().expect("it is piped");
        let (input, lines_to_write) = mpsc::channel();
        let (lines_read, output) = mpsc::sync_channel(64);
        let (stdout_listener, stderr_listener) = (listener.clone(), listener.clone());
        let stderr_tail = spawn(move || write_lines(&lines_to_write, stdin))
            .and_then(|_| spawn(move || read_lines(stdout, &lines_read, &stdout_listener)))
            .and_then(|_| StderrTail::of(stderr, move |line| stderr_listener(Stream::Stderr, line)))
            .map_err(|error| {
                kill(&mut child);
                format!("{} can't be started: {error}", printable(name))
            })?;
        Ok(Self { child, input: Some(input), output, stderr_tail, listener, is_greeted: false })
    }

    /// Gets the program ready for a game under `rules`.
    pub fn new_game(&mut self, rules: Rules, watch: &Watch) -> Result<(), Fault> {
        if !self.is_greeted {
            self.is_greeted = true;
            self.ask("ugi", "ugiok", START_TIME, watch)?;
            if rules != Rules::CLASSIC {
                for (name, value) in [
                    ("rows", rules.rows()),
                    ("columns", rules.columns()),
                    ("connect", rules.connect()),
                ] {
                    self.tell(&format!("setoption name {name} value {value}"));
                }
            }
            self.ask("isready", "readyok", START_TIME, watch)?;
        }
        self.tell("uginewgame");
        self.ask("isready", "readyok", START_TIME, watch)?;
        Ok(())
    }

    /// The program's legal move in `game`.
    pub fn choose(&mut self, game: &Game, time: Duration, watch: &Watch) -> Result<usize, Fault> {
        let mut position = "position startpos".to_owned();
        if !game.moves().is_empty() {
            position += " moves";
        }
        for &column in game.moves() {
            position += &format!(" {}", Notation::ONE_BASED.number(column));
        }
        self.tell(&position);
        let patience = time.saturating_mul(2).saturating_add(GRACE);
        let answer = self.ask(
            &format!("go movetime {}", time.as_millis().max(1)),
            "bestmove",
            patience,
            watch,
        )?;
        Notation::ONE_BASED
            .parse_move(game, &answer)
            .map_err(|error| self.fault(format!("played an illegal move: {error}")))
    }

    fn fault(&self, cause: String) -> Fault {
        Fault { cause, stderr: self.stderr_tail.take() }
    }

    fn tell(&self, line: &str) {
        if let Some(input) = &self.input {
            (self.listener)(Stream::Stdin, line);
            // If the program has gone, the next question finds that out.
            let _ = input.send(format!("{line}\n"));
        }
    }

    /// Sends `line`, waits for one that starts with `reply`, and returns its second word.
    fn ask(
        &mut self,
        line: &str,
        reply: &str,
        patience: Duration,
        watch: &Watch,
    ) -> Result<String, Fault> {
        self.tell(line);
        let began = Instant::now();
        let mut lines = 0;
        while began.elapsed() < patience && !watch.is_cancelled() {
            match self.output.recv_timeout(POLL_INTERVAL) {
                Ok(Ok(text)) if text.split_whitespace().next() == Some(reply) => {
                    return Ok(text.split_whitespace().nth(1).unwrap_or_default().to_owned());
                }
                Ok(Err(too_long @ BadLine::TooLong(_))) => {
                    return Err(self.fault(format!("flooded its output: {too_long}")));
                }
                Ok(_) if lines == MAX_LINES => {
                    return Err(self
                        .fault(format!("flooded its output: {MAX_LINES} lines with no {reply}")));
                }
                Ok(_) => lines += 1,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(self.fault(format!("crashed: it closed its output before {reply}")));
                }
            }
        }
        Err(self.fault(format!("hung: no {reply} within {:.1} seconds", patience.as_secs_f64())))
    }
}

fn write_lines(lines: &Receiver<String>, mut stdin: ChildStdin) -> io::Result<()> {
    for line in lines {
        stdin.write_all(line.as_bytes())?;
    }
    Ok(())
}

fn read_lines(
    stdout: ChildStdout,
    lines: &SyncSender<Result<String, BadLine>>,
    listener: &Listener,
) -> io::Result<()> {
    for line in Lines::new(BufReader::new(stdout))? {
        let line = line?;
        match &line {
            Ok(text) => listener(Stream::Stdout, &printable(text)),
            Err(bad_line) => listener(Stream::Stdout, &format!("({bad_line})")),
        }
        if lines.send(line).is_err() {
            break;
        }
    }
    Ok(())
}

impl Drop for Program {
    fn drop(&mut self) {
        self.tell("quit");
        // This closes its stdin, for a program that reads to the end.
        self.input = None;
        let began = Instant::now();
        while began.elapsed() < QUIT_TIME && matches!(self.child.try_wait(), Ok(None)) {
            // What it still prints must not fill the pipe, and hold it up.
            if self.output.try_recv().is_err() {
                thread::sleep(POLL_INTERVAL / 10);
            }
        }
        kill(&mut self.child);
    }
}

/// Ends `child`, and everything that it started.
fn kill(child: &mut Child) {
    // The child leads a process group that has its id. The system does not reuse that id while any
    // process of the group is running.
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    let _ = child.kill();
    let _ = child.wait();
}
