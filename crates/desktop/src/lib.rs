//! Internal to `connect4`, with no stable interface: runs a session on this machine.
//!
//! A [`Host`] gives a session what it lacks: a thread for the engine, a thread for the
//! files, the network, and a clock. A front end's own thread never waits for any of them.

#![forbid(unsafe_code)]

mod alarm;
mod bot;
mod engine_thread;
mod entries;
mod files;
mod folders;
mod game_store;
mod host;
mod leftovers;
mod lines;
mod link_store;
mod network;
mod own_files;
mod progress_store;
mod seed;
mod settings_store;
mod signals;
mod storage_thread;
mod threads;

pub use bot::{BotCommand, Fault, Listener, Program, SeatedBot, Stream};
pub use entries::{entry_command, typed_path};
pub use files::{replace_file, writable_target};
pub use folders::Folders;
pub use host::{Host, HostSetup};
pub use lines::{BadLine, Lines};
pub use network::{Hosting, NotStarted, RunningServer};
pub use seed::random_seed;
pub use settings_store::load_settings;
pub use signals::{StopRequest, on_stop_request};
pub use threads::spawn;
