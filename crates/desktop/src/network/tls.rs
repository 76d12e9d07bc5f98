//! TLS, with the certificates that this system trusts.

use std::sync::LazyLock;

use ureq::tls::{Certificate, RootCerts, TlsConfig};

/// For requests. The sockets' library finds the same certificates by itself.
pub(super) fn config() -> TlsConfig {
    static CONFIG: LazyLock<TlsConfig> = LazyLock::new(|| {
        let found = rustls_native_certs::load_native_certs().certs;
        let roots = found.iter().map(|root| Certificate::from_der(root).to_owned());
        // The provider that rustls prefers is a large C library, for every newcomer to build.
        #[allow(deprecated)]
        let provider = rustls::crypto::ring::default_provider();
        TlsConfig::builder()
            .unversioned_rustls_crypto_provider(provider.into())
            .root_certs(RootCerts::from(roots))
            .build()
    });
    CONFIG.clone()
}
