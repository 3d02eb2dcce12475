mod connections;
mod guards;
mod password;
mod uploads;

use std::net::SocketAddr;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::ConnectInfo;
use axum::http::{HeaderMap, Request};
use tower::ServiceExt;

use crate::{Edge, Lock};

struct Reply {
    status: u16,
    headers: HeaderMap,
    body: String,
}

impl Reply {
    fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

/// A site that answers everything, and lets any cache keep it.
fn site(address: &str, hosts: &[&str], lock: Option<Lock>) -> Router {
    let hosts = hosts.iter().map(|host| host.parse().unwrap()).collect();
    let site = Router::new().fallback(async || ([("cache-control", "public, max-age=60")], "the books"));
    Edge { address: address.parse().unwrap(), hosts, proxies: vec![], lock }.protect(site)
}

/// `line` is like `GET /`.
async fn send(site: &Router, line: &str, headers: &[(&str, &str)], body: &str) -> Reply {
    let (method, uri) = line.split_once(' ').unwrap();
    let request =
        headers.iter().fold(Request::builder(), |request, (name, value)| request.header(*name, value.as_bytes()));
    let request = request
        .extension(ConnectInfo(SocketAddr::from(([127, 0, 0, 1], 1))))
        .method(method)
        .uri(uri)
        .body(Body::from(body.to_owned()))
        .unwrap();
    let (reply, body) = site.clone().oneshot(request).await.unwrap().into_parts();
    let body = String::from_utf8(to_bytes(body, usize::MAX).await.unwrap().into()).unwrap();
    Reply { status: reply.status.as_u16(), headers: reply.headers, body }
}
