//! The secret that all of this user's tokens are made from.
//!
//! It is on disk before any seat is taken, so no crash or lost answer can lose one. Each server
//! gets another token, and so can't act for the player on any other.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use connect4_engine::disk::{folder_of, sync_folder_of};
use connect4_formats::text::trim_line;
use connect4_online::ServerUrl;
use connect4_session::NetworkError;
use data_encoding::{HEXLOWER, HEXLOWER_PERMISSIVE};
use sha2::{Digest, Sha256};

use crate::{Folders, Lines, files, link_store};

type Secret = [u8; 32];

pub(super) struct Key {
    /// With no home, a seat lasts only as long as this run.
    path: Option<PathBuf>,
    secret: OnceLock<Secret>,
}

impl Key {
    pub fn new(folders: Option<&Folders>) -> Self {
        let path = folders.map(|folders| link_store::folder(folders).join("key"));
        Self { path, secret: OnceLock::new() }
    }

    /// The value of the `Authorization` header for `server`.
    pub fn authorization(&self, server: &ServerUrl) -> Result<String, NetworkError> {
        let secret = match (self.secret.get(), &self.path) {
            (Some(secret), _) => *secret,
            (None, Some(path)) => read_or_make(path)
                .map_err(|error| NetworkError::KeyUnusable(path.clone(), error.into()))?
                .ok_or_else(|| NetworkError::KeyDamaged(path.clone()))?,
            (None, None) => random_secret(),
        };
        let secret = self.secret.get_or_init(|| secret);
        // The secret comes last, so that a token can't be extended into another address's.
        let token = Sha256::new().chain_update(server.to_string()).chain_update(secret).finalize();
        Ok(format!("Bearer {}", HEXLOWER.encode(&token)))
    }
}

/// The secret in the file at `path`, or `None` if the file holds something else.
fn read_or_make(path: &Path) -> io::Result<Option<Secret>> {
    if !path.try_exists()? {
        make(path)?;
    }
    let bytes = files::read_small(path)?;
    let mut digits = String::new();
    for line in Lines::new(&bytes[..])? {
        digits += trim_line(&line?.unwrap_or_default());
    }
    let secret = HEXLOWER_PERMISSIVE.decode(digits.as_bytes()).ok();
    Ok(secret.and_then(|it| it.try_into().ok()))
}

/// Only its owner can read it. If two copies make one at once, the first stays.
fn make(path: &Path) -> io::Result<()> {
    let folder = folder_of(path);
    files::create_folder(folder)?;
    files::make_private(folder);
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    writeln!(draft, "{}", HEXLOWER.encode(&random_secret()))?;
    draft.as_file().sync_all()?;
    match draft.persist_noclobber(path) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(failure.error),
        _ => sync_folder_of(path),
    }
}

fn random_secret() -> Secret {
    let mut secret = Secret::default();
    getrandom::fill(&mut secret).expect("every supported system has random numbers");
    secret
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_outlasts_a_restart_and_suits_only_its_server() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders { config: home.path().into(), data: home.path().into() };
        let token = |server: &str| Key::new(Some(&folders)).authorization(&server.parse().unwrap());
        assert_eq!(token("http://a"), token("http://A:80/"));
        assert_ne!(token("http://a"), token("http://b"));

        // A key of version 1, as an editor on Windows would save it.
        let path = home.path().join("links/key");
        std::fs::write(&path, format!("\u{feff}{}\r\n", "AB".repeat(32))).unwrap();
        assert_eq!(
            token("http://a").unwrap(),
            "Bearer a7573dca9d2c1737401edce5abcfedd7784bafdc415654f8f9567b2de75828ea"
        );
        std::fs::write(&path, "abab").unwrap();
        assert_eq!(token("http://a"), Err(NetworkError::KeyDamaged(path.clone())));
        assert_eq!(std::fs::read(&path).unwrap(), b"abab");
    }
}
