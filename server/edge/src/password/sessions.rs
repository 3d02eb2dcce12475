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
use super::ended::{Ended, Session};

const COOKIE_NAME: &str = "chapter_oracle_session";
/// Holds the time of a sign-out, until the next sign-in. The site's script reads it, and so tells a sign-out from a
/// session that ran out.
const SIGNED_OUT_COOKIE: &str = "chapter_oracle_signed_out";
const ENDED_FILE: &str = "signed-out.txt";
const SECRET_FILE: &str = "session.key";
const LIFETIME: Duration = Duration::from_secs(90 * 24 * 60 * 60);

pub struct Sessions {
    pub(super) password: Password,
    key: Key,
    ended: Ended,
}

impl Sessions {
    /// The secret is kept in `data`, so that a restart signs nobody out.
    pub fn open(password: Password, data: &Path) -> Self {
        let path = data.join(SECRET_FILE);
        let kept = fs::read(&path).ok().and_then(|bytes| Key::try_from(bytes.as_slice()).ok());
        let ended = Ended::none(data.join(ENDED_FILE));
        let known = ended.read(seconds(SystemTime::now())).inspect_err(|error| {
            tracing::warn!(
                "Could not read {}: {error}. Everybody is signed out, at each start until that file is deleted.",
                data.join(ENDED_FILE).display()
            );
        });
        let secret = kept.filter(|_| known.is_ok()).unwrap_or_else(|| {
            let secret = Key::generate();
            if let Err(error) = keep(&path, secret.master()) {
                tracing::warn!("Could not write {}: {error}. A restart will sign everybody out.", path.display());
            }
            secret
        });
        let key = Key::from(&Sha512::new().chain_update(secret.master()).chain_update(password.0).finalize());
        Self { password, key, ended }
    }

    /// For each session cookie, its session, or `None` if that is forged, ended or of another password.
    fn presented(&self, headers: &HeaderMap) -> impl Iterator<Item = Option<Session>> {
        cookies(headers, COOKIE_NAME).map(|cookie| {
            let signed = CookieJar::new().signed(&self.key).verify(cookie)?;
            Session::parse(signed.value()).filter(|&session| !self.ended.has(session))
        })
    }

    pub(crate) fn is_signed_in(&self, headers: &HeaderMap, now: SystemTime) -> bool {
        self.presented(headers).flatten().any(|session| seconds(now) < session.end)
    }

    /// Whether this browser's session was taken from it, as by a new password, and didn't just run out.
    pub(super) fn is_shut_out(&self, headers: &HeaderMap) -> bool {
        self.presented(headers).any(|session| session.is_none())
    }

    pub(super) fn has_signed_out(headers: &HeaderMap) -> bool {
        cookies(headers, SIGNED_OUT_COOKIE).next().is_some()
    }

    /// The value of `Set-Cookie` that starts a session.
    pub(crate) fn start(&self, base: &str, is_https: bool, now: SystemTime) -> String {
        let id = Key::generate().master().first_chunk().map_or(0, |random| u64::from_le_bytes(*random));
        let mut cookie = cookie(COOKIE_NAME, base, Session { end: seconds(now + LIFETIME), id }.to_string());
        // Over plain HTTP a browser drops a secure cookie.
        cookie.set_secure(is_https);
        let mut jar = CookieJar::new();
        jar.signed_mut(&self.key).add(cookie);
        jar.get(COOKIE_NAME).map(Cookie::to_string).unwrap_or_default()
    }

    /// The value of `Set-Cookie` that takes away the mark of a sign-out.
    pub(super) fn unmark(base: &str) -> String {
        removal(SIGNED_OUT_COOKIE, base)
    }

    /// Ends a request's session for good, and gives the values of `Set-Cookie` that tell the browser. It may block.
    pub(super) fn end(&self, headers: &HeaderMap, base: &str, now: SystemTime) -> [String; 2] {
        self.presented(headers).flatten().for_each(|session| self.ended.add(session));
        let time = now.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let mut mark = cookie(SIGNED_OUT_COOKIE, base, time.to_string());
        mark.set_http_only(false);
        [removal(COOKIE_NAME, base), mark.to_string()]
    }
}

/// Other programs on the same host may set cookies that aren't ASCII, or even one with our name.
fn cookies(headers: &HeaderMap, name: &'static str) -> impl Iterator<Item = Cookie<'static>> {
    let lines = headers.get_all(header::COOKIE).into_iter();
    let lines = lines.map(|line| String::from_utf8_lossy(line.as_bytes()).into_owned());
    lines.flat_map(Cookie::split_parse).flatten().filter(move |cookie| cookie.name() == name)
}

fn cookie(name: &'static str, base: &str, value: String) -> Cookie<'static> {
    let path = if base.is_empty() { "/" } else { base };
    // Lax, so that a link from elsewhere opens without signing in again.
    let mut cookie =
        Cookie::build((name, value)).path(path.to_owned()).http_only(true).same_site(SameSite::Lax).build();
    cookie.set_max_age(cookie::time::Duration::try_from(LIFETIME).ok());
    cookie
}

fn removal(name: &'static str, base: &str) -> String {
    let mut cookie = cookie(name, base, String::new());
    cookie.make_removal();
    cookie.to_string()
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
