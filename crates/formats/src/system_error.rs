//! An error from the operating system, in a form that can be copied and compared.

use std::io;

/// Why the system would not read or write something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SystemError {
    /// The kind of error. The common kinds have a sentence in the player's language.
    pub kind: io::ErrorKind,
    /// What the system said, which is quoted for the other kinds.
    pub text: String,
}

impl From<io::Error> for SystemError {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), text: error.to_string() }
    }
}

impl From<SystemError> for io::Error {
    fn from(error: SystemError) -> Self {
        Self::new(error.kind, error.text)
    }
}
