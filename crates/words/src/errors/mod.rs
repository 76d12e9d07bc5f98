//! The phrase for each error. It starts in lower case, to be the cause in a longer message.

mod files;
mod positions;
mod servers;
