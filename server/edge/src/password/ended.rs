//! The sessions that were signed out of. A copy of such a session's cookie still has a good signature, so each is
//! remembered, in a file, until it would have run out anyway.

use std::collections::BTreeSet;
use std::fmt;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};

/// What a cookie says. As text it starts with the version of its format, and is also a line of the file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Session {
    /// In seconds since 1970.
    pub end: u64,
    /// Tells apart the sessions that began in one second. Version 1 has none, and is read as 0.
    pub id: u64,
}

impl Session {
    pub fn parse(text: &str) -> Option<Self> {
        let (end, id) = match text.split_once(':')? {
            ("1", end) => (end, "0"),
            ("2", rest) => rest.split_once(':')?,
            _ => return None,
        };
        Some(Self { end: end.parse().ok()?, id: id.parse().ok()? })
    }
}

impl fmt::Display for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "2:{}:{}", self.end, self.id)
    }
}

pub(super) struct Ended {
    path: PathBuf,
    sessions: RwLock<BTreeSet<Session>>,
}

impl Ended {
    pub fn none(path: PathBuf) -> Self {
        Self { path, sessions: RwLock::default() }
    }

    pub fn read(&self, now: u64) -> io::Result<()> {
        let text = match fs::read_to_string(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            read => read?,
        };
        let kept: BTreeSet<_> = text.lines().filter_map(Session::parse).filter(|session| now < session.end).collect();
        if kept.len() < text.split_whitespace().count() {
            // If this fails, the file is only longer than it need be.
            let shorter = self.path.with_extension("new");
            write_lines(OpenOptions::new().write(true).truncate(true), &shorter, &kept)
                .and_then(|()| fs::rename(&shorter, &self.path))
                .ok();
        }
        *self.sessions.write().unwrap_or_else(PoisonError::into_inner) = kept;
        Ok(())
    }

    pub fn has(&self, session: Session) -> bool {
        self.sessions.read().unwrap_or_else(PoisonError::into_inner).contains(&session)
    }

    pub fn add(&self, session: Session) {
        let is_new = self.sessions.write().unwrap_or_else(PoisonError::into_inner).insert(session);
        if is_new && let Err(error) = write_lines(OpenOptions::new().append(true), &self.path, &[session].into()) {
            tracing::warn!(
                "Could not write {}: {error}. After a restart, a copy of a signed-out cookie will work again. To \
                 prevent that, change the password.",
                self.path.display()
            );
        }
    }
}

/// Each starts with a line break, so that a line which a crash cut short can't spoil the next.
fn write_lines(options: &mut OpenOptions, path: &Path, sessions: &BTreeSet<Session>) -> io::Result<()> {
    let mut file = options.create(true).open(path)?;
    file.write_all(sessions.iter().map(|session| format!("\n{session}")).collect::<String>().as_bytes())?;
    file.sync_all()
}
