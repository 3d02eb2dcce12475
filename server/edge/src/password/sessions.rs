//! A session is a signed cookie that holds its own end. The key is made from the password and a random secret, so a
//! new password ends every session, and a stolen cookie is no help in guessing the password.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use axum::http::{HeaderMap, header};
use cookie::{Cookie, CookieJar, Key, SameSite};
use sha2::{Digest, Sha512};

use super::Password;

const COOKIE_NAME: &str = "chapter_oracle_session";
const SECRET_FILE: &str = "session.key";
const LIFETIME: Duration = Duration::from_secs(90 * 24 * 60 * 60);

/// Opens the cookie's value, before the time that it ends.
const FORMAT: &str = "1:";

pub struct Sessions {
    pub(super) password: Password,
    key: Key,
}

impl Sessions {
    /// The secret is kept in `data`, so that a restart signs nobody out.
    pub fn open(password: Password, data: &Path) -> Self {
        let path = data.join(SECRET_FILE);
        let kept = fs::read(&path).ok().and_then(|bytes| Key::try_from(bytes.as_slice()).ok());
        let secret = kept.unwrap_or_else(|| {
            let secret = Key::generate();
            if let Err(error) = keep(&path, secret.master()) {
                tracing::warn!("Could not write {}: {error}. A restart will sign everybody out.", path.display());
            }
            secret
        });
        let key = Key::from(&Sha512::new().chain_update(secret.master()).chain_update(password.0).finalize());
        Self { password, key }
    }

    pub(crate) fn is_signed_in(&self, headers: &HeaderMap, now: SystemTime) -> bool {
        // Other programs on the same host may set cookies that aren't ASCII, or even one with our name.
        let lines = headers
            .get_all(header::COOKIE)
            .into_iter()
            .map(|line| String::from_utf8_lossy(line.as_bytes()).into_owned());
        let mut ours = lines.flat_map(Cookie::split_parse).flatten().filter(|cookie| cookie.name() == COOKIE_NAME);
        ours.any(|cookie| {
            let signed = CookieJar::new().signed(&self.key).verify(cookie);
            let end = signed.and_then(|cookie| cookie.value().strip_prefix(FORMAT)?.parse::<u64>().ok());
            end.is_some_and(|end| seconds(now) < end)
        })
    }

    /// The value of `Set-Cookie` that starts a session.
    pub(crate) fn start(&self, base: &str, is_https: bool, now: SystemTime) -> String {
        let mut cookie = cookie(base, format!("{FORMAT}{}", seconds(now + LIFETIME)));
        cookie.set_max_age(cookie::time::Duration::try_from(LIFETIME).ok());
        // Over plain HTTP a browser drops a secure cookie.
        cookie.set_secure(is_https);
        let mut jar = CookieJar::new();
        jar.signed_mut(&self.key).add(cookie);
        jar.get(COOKIE_NAME).map(Cookie::to_string).unwrap_or_default()
    }

    /// The value of `Set-Cookie` that ends a session.
    pub(super) fn end(base: &str) -> String {
        let mut cookie = cookie(base, String::new());
        cookie.make_removal();
        cookie.to_string()
    }
}

fn cookie(base: &str, value: String) -> Cookie<'static> {
    let path = if base.is_empty() { "/" } else { base };
    // Lax, so that a link from elsewhere opens without signing in again.
    Cookie::build((COOKIE_NAME, value)).path(path.to_owned()).http_only(true).same_site(SameSite::Lax).build()
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

fn keep(path: &Path, secret: &[u8]) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(true).open(path)?.write_all(secret)
}
