//! Any web page can point a name of its own at 127.0.0.1 and then read a server there as its own site. So on loopback
//! the server answers only to local names and to those that the host gave it.

use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use html_escape::encode_text;
use oracle_words::msg;

use crate::replies::{self, markup};

/// A name or an address, without its port, in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostName(String);

impl HostName {
    fn of(authority: &str) -> Option<Self> {
        let authority: Authority = authority.parse().ok()?;
        let name = authority.host().trim_matches(['[', ']']).trim_end_matches('.').to_ascii_lowercase();
        (!name.is_empty() && !name.contains('*')).then_some(Self(name))
    }

    /// Whether it can only mean the machine that it is used on.
    pub fn is_local(&self) -> bool {
        self.0 == "localhost"
            || self.0.ends_with(".localhost")
            || self.0.parse::<IpAddr>().is_ok_and(|address| address.to_canonical().is_loopback())
    }
}

/// People paste whole addresses, so a scheme, a port and a path are let through and ignored.
impl FromStr for HostName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let after_scheme = text.split_once("://").map_or(text, |(_, rest)| rest);
        let authority = after_scheme.trim().split('/').next().unwrap_or_default();
        let bare_address = authority.parse::<IpAddr>().ok().map(|address| Self(address.to_string()));
        bare_address.or_else(|| Self::of(authority)).ok_or("give one name, such as books.example.org")
    }
}

pub(crate) async fn check(State(named): State<Arc<[HostName]>>, request: Request, next: Next) -> Response {
    // Browsers always send a Host, so a request without one is no web page's doing.
    let Some(host) = request.headers().get(header::HOST) else { return next.run(request).await };
    let name = host.to_str().ok().and_then(HostName::of);
    if name.as_ref().is_some_and(|name| name.is_local() || named.contains(name)) {
        return next.run(request).await;
    }
    let name = name.as_ref().map_or("NAME", |name| &name.0);
    let (flag, variable) = (format!("--allowed-host {name}"), format!("CHAPTER_ORACLE_ALLOWED_HOST={name}"));
    let why = markup(msg!("unknown-host-why", name));
    let mut cure = markup(msg!("unknown-host-cure", flag = flag.as_str(), variable = variable.as_str()));
    for setting in [encode_text(&flag), encode_text(&variable)] {
        cure = cure.replace(&*setting, &format!("<code>{setting}</code>"));
    }
    replies::page(StatusCode::FORBIDDEN, msg!("unknown-host-name"), &format!("<p>{why}</p><p>{cure}</p>"))
}
