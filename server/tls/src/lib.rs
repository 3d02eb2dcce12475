//! The certificate authorities that the server trusts when it calls another host.

use std::sync::Arc;

use ureq::tls::{Certificate, TlsConfig};

/// Trusts the system's authorities, where a school adds its own, and Mozilla's, since a container may have none.
/// `SSL_CERT_FILE` and `SSL_CERT_DIR` take the place of the system's.
pub fn config() -> TlsConfig {
    let system = rustls_native_certs::load_native_certs().certs;
    let roots = system.iter().chain(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds with only a C compiler, and fast")]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    TlsConfig::builder()
        .root_certs(roots.map(|root| Certificate::from_der(root).to_owned()).into())
        .unversioned_rustls_crypto_provider(crypto)
        .build()
}

/// An error in words, with its cure if it is about an unknown authority.
pub fn explain(error: &impl ToString) -> String {
    let text = error.to_string();
    // ureq hands rustls's error on in several wrappings, but always with its text.
    if text.contains("UnknownIssuer") {
        "its certificate is from an unknown authority; add that to this machine's trust store, or name the \
         authority's file in SSL_CERT_FILE, and start again"
            .into()
    } else {
        text
    }
}
