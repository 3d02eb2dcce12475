//! What server functions share: their error, and the way to the traits that the server implements.
//!
//! Every server function names its `endpoint`, since the default one changes from build to build.

use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};
use serde::{Deserialize, Serialize};

/// Why a call failed, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum ApiError {
    #[error("The server can't be reached. Check your connection, then try again.")]
    Offline,
    /// Asking again won't help.
    #[error("{0}")]
    Refused(String),
    /// Asking again later may help. The server's own refusals, such as that of a missing session, come as `error`.
    #[serde(alias = "error")]
    #[error("{0}")]
    Unavailable(String),
}

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        match error {
            ServerFnErrorErr::Request(_) => Self::Offline,
            // What a proxy says when the server behind it is down isn't JSON either.
            _ => Self::Unavailable(
                "The server's reply made no sense. It may be restarting: try again, or reload the page.".into(),
            ),
        }
    }
}

/// Runs `work` on the server's implementation of the trait `B`, on a thread where it may block.
#[cfg(feature = "ssr")]
pub async fn call<B: ?Sized + Send + Sync + 'static, T: Send + 'static>(
    work: impl FnOnce(&B) -> Result<T, ApiError> + Send + 'static,
) -> Result<T, ApiError> {
    let failed = || ApiError::Unavailable("The server failed to answer. Try again, or tell the site's host.".into());
    let backend = leptos::context::use_context::<std::sync::Arc<B>>().ok_or_else(failed)?;
    tokio::task::spawn_blocking(move || work(&backend)).await.map_err(|_| failed())?
}
