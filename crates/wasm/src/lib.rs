//! Internal to `connect4`, with no stable interface: the static site's two workers.
//!
//! A job travels from one to the other as JSON, and its answers come back as JSON with its id.

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "session")]
mod session;

#[cfg(feature = "engine")]
pub use engine::EngineHost;
#[cfg(feature = "session")]
pub use session::SessionHost;
