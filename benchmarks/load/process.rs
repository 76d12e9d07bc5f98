//! A server or a relay, in a process of its own.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use tempfile::TempDir;

/// Dropping it kills it, as `kill -9` does.
pub struct Process {
    child: Child,
    pub address: SocketAddr,
}

impl Process {
    pub fn server(folder: &Path) -> Result<Self> {
        Self::start(env!("CARGO_BIN_EXE_connect4"), &["serve", "--port", "0", "--data"], folder)
    }

    /// A server with no games, and its folder.
    pub fn new_server() -> Result<(Self, TempDir)> {
        // The system's own temporary folder may be in memory, where a commit costs nothing.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        Ok((Self::server(folder.path())?, folder))
    }

    pub fn relay(folder: &Path) -> Result<Self> {
        Self::start(std::env::current_exe()?, &["relay"], folder)
    }

    /// The most memory that it has had resident, in MiB.
    pub fn peak_mib(&self) -> Result<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
        Ok(line.trim_end_matches("kB").trim().parse::<u64>()? >> 10)
    }

    /// The processor time that it has used, in seconds.
    pub fn cpu_seconds(&self) -> Result<f64> {
        const TICKS_PER_SECOND: f64 = 100.0;
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let fields: Vec<&str> = stat.rsplit(") ").next().unwrap_or_default().split(' ').collect();
        Ok((fields[11].parse::<f64>()? + fields[12].parse::<f64>()?) / TICKS_PER_SECOND)
    }

    fn start(program: impl AsRef<OsStr>, arguments: &[&str], folder: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).arg(folder).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let mut url = String::new();
        BufReader::new(child.stdout.take().context("no stdout")?).read_line(&mut url)?;
        let address = url.trim().trim_start_matches("http://").trim_end_matches('/').parse()?;
        Ok(Self { child, address })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
