//! What can go wrong with the store. An error's text is for the host, and may name paths. Players get its message.

use std::{io, path::PathBuf};

use oracle_words::{Message, Worded, msg};
use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}", self.message())]
    SeedSpent,
    #[error("A challenge was refused, since challenges fill their room. Raise --challenge-budget.")]
    NoRoomForChallenge,
    #[error(
        "{} is in format {found}, from a newer release; this one reads up to format {known}. It was left as it is. \
         Upgrade Chapter Oracle, or restore a backup that this release made.",
        path.display()
    )]
    Newer { path: PathBuf, found: u32, known: u32 },
    #[error("{} isn't a Chapter Oracle score database. It was left as it is. Name another file, or move it.", .0.display())]
    Foreign(PathBuf),
    #[error("{} is in use by a running server or restore. Stop that first, or name another folder with --data.", .0.display())]
    Locked(PathBuf),
    #[error("There are no scores in {}. Name the server's data folder with --data.", .0.display())]
    Missing(PathBuf),
    #[error("{} is read-only. Let this user write to it and to its folder.", .0.display())]
    ReadOnly(PathBuf),
    #[error("{} is damaged ({fault}), so nothing was restored. Try an earlier backup.", path.display())]
    DamagedBackup { path: PathBuf, fault: String },
    #[error("{} is already there, and was left as it is. Name a new file or folder.", .0.display())]
    InTheWay(PathBuf),
    #[error("{} isn't the PHP site's list of boards ({fault}), so nothing was imported. Copy it again.", path.display())]
    NotPhpData { path: PathBuf, fault: String },
    #[error("Can't {action} {}: {cause}. {}", path.display(), file_cure(cause))]
    File { action: &'static str, path: PathBuf, cause: io::Error },
    #[error("The score database failed: {0}. {cure}", cure = database_cure(.0))]
    Database(rusqlite::Error),
}

impl Worded for StoreError {
    fn message(&self) -> Message {
        match self {
            Self::SeedSpent => msg!("score-run-spent"),
            Self::NoRoomForChallenge => msg!("round-no-room"),
            _ => msg!("round-store-failed"),
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Database(error)
    }
}

impl StoreError {
    /// For `map_err`.
    pub(crate) fn file(action: &'static str, path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::File { action, path: path.into(), cause }
    }

    pub(crate) fn damaged(action: &'static str, path: impl Into<PathBuf>, fault: String) -> Self {
        Self::file(action, path)(io::Error::new(io::ErrorKind::InvalidData, fault))
    }

    /// Whether a server had better not start. After any other error the games can be played while the host mends it.
    pub fn stops_server(&self) -> bool {
        matches!(self, Self::Newer { .. } | Self::Foreign(_) | Self::Locked(_))
    }
}

fn file_cure(error: &io::Error) -> &'static str {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => "Free some space.",
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => "Give this user access to it.",
        io::ErrorKind::InvalidData => {
            "Stop the server, and bring a backup back with `chapter-oracle restore FILE`. To start with no scores \
             instead, move the file away."
        }
        // Ours, about a backup that must not be replaced.
        io::ErrorKind::AlreadyExists if error.raw_os_error().is_none() => {
            "Bring its scores back with `chapter-oracle restore FILE`, or name a new file."
        }
        // ENFILE and EMFILE, which have no kind.
        _ if cfg!(unix) && matches!(error.raw_os_error(), Some(23 | 24)) => "Raise the limit on open files.",
        _ => "Check the path.",
    }
}

fn database_cure(error: &rusqlite::Error) -> &'static str {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => "Check that the disk is working and has free space.",
        Some(ErrorCode::CannotOpen) => {
            "Let this user write to the data folder and the files in it, or raise the limit on open files."
        }
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
            "Let this user write to the data folder and the files in it."
        }
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => "Another program is writing to it. Try again.",
        _ => "If it is damaged, bring a backup back with `chapter-oracle restore FILE`.",
    }
}
