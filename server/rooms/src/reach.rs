//! Whether phones can reach the server, and where.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::Path,
};

use oracle_edge::HostName;
use oracle_rooms::Reach;

use crate::Config;

/// How the names start of networks that no phone is on: those of containers, virtual machines and tunnels.
const VIRTUAL: [&str; 10] = ["docker", "br-", "veth", "vEthernet", "virbr", "vmnet", "vbox", "tun", "utun", "wg"];

/// For a page that was opened at `host`.
pub fn reach(config: &Config, host: Option<HostName>, networks: impl FnOnce() -> Vec<(String, IpAddr)>) -> Reach {
    let (listens_on, port) = (config.address.ip().to_canonical(), config.address.port());
    let at = |address: IpAddr| Reach::At(format!("http://{}", SocketAddr::new(address, port)));
    // A page at 0.0.0.0 opens on this machine too.
    let is_local =
        |host: HostName| host.is_local() || ["0.0.0.0", "::"].iter().any(|any| any.parse() == Ok(host.clone()));
    match &config.public_origin {
        _ if !host.is_none_or(is_local) => Reach::Here,
        Some(origin) => Reach::At(origin.clone()),
        None if listens_on.is_loopback() => Reach::OnlyThisMachine { port },
        None if listens_on.is_unspecified() => likeliest(networks()).map_or(Reach::Unknown, |found| at(found.into())),
        None => at(listens_on),
    }
}

/// Each network interface's name and address. A container's are of no use outside it.
pub fn networks() -> Vec<(String, IpAddr)> {
    if ["/.dockerenv", "/run/.containerenv"].iter().any(|sign| Path::new(sign).exists()) {
        return Vec::new();
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.iter().map(|interface| (interface.name.clone(), interface.ip())).collect()
}

/// A home's 192.168 comes before a school's 10, and both before a public address.
fn likeliest(networks: Vec<(String, IpAddr)>) -> Option<Ipv4Addr> {
    let real = networks.into_iter().filter(|(name, _)| !VIRTUAL.iter().any(|start| name.starts_with(start)));
    let usable = real.filter_map(|(_, address)| match address {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
        _ => None,
    });
    usable.min_by_key(|address| (!address.is_private(), !matches!(address.octets(), [192, ..])))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reach_of(listens_on: &str, host: &str, networks: &[(&str, &str)]) -> Reach {
        let networks = networks.iter().map(|(name, address)| (name.to_string(), address.parse().unwrap())).collect();
        reach(&Config::new("".into(), listens_on.parse().unwrap()), host.parse().ok(), || networks)
    }

    #[test]
    fn a_page_on_loopback_is_told_where_phones_can_go() {
        let networks =
            [("lo", "127.0.0.1"), ("virbr0", "192.168.122.1"), ("eth0", "10.0.0.2"), ("wlan0", "192.168.1.5")];
        for host in ["localhost:3000", "0.0.0.0:3000"] {
            assert_eq!(reach_of("0.0.0.0:3000", host, &networks), Reach::At("http://192.168.1.5:3000".into()));
        }
        assert_eq!(reach_of("0.0.0.0:3000", "localhost", &networks[..2]), Reach::Unknown);
        assert_eq!(reach_of("127.0.0.1:3000", "[::1]:3000", &networks), Reach::OnlyThisMachine { port: 3000 });
    }

    #[test]
    fn a_page_at_any_other_name_is_where_phones_can_go() {
        assert_eq!(reach_of("127.0.0.1:3000", "books.example.org", &[]), Reach::Here);
    }
}
