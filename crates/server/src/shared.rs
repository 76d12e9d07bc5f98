//! What every route can reach.

use std::net::IpAddr;
use std::sync::Arc;

use connect4_online::ServerUrl;

use crate::PageFiles;
use crate::admission::{AddressShare, Admissions};
use crate::games::Games;
use crate::searches::SearchPool;
use crate::stopping::Stopper;

pub(crate) struct Shared {
    pub files: PageFiles,
    pub page_version: String,
    /// A name that the server goes by, besides its addresses, `localhost` and that of its links.
    pub host_name: Option<String>,
    pub link_url: Option<ServerUrl>,
    pub is_behind_proxy: bool,
    pub admissions: Admissions,
    pub searches: Arc<SearchPool>,
    pub games: Games,
    pub stopper: Stopper,
}

/// The address at the other end of a connection, which may be a proxy's.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub IpAddr);

/// Who has made a request.
#[derive(Clone)]
pub(crate) struct Client {
    pub share: Arc<AddressShare>,
    /// What the links that it is given start with.
    pub server_url: ServerUrl,
}
