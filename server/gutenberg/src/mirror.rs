//! Fetches files from a mirror as Project Gutenberg asks programs to: one at a time, unhurried, and never from the
//! site that is meant for people.

use std::io::{self, Read};
use std::thread::sleep;
use std::time::{Duration, Instant};

use ureq::http::{Response, StatusCode, header};
use ureq::{Agent, Body, Proxy};
use url::{Host, Url};

pub const DEFAULT_MIRROR: &str = "https://gutenberg.pglaf.org";

/// These sites block the IP addresses of those who download from them with a program.
const FOR_PEOPLE_ONLY: [&str; 2] = ["gutenberg.org", "standardebooks.org"];

const TRIES: u32 = 3;
const REDIRECTS: usize = 5;
const LARGEST_FILE: u64 = 64 << 20;

/// How long to wait, and for what.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Between one download and the next.
    pub pause: Duration,
    /// For a mirror that has gone silent.
    pub stall: Duration,
    /// For a mirror that asks us to come back later.
    pub longest_wait: Duration,
}

impl Default for Pace {
    fn default() -> Self {
        Self { pause: Duration::from_secs(2), stall: Duration::from_secs(30), longest_wait: Duration::from_secs(120) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MirrorError {
    #[error("“{0}” is not a mirror's address. Give one like {DEFAULT_MIRROR}.")]
    BadAddress(String),
    #[error("{0} is for people, and blocks those who download by program. Name a mirror with --mirror.")]
    ForPeopleOnly(String),
    #[error("The mirror doesn't have this book.")]
    NotFound,
    #[error("The mirror is busy (HTTP {status}).")]
    Busy { status: u16, retry_after: Option<Duration> },
    #[error("The mirror refused the request (HTTP {0}).")]
    Refused(u16),
    #[error("The mirror redirects in a circle, or to an address that makes no sense.")]
    Lost,
    #[error("The mirror sent more than {} MiB, which is no book.", LARGEST_FILE >> 20)]
    TooLarge,
    #[error("The download failed: {0}.")]
    Connection(String),
}

/// How a download is going.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Transfer {
    Received { bytes: u64, of: Option<u64> },
    Retrying { cause: MirrorError, after: Duration },
}

pub struct Mirror {
    address: Url,
    agent: Agent,
    pace: Pace,
    next_request: Instant,
}

impl Mirror {
    pub fn new(address: &str, pace: Pace) -> Result<Self, MirrorError> {
        let with_slash = format!("{}/", address.trim().trim_end_matches('/'));
        let address = allowed(Url::parse(&with_slash).map_err(|_| MirrorError::BadAddress(address.into()))?)?;
        let config = Agent::config_builder()
            .user_agent(concat!("chapter-oracle/", env!("CARGO_PKG_VERSION")))
            .tls_config(oracle_tls::config())
            .proxy(Proxy::try_from_env().filter(|_| !is_loopback(&address)))
            .http_status_as_error(false)
            // Redirects are followed here, so that each is checked.
            .max_redirects(0)
            .timeout_resolve(Some(pace.stall))
            .timeout_connect(Some(pace.stall))
            .timeout_per_read(Some(pace.stall))
            .timeout_global(Some(Duration::from_secs(15 * 60)));
        Ok(Self { address, agent: config.build().new_agent(), pace, next_request: Instant::now() })
    }

    /// Tries again, a few times, when the mirror is busy or the line breaks.
    pub(crate) fn ebook(&mut self, number: u32, watch: &mut dyn FnMut(Transfer)) -> Result<Vec<u8>, MirrorError> {
        let mut tries = 0;
        loop {
            sleep(self.next_request.saturating_duration_since(Instant::now()));
            let fetched = self.request(number).and_then(|response| receive(response, watch));
            tries += 1;
            self.next_request = Instant::now() + self.pace.pause;
            let (cause, asked) = match fetched {
                Err(cause @ MirrorError::Busy { retry_after, .. }) => (cause, retry_after),
                Err(cause @ MirrorError::Connection(_)) => (cause, None),
                settled => return settled,
            };
            let after = asked.unwrap_or(self.pace.pause * 3 * tries).max(self.pace.pause);
            if tries == TRIES || after > self.pace.longest_wait {
                return Err(cause);
            }
            self.next_request = Instant::now() + after;
            watch(Transfer::Retrying { cause, after });
        }
    }

    fn request(&self, number: u32) -> Result<Response<Body>, MirrorError> {
        let mut address = follow(&self.address, &format!("cache/epub/{number}/pg{number}.epub"))?;
        for _ in 0..=REDIRECTS {
            let response = self.agent.get(address.as_str()).call().map_err(broken)?;
            let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
            match response.status() {
                StatusCode::OK => return Ok(response),
                StatusCode::NOT_FOUND | StatusCode::GONE => return Err(MirrorError::NotFound),
                status if status.is_redirection() => {
                    address = follow(&address, header(header::LOCATION).ok_or(MirrorError::Lost)?)?;
                }
                status if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
                    let seconds = header(header::RETRY_AFTER).and_then(|seconds| seconds.trim().parse().ok());
                    return Err(MirrorError::Busy {
                        status: status.as_u16(),
                        retry_after: seconds.map(Duration::from_secs),
                    });
                }
                status => return Err(MirrorError::Refused(status.as_u16())),
            }
        }
        Err(MirrorError::Lost)
    }
}

fn receive(response: Response<Body>, watch: &mut dyn FnMut(Transfer)) -> Result<Vec<u8>, MirrorError> {
    let of = response.body().content_length();
    let (mut body, mut bytes) = (response.into_body().into_reader(), Vec::new());
    while body.by_ref().take(16 << 10).read_to_end(&mut bytes).map_err(|error| broken(error.into()))? > 0 {
        if of.unwrap_or(bytes.len() as u64) > LARGEST_FILE {
            return Err(MirrorError::TooLarge);
        }
        watch(Transfer::Received { bytes: bytes.len() as u64, of });
    }
    Ok(bytes)
}

fn follow(from: &Url, location: &str) -> Result<Url, MirrorError> {
    allowed(from.join(location).map_err(|_| MirrorError::Lost)?)
}

fn allowed(address: Url) -> Result<Url, MirrorError> {
    let host = address.host_str().filter(|_| matches!(address.scheme(), "http" | "https"));
    let host = host.ok_or_else(|| MirrorError::BadAddress(address.to_string()))?.trim_end_matches('.');
    if FOR_PEOPLE_ONLY.contains(&host.trim_start_matches("www.")) {
        return Err(MirrorError::ForPeopleOnly(host.into()));
    }
    Ok(address)
}

fn is_loopback(address: &Url) -> bool {
    match address.host() {
        Some(Host::Ipv4(ip)) => ip.is_loopback(),
        Some(Host::Ipv6(ip)) => ip.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

fn broken(error: ureq::Error) -> MirrorError {
    MirrorError::Connection(match error {
        ureq::Error::Timeout(_) => "the mirror stopped answering".into(),
        ureq::Error::HostNotFound => "the mirror's name is unknown, or this machine is offline".into(),
        ureq::Error::Io(error) if error.kind() == io::ErrorKind::UnexpectedEof => "the mirror hung up".into(),
        ureq::Error::Io(error) => oracle_tls::explain(&error),
        error => oracle_tls::explain(&error),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    // These compare text only. Nothing is sent anywhere.
    #[test]
    fn no_address_or_redirect_leads_to_a_site_that_is_for_people() {
        let mirror = Url::parse("http://127.0.0.1/books/").unwrap();
        for site in FOR_PEOPLE_ONLY {
            for location in [format!("https://{site}/1"), format!("//WWW.{site}./1")] {
                assert!(matches!(follow(&mirror, &location), Err(MirrorError::ForPeopleOnly(_))), "{location}");
            }
        }
        assert_eq!(follow(&mirror, "moved/1").unwrap().as_str(), "http://127.0.0.1/books/moved/1");
    }

    #[test]
    fn a_mirror_is_a_web_address() {
        for address in ["", "localhost:8000", "ftp://127.0.0.1", "file:///books"] {
            assert!(matches!(Mirror::new(address, Pace::default()), Err(MirrorError::BadAddress(_))), "{address}");
        }
    }
}
