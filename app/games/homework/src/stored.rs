//! All that homework keeps in a browser. Each key ends in the homework's id.

use oracle_common::{
    stored::{Entry, Stored},
    version::Version,
};
use oracle_quiz::engine::Token;
use serde::{Deserialize, Serialize};

use crate::{Millis, Register, calls::Guesses};

pub const ALL: &[Entry] = &[Entry::of::<PrivateLink>(), Entry::of::<Enrolment>()];

/// Homework that this browser's teacher has set or opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrivateLink {
    version: Version<1>,
    pub id: Token,
    pub secret: String,
    pub title: String,
    pub due: Option<Millis>,
    pub expires: Millis,
}

impl PrivateLink {
    pub fn new(id: Token, secret: String, register: &Register) -> Self {
        Self {
            version: Version,
            id,
            secret,
            title: register.title.clone(),
            due: register.due,
            expires: register.expires,
        }
    }
}

impl Stored for PrivateLink {
    type Value = Self;
    const KEY: &'static str = "chapterOracle_homework:*";

    fn is_sound(id: &str, link: &Self) -> bool {
        link.id.to_string() == id && link.secret.bytes().all(|byte| byte.is_ascii_hexdigit())
    }
}

/// The pupil who is doing a homework in this browser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enrolment {
    version: Version<1>,
    /// As the pupil gave it.
    pub name: String,
    pub key: Token,
    pub guesses: Guesses,
}

impl Enrolment {
    pub fn new(name: &str, key: Token) -> Self {
        Self { version: Version, name: crate::names::one_line(name), key, guesses: Guesses::default() }
    }
}

impl Stored for Enrolment {
    type Value = Self;
    const KEY: &'static str = "chapterOracle_homeworkPupil:*";
    const TRAVELS: bool = false;
}
