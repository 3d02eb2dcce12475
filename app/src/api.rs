//! What server functions share: their error, and the way to the traits that the server implements.
//!
//! Every server function names its `endpoint`, since the default one changes from build to build.

mod client;

pub use client::{Answer, Timed, exchange};
use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};
use oracle_words::{Message, Worded, msg};
use serde::{Deserialize, Serialize};

/// Why a call failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(into = "Sent", try_from = "Sent")]
#[error("{}", self.message())]
pub enum ApiError {
    Offline,
    /// Asking again won't help.
    Refused(Message),
    /// Asking again later may help.
    Unavailable(Message),
}

impl Worded for ApiError {
    fn message(&self) -> Message {
        match self {
            Self::Offline => msg!("api-offline"),
            Self::Refused(message) | Self::Unavailable(message) => message.clone(),
        }
    }
}

/// An error as JSON. Programs read its English, and a page words its `message`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Sent {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    offline: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<String>,
    /// The server's own refusals, such as that of a missing session, come as `error`.
    #[serde(alias = "error", skip_serializing_if = "Option::is_none")]
    unavailable: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Message>,
}

impl From<ApiError> for Sent {
    fn from(error: ApiError) -> Self {
        let english = Some(error.to_string());
        match error {
            ApiError::Offline => Self { offline: true, ..Self::default() },
            ApiError::Refused(message) => Self { refused: english, message: Some(message), ..Self::default() },
            ApiError::Unavailable(message) => Self { unavailable: english, message: Some(message), ..Self::default() },
        }
    }
}

impl TryFrom<Sent> for ApiError {
    type Error = &'static str;

    fn try_from(sent: Sent) -> Result<Self, Self::Error> {
        let message = |english| sent.message.unwrap_or_else(|| Message::verbatim(english));
        match (sent.refused, sent.unavailable) {
            (Some(english), _) => Ok(Self::Refused(message(english))),
            (_, Some(english)) => Ok(Self::Unavailable(message(english))),
            _ if sent.offline => Ok(Self::Offline),
            _ => Err("this is no error of the site's"),
        }
    }
}

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        match error {
            ServerFnErrorErr::Request(_) => Self::Offline,
            // On the server, it is the request that can't be read. The cause may quote all of it.
            #[cfg(feature = "ssr")]
            ServerFnErrorErr::Deserialization(cause) | ServerFnErrorErr::Args(cause) => {
                Self::Refused(msg!("api-malformed", cause = cause.chars().take(200).collect::<String>()))
            }
            // This includes a proxy's error page for a server that is down, since that page isn't JSON.
            _ => Self::Unavailable(msg!("api-senseless-reply")),
        }
    }
}

/// Runs `work` on the server's implementation of the trait `B`, on a thread where it may block.
#[cfg(feature = "ssr")]
pub async fn call<B: ?Sized + Send + Sync + 'static, T: Send + 'static>(
    work: impl FnOnce(&B) -> Result<T, ApiError> + Send + 'static,
) -> Result<T, ApiError> {
    let failed = || ApiError::Unavailable(msg!("api-failed"));
    let backend = leptos::context::use_context::<std::sync::Arc<B>>().ok_or_else(failed)?;
    tokio::task::spawn_blocking(move || work(&backend)).await.map_err(|_| failed())?
}

/// Knows the ticket that the outbox sent with a request.
pub trait TicketBackend: Send + Sync {
    /// Does `work`, unless it has succeeded before with this ticket.
    fn once(&self, work: Box<dyn FnOnce() -> Result<(), ApiError> + '_>) -> Result<(), ApiError>;
}

/// Like [`call`], for a result from the outbox that must not count twice.
#[cfg(feature = "ssr")]
pub async fn call_once<B: ?Sized + Send + Sync + 'static>(
    work: impl FnOnce(&B) -> Result<(), ApiError> + Send + 'static,
) -> Result<(), ApiError> {
    let tickets = leptos::context::use_context::<std::sync::Arc<dyn TicketBackend>>();
    let tickets = tickets.ok_or_else(|| ApiError::Unavailable(msg!("api-failed")))?;
    call(move |backend| tickets.once(Box::new(|| work(backend)))).await
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_error_carries_english_for_programs_and_a_message_for_pages() {
        let error = ApiError::Unavailable(msg!("api-failed"));
        let sent = serde_json::to_value(&error).unwrap();
        assert_eq!(sent["unavailable"], "The server failed to answer. Try again, or tell the site's host.");
        assert_eq!(serde_json::from_value::<ApiError>(sent).unwrap(), error);
    }

    #[test]
    fn an_error_with_no_message_is_shown_as_it_came() {
        let read = |reply| serde_json::from_value::<ApiError>(reply).ok().map(|error| error.to_string());
        assert_eq!(read(json!({ "error": "Sign in first." })).as_deref(), Some("Sign in first."));
        assert_eq!(read(json!({ "status": 502 })), None);
    }
}
