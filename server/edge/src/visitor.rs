//! Who a request is from.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    str::FromStr,
    sync::Arc,
};

use axum::{
    extract::{ConnectInfo, Request, State},
    http::HeaderMap,
    middleware::Next,
    response::Response,
};
use ipnet::IpNet;

/// An extension of every request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visitor {
    pub address: IpAddr,
    /// Whether the request came through a proxy that the host named, so its forwarding headers can be believed.
    pub via_trusted_proxy: bool,
}

/// An address or a network whose forwarding headers the host has said to believe.
#[derive(Clone, Copy, Debug)]
pub struct TrustedProxy(IpNet);

/// Middleware that adds the [`Visitor`].
pub(crate) async fn identify(
    State(proxies): State<Arc<[TrustedProxy]>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let visitor = Visitor::new(peer.ip(), request.headers(), &proxies);
    request.extensions_mut().insert(visitor);
    next.run(request).await
}

impl Visitor {
    /// Each proxy adds its client to the end of the header, so the header is believed from its end, for as long as
    /// the proxy that wrote the next hop is trusted. What comes before that, the visitor may have made up.
    fn new(peer: IpAddr, headers: &HeaderMap, proxies: &[TrustedProxy]) -> Self {
        let is_trusted = |address: IpAddr| proxies.iter().any(|proxy| proxy.0.contains(&address));
        let mut address = peer.to_canonical();
        let via_trusted_proxy = is_trusted(address);
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(parse_hop);
        while is_trusted(address)
            && let Some(Some(client)) = hops.next()
        {
            address = client;
        }
        Self { address, via_trusted_proxy }
    }

    /// What limits count by. One IPv6 subscriber has a whole /64 to pick addresses from.
    pub(crate) fn network(self) -> IpAddr {
        match self.address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
            address => address,
        }
    }
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let with_port = hop.parse().map(|socket: SocketAddr| socket.ip());
    with_port.or_else(|_| hop.trim_matches(['[', ']']).parse()).ok().map(|address| address.to_canonical())
}

impl FromStr for TrustedProxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let network = text.parse().map(|address: IpAddr| address.to_canonical().into()).or_else(|_| text.parse());
        network.map(Self).map_err(|_| "give an IP address or a network, such as 127.0.0.1, ::1 or 10.0.0.0/8")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visitor(trusted: &[&str], peer: &str, forwarded_for: &[&str]) -> String {
        let proxies: Vec<_> = trusted.iter().map(|text| text.parse().unwrap()).collect();
        let mut headers = HeaderMap::new();
        for line in forwarded_for {
            headers.append("x-forwarded-for", line.parse().unwrap());
        }
        Visitor::new(peer.parse().unwrap(), &headers, &proxies).address.to_string()
    }

    #[test]
    fn forwarding_headers_count_only_from_a_named_proxy() {
        assert_eq!(visitor(&[], "127.0.0.1", &["192.0.2.1"]), "127.0.0.1");
        assert_eq!(visitor(&["127.0.0.2"], "127.0.0.1", &["192.0.2.1"]), "127.0.0.1");
        assert_eq!(visitor(&["127.0.0.1"], "::ffff:127.0.0.1", &["192.0.2.1"]), "192.0.2.1");
    }

    #[test]
    fn what_a_visitor_wrote_before_the_proxies_is_ignored() {
        let trusted = ["127.0.0.0/8", "::1"];
        assert_eq!(visitor(&trusted, "::1", &["192.0.2.9, 192.0.2.1, 127.0.0.5"]), "192.0.2.1");
        assert_eq!(visitor(&trusted, "::1", &["192.0.2.9", "rubbish,192.0.2.1"]), "192.0.2.1");
        assert_eq!(visitor(&trusted, "::1", &["192.0.2.9, unknown"]), "::1");
        assert_eq!(visitor(&trusted, "::1", &[]), "::1");
    }

    #[test]
    fn a_forwarded_address_may_have_a_port() {
        assert_eq!(visitor(&["::1"], "::1", &["192.0.2.1:4711"]), "192.0.2.1");
        assert_eq!(visitor(&["::1"], "::1", &["[2001:db8::1]:4711"]), "2001:db8::1");
    }
}
