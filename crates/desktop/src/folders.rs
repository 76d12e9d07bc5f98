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
