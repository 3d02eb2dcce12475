//! The password itself.

use std::path::{Path, PathBuf};
use std::{fs, io};

use oracle_common::text_file;
use sha2::{Digest, Sha512};
use subtle::ConstantTimeEq;
use unicode_normalization::UnicodeNormalization;

/// Held only as a digest, which has one length whatever was typed, so comparing takes one time.
pub struct Password(pub(super) [u8; 64]);

#[derive(Debug, thiserror::Error)]
pub enum PasswordError {
    #[error("The password in {0} is empty. Give one, or remove the setting to make the site public.")]
    Empty(String),
    #[error("The password in {0} has more than one line, so nobody could type it. Keep only the password there.")]
    SeveralLines(String),
    #[error("Can't read the password file {}: {cause}. Check its path and its permissions.", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
}

impl Password {
    /// `source` names where the text came from, for an error message.
    pub fn new(text: &str, source: &str) -> Result<Self, PasswordError> {
        match text.trim() {
            "" => Err(PasswordError::Empty(source.into())),
            text if text.contains(['\n', '\r']) => Err(PasswordError::SeveralLines(source.into())),
            text => Ok(Self(digest(text))),
        }
    }

    pub fn from_file(path: &Path) -> Result<Self, PasswordError> {
        let bytes = fs::read(path).map_err(|cause| PasswordError::Unreadable { path: path.into(), cause })?;
        Self::new(&text_file::decode(&bytes), &path.display().to_string())
    }

    pub(super) fn matches(&self, typed: &str) -> bool {
        digest(typed).ct_eq(&self.0).into()
    }
}

/// Phones add a space after a word, and keyboards differ in how they write an accent.
fn digest(text: &str) -> [u8; 64] {
    Sha512::digest(text.trim().nfkc().collect::<String>()).into()
}
