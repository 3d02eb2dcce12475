//! Speaks to a learning record store, one statement at a time.

use std::io::Read;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ureq::http::Uri;
use ureq::{Agent, Proxy};

const TIMEOUT: Duration = Duration::from_secs(30);
/// How much of a refusal is kept, in bytes.
const REFUSAL_LENGTH: u64 = 500;

pub struct RecordStore {
    agent: Agent,
    statements: String,
    authorization: Option<String>,
}

pub(crate) enum Answer {
    Taken,
    /// Sending it again would not help.
    Refused(String),
    Failed(String),
}

/// Why a record store's address is refused. The messages never repeat the address, which may hold a secret.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("it must start with https:// or http://, name a host, and have no ? or #")]
    Malformed,
    #[error("it must not hold a user name or password")]
    HasCredentials,
}

/// An HTTP address without its closing slash.
pub fn site_address(text: &str) -> Result<String, AddressError> {
    let text = text.trim().trim_end_matches('/');
    let uri: Uri = text.parse().map_err(|_| AddressError::Malformed)?;
    match (uri.scheme_str(), uri.authority()) {
        (_, Some(authority)) if authority.as_str().contains('@') => Err(AddressError::HasCredentials),
        (Some("http" | "https"), Some(_)) if !text.contains(['?', '#']) => Ok(text.to_owned()),
        _ => Err(AddressError::Malformed),
    }
}

impl RecordStore {
    /// `endpoint` is the store's xAPI address, with or without `/statements`. `credentials` are `KEY:SECRET`.
    pub fn new(endpoint: &str, credentials: Option<&str>) -> Result<Self, AddressError> {
        let endpoint = site_address(endpoint)?;
        let config = Agent::config_builder()
            .tls_config(oracle_tls::config())
            // A proxy could not reach a store on this machine.
            .proxy(Proxy::try_from_env().filter(|_| !is_local(&endpoint)))
            .timeout_global(Some(TIMEOUT))
            .http_status_as_error(false)
            // A redirect turns the POST into a GET, whose 200 would pass for delivery.
            .max_redirects(0);
        Ok(Self {
            agent: config.build().into(),
            statements: format!("{}/statements", endpoint.trim_end_matches("/statements")),
            authorization: credentials.map(|credentials| format!("Basic {}", STANDARD.encode(credentials))),
        })
    }

    pub(crate) fn send(&self, statement: &str) -> Answer {
        let mut request = self.agent.post(&self.statements).header("X-Experience-API-Version", "1.0.3");
        if let Some(authorization) = &self.authorization {
            request = request.header("Authorization", authorization);
        }
        let response = match request.content_type("application/json").send(statement) {
            Ok(response) => response,
            Err(error) => {
                let cause = oracle_tls::explain(&error);
                return Answer::Failed(format!("{} can’t be reached ({cause}).", self.statements));
            }
        };
        let status = response.status().as_u16();
        let failed = |cure| Answer::Failed(format!("{} answered {status}.{cure}", self.statements));
        match status {
            // 409 is for an id that the store has already: an earlier try got through, and its answer was lost.
            200 | 204 | 409 => Answer::Taken,
            400 | 413 => {
                let mut reason = Vec::new();
                // The status is enough if the reason can't be read.
                let _ = response.into_body().into_reader().take(REFUSAL_LENGTH).read_to_end(&mut reason);
                Answer::Refused(format!("{status} {}", String::from_utf8_lossy(&reason).replace(char::is_control, " ")))
            }
            401 | 403 => failed(" Check --lrs-credentials."),
            300..=399 | 404 | 405 => failed(" Check --lrs-url."),
            _ => failed(""),
        }
    }
}

fn is_local(address: &str) -> bool {
    address.parse::<Uri>().is_ok_and(|uri| matches!(uri.host(), Some("localhost" | "127.0.0.1" | "[::1]")))
}
