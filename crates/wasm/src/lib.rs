//! Internal to `connect4`, with no stable interface: the static site's WebAssembly.
//!
//! Each feature is built as a module of its own. The session and the engine have a worker each. A
//! job travels from one to the other as JSON, and its answers come back as JSON with its id.

#[cfg(feature = "engine")]
mod engine;
#[cfg(any(feature = "importer", feature = "session"))]
mod import_messages;
#[cfg(feature = "importer")]
mod importer;
#[cfg(feature = "session")]
mod session;

#[cfg(feature = "engine")]
pub use engine::EngineHost;
#[cfg(feature = "importer")]
pub use importer::read;
#[cfg(feature = "session")]
pub use session::SessionHost;
