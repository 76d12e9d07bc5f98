//! The binary, end to end.

mod arena;
mod books;
mod bots;
mod by_link;
mod checkpoints;
mod coaching;
mod datasets;
mod forms;
mod games;
mod joining;
mod line_mode;
#[cfg(unix)]
mod own_bot;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod power_cuts;
mod refusals;
mod server;
mod serving;
mod solving;
mod tournaments;

use assert_cmd::Command;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_connect4");

/// What a run left behind.
#[derive(Debug)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{self:?}");
        assert!(self.stderr.contains(cause) && !self.stderr.contains('\u{1b}'), "{self:?}");
    }
}

/// The program with no display, at home in `home`.
fn program(home: &TempDir) -> Command {
    let mut command = Command::from_std(plain_program(home));
    command.timeout(std::time::Duration::from_secs(120));
    command
}

/// The same, for a test that talks to it while it runs.
fn plain_program(home: &TempDir) -> std::process::Command {
    let mut command = std::process::Command::new(PROGRAM);
    for variable in [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "WAYLAND_SOCKET",
        "XDG_CONFIG_HOME",
        "XDG_DATA_HOME",
        "CLICOLOR_FORCE",
    ] {
        command.env_remove(variable);
    }
    command.env("HOME", home.path()).env("APPDATA", home.path()).current_dir(home.path());
    command
}

fn run_in(home: &TempDir, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    finish(program(home).args(arguments).write_stdin(input))
}

fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

fn feed(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    run_in(&tempfile::tempdir().unwrap(), arguments, input)
}

fn run(arguments: &[&str]) -> Run {
    feed(arguments, "")
}
