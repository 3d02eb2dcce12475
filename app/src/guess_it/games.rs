//! Where games in progress are kept. Each learner has their own, so pupils who share a browser share no game.

use oracle_common::stored::{Key, Stored};
use oracle_guess_it::{
    Progress, Set,
    stored::{GameInProgress, KnownLearner},
    xapi::Learner,
};

use super::origin::Origin;
use crate::browser::storage::keeper;

pub type GameKey = Key<GameInProgress>;

/// What a learner's keys end in. Where the site asks for no name, it is empty.
fn suffix(learner: Option<Learner>) -> String {
    learner.map(|learner| format!("@{}", learner.id)).unwrap_or_default()
}

fn known_learner() -> Option<Learner> {
    keeper().load(&KnownLearner::key())
}

/// The key of the known learner's game of this set, if its games are kept. A game of the set that was stored under a
/// plainer key, before there was a name or a seed in it, moves there.
pub fn key(origin: &Origin, set: &Set) -> Option<GameKey> {
    let nameless = origin.progress_key(set)?;
    let key = GameKey::new(&[nameless.id(), &suffix(known_learner())].concat());
    let plainer = [Some(nameless), origin.activity(set).map(|activity| GameKey::new(&activity))];
    // An own set has the same activity as a link to it, which is another game.
    for old in plainer.into_iter().take(if matches!(origin, Origin::Books(_)) { 2 } else { 1 }).flatten() {
        if keeper().load(&key).is_none()
            && let Some(progress) = keeper().load(&old).filter(|progress| progress.fits(set))
        {
            keeper().replace(&key, progress);
            keeper().forget(&old);
        }
    }
    Some(key)
}

/// Lets the game of a set go on in a copy of it.
pub fn carry_over(set: &Set, from: &Origin, to: &Origin) -> Option<()> {
    let progress = keeper().load(&key(from, set)?)?;
    keeper().replace(&key(to, set)?, progress);
    Some(())
}

/// Of the known learner's unfinished games whose ids are `prefix` and a seed, the seed of the one played last.
pub fn unfinished_seed(prefix: &str) -> Option<u32> {
    let suffix = suffix(known_learner());
    let game = |key: GameKey| {
        let seed = key.id().strip_prefix(prefix)?.strip_suffix(&suffix)?.parse::<u32>().ok()?;
        Some((keeper().load(&key).filter(|progress| !progress.is_over())?.played_at(), seed))
    };
    GameKey::all_in(keeper()).into_iter().filter_map(game).max().map(|(_, seed)| seed)
}

/// Forgets every learner's game of an own set, and gives them.
pub fn take_all_of(id: &str) -> Vec<(GameKey, Progress)> {
    let is_of_set = |key: &GameKey| GameInProgress::own_set(key).and_then(|rest| rest.split('@').next()) == Some(id);
    let keys = GameKey::all_in(keeper()).into_iter().filter(is_of_set);
    keys.filter_map(|key| keeper().update(&key, Option::take).map(|progress| (key, progress))).collect()
}
