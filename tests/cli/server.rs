//! `connect4 serve`, running for a test.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::PROGRAM;

/// Wine may leave a connection open after its server has been killed.
const PATIENCE: Duration = Duration::from_secs(30);

/// Dropping it kills it.
pub struct Server {
    pub process: Child,
    /// As in `127.0.0.1:8044`.
    pub address: String,
    pub folder: TempDir,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Server {
    pub fn start(arguments: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (process, address) = spawn(&folder, "0", arguments);
        Self { process, address, folder }
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn start_again(&mut self) {
        (self.process, _) = spawn(&self.folder, self.port(), &[]);
    }

    /// Wine may keep the port of a server that was killed in the middle of its work.
    pub fn start_on_another_port(&mut self) {
        (self.process, self.address) = spawn(&self.folder, "0", &[]);
    }

    pub fn port(&self) -> &str {
        self.address.rsplit(':').next().unwrap()
    }

    #[cfg(target_os = "linux")]
    pub fn wait_for_log(&self, words: &str) {
        let has_words = |_| {
            std::thread::sleep(Duration::from_millis(10));
            self.log().contains(words)
        };
        assert!((0..6000).any(has_words), "{}", self.log());
    }

    #[cfg(unix)]
    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

/// The server and its address.
fn spawn(folder: &TempDir, port: &str, arguments: &[&str]) -> (Child, String) {
    let log = File::options().create(true).append(true).open(folder.path().join("log")).unwrap();
    let mut command = Command::new(PROGRAM);
    command.args(["serve", "--port", port, "--data"]).arg(folder.path()).args(arguments);
    let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut url = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut url).unwrap();
    let Some(address) = url.strip_prefix("http://") else {
        panic!("no server: {}", std::fs::read_to_string(folder.path().join("log")).unwrap());
    };
    (process, address.trim_end().trim_end_matches('/').to_owned())
}

/// The answer to a POST of `body` or, with none, to a GET. `None` if it was refused or never came.
pub fn ask(address: &str, path: &str, token: Option<&Value>, body: Option<Value>) -> Option<Value> {
    ask_api(address, &format!("games{path}"), token, body)
}

/// The same, for any `path` under `/api/`.
pub fn ask_api(
    address: &str,
    path: &str,
    token: Option<&Value>,
    body: Option<Value>,
) -> Option<Value> {
    let agent = ureq::Agent::config_builder()
        .proxy(None)
        .timeout_global(Some(PATIENCE))
        .build()
        .new_agent();
    let url = format!("http://{address}/api/{path}");
    let response = match (body, token.and_then(Value::as_str)) {
        (None, _) => agent.get(url).call(),
        (Some(body), None) => agent.post(url).send(body.to_string()),
        (Some(body), Some(token)) => agent
            .post(url)
            .header("authorization", format!("Bearer {token}"))
            .send(body.to_string()),
    };
    response.ok()?.body_mut().read_to_string().ok()?.parse().ok()
}
