//! Reads and writes the browser's two stores. What is taken and what is kept is decided in `oracle_games::transfer`.

use js_sys::Uint8Array;
use oracle_common::store::Store;
use oracle_games::transfer::{Holdings, Import, ImportError, Outcome, Sets, Tally, file};
use oracle_guess_it::stored::{AUDIO, DRAFT, SET};
use oracle_words::{Message, Worded, msg};

use crate::{
    browser::{self, files, storage::keeper},
    guess_it::database::{self, Change, DatabaseError},
    words::t,
};

#[derive(Clone, Copy, PartialEq)]
enum Audio {
    With,
    Without,
}

async fn read_sets(audio: Audio) -> Result<Sets, DatabaseError> {
    let mut sets = Sets::default();
    for key in database::keys().await?.iter().filter(|key| audio == Audio::With || !key.starts_with(AUDIO)) {
        let Some(value) = database::get(key).await? else { continue };
        if let Some(name) = key.strip_prefix(AUDIO) {
            sets.recordings.insert(name.to_owned(), Uint8Array::new(&value).to_vec());
        } else if let Some(id) = key.strip_prefix(SET) {
            sets.saved.insert(id.to_owned(), value.as_string().unwrap_or_default());
        } else if let Some(id) = key.strip_prefix(DRAFT) {
            sets.drafts.insert(id.to_owned(), value.as_string().unwrap_or_default());
        }
    }
    Ok(sets)
}

/// A store that fails must not keep the other from being saved.
async fn portable(audio: Audio) -> (Holdings, Vec<String>) {
    let sets = read_sets(audio).await;
    let unread = sets.is_err().then(|| t!("transfer-sets-left-out"));
    let (holdings, mut notes) = Holdings { records: keeper().records(), sets: sets.unwrap_or_default() }.portable();
    notes.extend(unread);
    (holdings, notes)
}

pub async fn tally() -> Tally {
    Tally::of(&portable(Audio::Without).await.0)
}

/// Gives the file's name, and notes on what it lacks.
pub async fn export() -> Result<(String, Vec<String>), Message> {
    let (holdings, notes) = portable(Audio::With).await;
    let text = file::write(holdings).map_err(|error| error.message())?;
    let today = js_sys::Date::new_0();
    let name = file::name(today.get_full_year(), today.get_month() + 1, today.get_date());
    files::download(&name, "application/json", text.as_bytes()).map_err(|error| error.message())?;
    Ok((name, notes))
}

/// On an error, nothing has changed.
pub async fn import(picked: &web_sys::File) -> Result<Outcome, Message> {
    let bytes = files::read(picked, file::MAX_BYTES).await.map_err(|error| error.message())?;
    let refusal = |why: Message| msg!("transfer-not-imported", file = picked.name(), why);
    let (holdings, notes) = file::read(&bytes).map_err(|error| refusal(error.message()))?;
    drop(bytes);
    let mut outcome = merge(holdings).await.map_err(refusal)?;
    outcome.notes.extend(notes);
    Ok(outcome)
}

async fn merge(holdings: Holdings) -> Result<Outcome, Message> {
    if keeper().is_blocked() {
        return Err(msg!("transfer-blocked"));
    }
    let explain = |error| match error {
        DatabaseError(browser::database::DatabaseError::Full) => ImportError::Full.message(),
        _ => msg!("transfer-blocked"),
    };
    let has_sets = holdings.sets != Sets::default();
    let mine = if has_sets { read_sets(Audio::Without).await.map_err(explain)? } else { Sets::default() };
    let import = Import::new(holdings, &mine);
    let added = if has_sets { add_sets(import.new_sets()).await.map_err(explain)? } else { Vec::new() };
    let outcome = import.finish(keeper());
    if outcome.is_err() && !added.is_empty() {
        // Should even this fail, the sets are whole, and the next import knows them.
        database::apply(added.into_iter().map(Change::Delete).collect()).await.ok();
    }
    outcome.map_err(|error| error.message())
}

/// Adds all or none, and gives the keys that are new.
async fn add_sets(sets: &Sets) -> Result<Vec<String>, DatabaseError> {
    let taken = database::keys().await?;
    let saved = sets.saved.iter().map(|(id, json)| (format!("{SET}{id}"), json.into()));
    let drafts = sets.drafts.iter().map(|(id, json)| (format!("{DRAFT}{id}"), json.into()));
    let audio =
        sets.recordings.iter().map(|(name, bytes)| (format!("{AUDIO}{name}"), Uint8Array::from(&bytes[..]).into()));
    let new = saved.chain(drafts).chain(audio).filter(|(key, _)| !taken.contains(key));
    let (keys, changes) = new.map(|(key, value)| (key.clone(), Change::Put(key, value))).unzip();
    database::apply(changes).await?;
    Ok(keys)
}
