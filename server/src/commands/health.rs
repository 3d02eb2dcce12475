//! `chapter-oracle health`, for a container, which has no curl.

use std::{
    io::{self, Read, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs},
    process::ExitCode,
    time::Duration,
};

use anyhow::anyhow;
use clap::Args;

use crate::{cli::Address, terminal};

/// For connecting, and again for the reply.
const PATIENCE: Duration = Duration::from_secs(4);

const HEALTHY: &[u8] = b"HTTP/1.1 200";

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    address: Address,
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let addr = options.address.or_default();
    let cure = "Start the server, or give the --addr that it has.";
    ask(&addr).map_err(|error| match error.kind() {
        io::ErrorKind::InvalidInput => anyhow!("can't use {addr}. Give --addr as HOST:PORT, such as 127.0.0.1:3000."),
        io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut => {
            anyhow!("the server at {addr} gave no answer in {} s. Look at its log.", PATIENCE.as_secs())
        }
        _ => anyhow!("no healthy server is at {addr}: {error}. {cure}"),
    })?;
    terminal::print("ok\n")?;
    Ok(ExitCode::SUCCESS)
}

fn ask(addr: &str) -> io::Result<()> {
    let mut stream = connect(addr)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    // This path needs no password and no base path, and this name is always answered to.
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut status = [0; HEALTHY.len()];
    stream.read_exact(&mut status)?;
    if status == HEALTHY { Ok(()) } else { Err(io::Error::other("/healthz didn't answer with 200")) }
}

/// A name such as `localhost` may have several addresses, and the server has only one of them.
fn connect(addr: &str) -> io::Result<TcpStream> {
    let mut connected = Err(io::ErrorKind::InvalidInput.into());
    for address in addr.to_socket_addrs()? {
        connected = connected.or_else(|_| TcpStream::connect_timeout(&reachable(address), PATIENCE));
    }
    connected
}

/// A server that listens everywhere is asked on loopback.
fn reachable(address: SocketAddr) -> SocketAddr {
    match address {
        _ if !address.ip().is_unspecified() => address,
        SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST, address.port()).into(),
        SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST, address.port()).into(),
    }
}
