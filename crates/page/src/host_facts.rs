//! What a page's session is told by its host.

use connect4_formats::{ImportError, ImportHints, Imported, read_game};
use connect4_session::Servers;
use connect4_words::Catalogue;

/// What only the host knows.
#[derive(Clone, Debug)]
pub struct HostFacts {
    /// Decides the computer's games and the puzzles.
    pub seed: u64,
    /// The address that links carry, unless it is the page's own.
    pub link_address: Option<String>,
    /// Names the page's files, where those can change under an open page.
    pub page_version: String,
    /// Where games by link are, if anywhere.
    pub servers: Servers,
    /// Reads what is pasted or opened. It is given the player's language, in case it has to word
    /// an error itself.
    pub importer: fn(&[u8], &ImportHints, Catalogue) -> Result<Imported, ImportError>,
}

impl Default for HostFacts {
    fn default() -> Self {
        Self {
            seed: 0,
            link_address: None,
            page_version: String::new(),
            servers: Servers::None,
            importer: |bytes, hints, _| read_game(bytes, hints),
        }
    }
}
