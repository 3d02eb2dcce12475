//! Explains a data folder that can't be written, which is the commonest slip with a container.

use std::{fs, io::ErrorKind, path::Path};

/// The games go on without the folder, so this is no error.
pub fn warn_if_unwritable(data: &Path) {
    let Err(error) = fs::create_dir_all(data).and_then(|()| tempfile::tempfile_in(data)) else { return };
    let folder = data.display();
    let (cause, cure) = match error.kind() {
        ErrorKind::ReadOnlyFilesystem => (
            "is on a read-only disk".to_owned(),
            format!("Mount a writable volume at {folder}, or name another folder with --data"),
        ),
        ErrorKind::PermissionDenied => denied(),
        // The score store names any other trouble, such as a full disk.
        _ => return,
    };
    tracing::warn!(
        "The data folder {folder} {cause}. Games can be played, but nothing is saved, and the books are read again at \
         each start. {cure}."
    );
}

/// The cause and the cure. In a container a user has a number and no name.
#[cfg(unix)]
fn denied() -> (String, String) {
    let (user, group) = (rustix::process::geteuid().as_raw(), rustix::process::getegid().as_raw());
    let cure = format!(
        "Give it to that user with `chown -R {user}:{group} FOLDER` (for a container, on the folder that is mounted), \
         or run the server as the folder's owner"
    );
    (format!("can't be written by user {user}"), cure)
}

#[cfg(not(unix))]
fn denied() -> (String, String) {
    ("can't be written by this user".into(), "Let this user write to it, or name another folder with --data".into())
}
