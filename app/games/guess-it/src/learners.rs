//! The pupils who share a browser. Each name has an account of its own in the record store.

use oracle_common::stored::{Keeper, Key, Stored};

use crate::{stored::KnownLearner, xapi::Learner};

/// Stores the id of each learner's account, under the learner's name.
pub struct Account;

impl Account {
    /// Letter case and spacing don't make another pupil.
    fn of(name: &str) -> Key<Self> {
        Key::new(&name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase())
    }
}

impl Stored for Account {
    type Value = String;
    const KEY: &'static str = "guessIt.account.*";
}

/// Makes `name` the one whose results are sent. It gets `new_id` if it has no account yet.
pub fn choose(keeper: &Keeper, name: &str, new_id: String) -> Learner {
    let account = |name, id| keeper.update(&Account::of(name), |kept| kept.get_or_insert(id).clone());
    // The first release kept only the latest learner.
    let before = keeper.load(&KnownLearner::key());
    if let Some(before) = &before {
        account(&before.name, before.id.clone());
    }
    let learner = Learner { id: account(name, new_id), name: name.trim().to_owned() };
    keeper.replace(&KnownLearner::key(), learner.clone());
    learner
}

#[cfg(test)]
mod tests {
    use oracle_common::store::Store;

    use super::*;

    #[test]
    fn each_name_keeps_its_own_account_from_the_first_release_on() {
        let keeper = Keeper::new(None, Box::new(|_| ()));
        keeper.set("guessIt.learner.v1", r#"{"id":"old","name":"Zoë Li"}"#).unwrap();
        let ids = [("Bo", "1"), (" ZOË  li", "2"), ("bo", "3")].map(|(name, id)| choose(&keeper, name, id.into()).id);
        assert_eq!(ids, ["1", "old", "1"]);
        assert_eq!(keeper.get("guessIt.account.bo").as_deref(), Some(r#""1""#));
    }
}
