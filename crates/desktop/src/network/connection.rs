//! Connections to a server. Requests and the live socket get theirs the same way: through any
//! proxy, and with the certificates that the system trusts.

use std::sync::{Arc, LazyLock, Weak};
use std::time::Duration;

use connect4_online::ServerUrl;
use ureq::config::Config;
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::time::Instant;
use ureq::unversioned::transport::{
    ConnectionDetails, Connector, DefaultConnector, NextTimeout, ShutdownHandle, Transport,
    TransportAdapter,
};
use ureq::{Agent, Error};

use super::proxy;

/// How long a server may take to answer.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

/// A connection that reads and writes bytes, until the deadline that was last set.
pub(super) type Stream = TransportAdapter;

/// What makes requests to `server`.
pub(super) fn agent(server: &ServerUrl) -> Agent {
    Agent::with_parts(config(server), SharedConnector, ThreadlessResolver)
}

/// Connects to `server`. `on_open` gets a handle that closes the connection from another thread.
pub(super) fn open(
    server: &ServerUrl,
    on_open: impl Fn(Weak<dyn ShutdownHandle>) + Send + Sync + 'static,
) -> Result<Stream, Error> {
    let uri: Uri = server.origin().parse().map_err(|_| Error::BadUri(server.origin()))?;
    let config = config(server);
    let timeout = deadline_in(PATIENCE);
    let addrs = match config.proxy() {
        Some(proxy) if !proxy.resolve_target() => ThreadlessResolver.empty(),
        _ => ThreadlessResolver.resolve(&uri, &config, timeout)?,
    };
    let transport = connect(&ConnectionDetails {
        uri: &uri,
        addrs,
        config: &config,
        request_level: false,
        resolver: &ThreadlessResolver,
        now: Instant::now(),
        timeout,
        current_time: Arc::new(Instant::now),
        run_connector: Arc::new(connect),
        register_shutdown: Arc::new(move |handle| {
            on_open(handle);
            Ok(())
        }),
    })?;
    let mut stream = Stream::new(transport, Arc::new(Instant::now));
    stream.set_timeout(timeout);
    Ok(stream)
}

/// A deadline for a [`Stream`].
pub(super) fn deadline_in(time: Duration) -> NextTimeout {
    NextTimeout { after: time.into(), ..NextTimeout::default() }
}

/// It follows no redirect, since the live socket can't.
fn config(server: &ServerUrl) -> Config {
    // The provider that rustls prefers is a large C library, for every newcomer to build.
    #[allow(deprecated)]
    let provider = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .unversioned_rustls_crypto_provider(provider.into())
        .root_certs(RootCerts::PlatformVerifier);
    Agent::config_builder()
        .timeout_global(Some(PATIENCE))
        .http_status_as_error(false)
        .max_redirects(0)
        .proxy(proxy::for_server(server))
        .tls_config(tls.build())
        .build()
}

fn connect(details: &ConnectionDetails) -> Result<Box<dyn Transport>, Error> {
    static CONNECTOR: LazyLock<DefaultConnector> = LazyLock::new(DefaultConnector::new);
    CONNECTOR.connect(details, None)?.ok_or(Error::ConnectionFailed)
}

/// The one connector of the program, so that the system's certificates are loaded once.
#[derive(Debug)]
struct SharedConnector;

impl Connector for SharedConnector {
    type Out = Box<dyn Transport>;

    fn connect(
        &self,
        details: &ConnectionDetails,
        _: Option<()>,
    ) -> Result<Option<Self::Out>, Error> {
        connect(details).map(Some)
    }
}

/// Leaves the time limit of a look-up to the system. For a limit of its own ureq starts a thread,
/// and panics if that is refused.
#[derive(Debug)]
struct ThreadlessResolver;

impl Resolver for ThreadlessResolver {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        _: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, Error> {
        DefaultResolver::default().resolve(uri, config, NextTimeout::default())
    }
}
