//! What a browser keeps of rooms. Passes are secrets, so they are in no list of values to export.

use oracle_common::stored::Stored;
use serde::{Deserialize, Serialize};

use crate::{Code, MAX_AGE_HOURS, Pass, Secret};

const MAX_AGE_MS: u64 = MAX_AGE_HOURS as u64 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Host,
    Player,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kept {
    pub pass: Pass,
    pub role: Role,
    /// Milliseconds since 1970.
    pub since: u64,
    /// The player was told that the room asks about chapters which they haven't read, and stayed.
    pub accepts_spoilers: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passes {
    /// The latest last.
    kept: Vec<Kept>,
    /// A request to join that has had no answer yet.
    joining: Option<(Code, Secret)>,
}

impl Stored for Passes {
    type Value = Self;
    const KEY: &'static str = "chapterOracle_rooms";
    const TRAVELS: bool = false;
}

impl Kept {
    fn is(&self, code: &Code, role: Role) -> bool {
        self.pass.code == *code && self.role == role
    }

    fn may_work(&self, now: u64) -> bool {
        now.saturating_sub(self.since) < MAX_AGE_MS
    }
}

impl Passes {
    pub fn find(&self, code: &Code, role: Role) -> Option<&Kept> {
        self.kept.iter().find(|kept| kept.is(code, role))
    }

    /// The passes whose rooms may still exist, with the latest first.
    pub fn recent(&self, now: u64) -> impl Iterator<Item = &Kept> {
        self.kept.iter().rev().filter(move |kept| kept.may_work(now))
    }

    pub fn keep(&mut self, pass: Pass, role: Role, now: u64) {
        self.kept.retain(|kept| kept.may_work(now) && !kept.is(&pass.code, role));
        self.joining.take_if(|(code, _)| *code == pass.code);
        self.kept.push(Kept { pass, role, since: now, accepts_spoilers: false });
    }

    pub fn forget(&mut self, pass: &Pass) {
        self.kept.retain(|kept| kept.pass != *pass);
    }

    pub fn accept_spoilers(&mut self, pass: &Pass) {
        self.kept.iter_mut().filter(|kept| kept.pass == *pass).for_each(|kept| kept.accepts_spoilers = true);
    }

    /// The same token until a pass has been kept, so that a reply which a reload loses costs no second seat.
    pub fn token_to_join(&mut self, code: &Code, fresh: Secret) -> Secret {
        self.joining.take_if(|(joining, _)| joining != code);
        self.joining.get_or_insert((code.clone(), fresh)).1.clone()
    }
}

#[cfg(test)]
mod tests {
    use oracle_common::stored::decode;

    use super::*;

    fn secret(byte: u8) -> Secret {
        Secret::from_random([byte; 16])
    }

    fn pass(code: &str) -> Pass {
        Pass::new(Code::new(code).unwrap(), secret(1), secret(2))
    }

    #[test]
    fn passes_of_version_1_open() {
        let sample = r#"{"kept":[{"pass":{"code":"CDFHJK","token":"01010101010101010101010101010101",
            "key":"02020202020202020202020202020202"},"role":"host","since":5,"accepts_spoilers":false}],"joining":null}"#;
        let passes = decode::<Passes>("", sample).ok().unwrap();
        let wanted = pass("CDFHJK");
        assert_eq!(passes.find(&wanted.code, Role::Host).unwrap().pass, wanted);
        assert_eq!(passes.find(&wanted.code, Role::Player), None);
    }

    #[test]
    fn a_token_is_used_again_until_it_has_a_seat() {
        let (mut passes, pass) = (Passes::default(), pass("CDFHJK"));
        assert_eq!(passes.token_to_join(&pass.code, secret(3)), secret(3));
        assert_eq!(passes.token_to_join(&pass.code, secret(4)), secret(3));
        passes.keep(pass.clone(), Role::Player, 0);
        assert_eq!(passes.token_to_join(&pass.code, secret(5)), secret(5));
    }

    #[test]
    fn a_pass_is_dropped_once_its_room_must_be_gone() {
        let (mut passes, old) = (Passes::default(), pass("CDFHJK"));
        passes.keep(old.clone(), Role::Host, 0);
        passes.keep(pass("MNPQRT"), Role::Host, MAX_AGE_MS);
        assert_eq!(passes.find(&old.code, Role::Host), None);
        assert_eq!(passes.recent(MAX_AGE_MS).count(), 1);
    }
}
