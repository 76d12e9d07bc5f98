//! Where files live.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// The folders that hold what is remembered between runs.
#[derive(Clone, Debug)]
pub struct Folders {
    /// For settings.
    pub config: PathBuf,
    /// For games.
    pub data: PathBuf,
}

impl Folders {
    /// The platform's usual places, if the user has a home.
    pub fn of_user() -> Option<Self> {
        let base = etcetera::base_strategy::choose_native_strategy().ok()?;
        // macOS keeps its "config" folder for property lists of its own.
        let config = if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() };
        Some(Self { config: config.join("connect4"), data: base.data_dir().join("connect4") })
    }
}

/// A path as someone typed it where no shell reads it: perhaps in quotes, or from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let text = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text);
    if let Some(rest) = text.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(rest);
    }
    text.into()
}
