//! What stands between the network and the site. It knows nothing of books or games, and wraps any router.
//!
//! A request passes, in this order: the timeouts ([`serve`]), then the log, finding its [`Visitor`], the check of its
//! `Host`, the refusal of posts from other sites, the password, and the queue of large bodies ([`Edge::protect`]).
//! Every reply gets the security headers.

mod connections;
mod crowd;
mod headers;
mod hosts;
mod password;
mod rate;
mod replies;
#[cfg(test)]
mod tests;
mod uploads;
mod visitor;

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::middleware::{from_fn, from_fn_with_state, map_response};
pub use connections::{Patience, holding, serve, stop_signal};
pub use headers::{FrameAncestor, allow_framing, content_security_policy, sandbox};
pub use hosts::HostName;
pub use password::{Guest, Lock, METRICS_PATH, Password, PasswordError, Sessions};
pub use rate::{RateLimit, Wait};
use tower_http::csrf::CsrfLayer;
pub use visitor::{TrustedProxy, Visitor};

pub struct Edge {
    /// The address that the server listens on.
    pub address: IpAddr,
    /// Names that the site answers to on loopback, besides the local ones.
    pub hosts: Vec<HostName>,
    /// The proxies that are trusted to report a visitor's address.
    pub proxies: Vec<TrustedProxy>,
    pub lock: Option<Lock>,
}

impl Edge {
    pub fn protect(self, site: Router) -> Router {
        let is_loopback = self.address.to_canonical().is_loopback();
        let site = site.layer(from_fn_with_state(uploads::room(), uploads::wait_for_room));
        let site = match self.lock {
            Some(lock) => site.layer(from_fn_with_state(Arc::new(lock.into()), password::guard)),
            None if is_loopback => site.layer(from_fn_with_state(Arc::default(), password::warn_of_proxy)),
            None => {
                password::warn_of_public_books("The server listens beyond this machine");
                site
            }
        };
        let site = site.layer(CsrfLayer::new().with_rejection_response(|_| {
            replies::error(StatusCode::FORBIDDEN, oracle_words::msg!("refused-other-site"))
        }));
        let site = if is_loopback { site.layer(from_fn_with_state(Arc::from(self.hosts), hosts::check)) } else { site };
        site.layer(from_fn_with_state(Arc::from(self.proxies), visitor::identify))
            .layer(map_response(headers::add))
            .layer(from_fn(connections::log))
    }
}
