//! Guess It's sets, drafts and recordings.

use std::collections::{BTreeMap, BTreeSet};

use oracle_words::{Message, msg};
use xxhash_rust::xxh64::xxh64;

use crate::guess_it::file::{self, Recordings};
use crate::guess_it::{Clip, Set};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sets {
    /// By id, in the JSON of their files.
    pub saved: BTreeMap<String, String>,
    /// By the id of the set that each will become.
    pub drafts: BTreeMap<String, String>,
    pub recordings: Recordings,
}

/// What a browser lacks of a file's sets.
#[derive(Debug, Default)]
pub(super) struct Missing {
    pub sets: Sets,
    /// The id that each of the file's sets has here.
    pub ids: BTreeMap<String, String>,
    pub notes: Vec<String>,
}

impl Sets {
    /// The recordings that a set or draft plays.
    pub(super) fn clip_names(&self) -> BTreeSet<String> {
        let sets = parsed(&self.saved).into_values().chain(parsed(&self.drafts).into_values());
        sets.flat_map(|set| set.clips().map(|clip| clip.name.clone()).collect::<Vec<_>>()).collect()
    }

    /// Says what it dropped, but for recordings that nothing plays.
    pub(super) fn drop_unreadable(&mut self) -> Vec<Message> {
        // An id is part of an address.
        let read = |id: &str, json: &str| {
            let is_id = !id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
            file::from_json(json).ok().filter(|_| is_id)
        };
        let saved = self.saved.extract_if(.., |id, json| read(id, json).is_none_or(|set| set.tidy().is_err()));
        let mut dropped: Vec<_> = saved.map(|_| msg!("transfer-part-set")).collect();
        let drafts = self.drafts.extract_if(.., |id, json| read(id, json).is_none());
        dropped.extend(drafts.map(|_| msg!("transfer-part-draft")));

        let played = self.clip_names();
        self.recordings.retain(|name, _| played.contains(name));
        let recordings =
            self.recordings.extract_if(.., |name, bytes| Clip::of(bytes).is_none_or(|it| it.name != *name));
        dropped.extend(recordings.map(|_| msg!("transfer-part-recording")));
        dropped
    }

    /// A set that was edited on one side is kept in both versions, since neither says when.
    pub(super) fn missing_from(self, mine: &Self) -> Missing {
        let (my_sets, my_drafts) = (parsed(&mine.saved), parsed(&mine.drafts));
        let mut missing = Missing::default();
        for (id, set) in parsed(&self.saved) {
            let json = file::to_json(&set);
            let twin = my_sets.iter().filter(|(_, own)| **own == set).min_by_key(|(own_id, _)| **own_id != id);
            let id_here = match twin {
                Some((&own_id, _)) => own_id.to_owned(),
                // The same for every import, so that a copy which was edited since isn't added again.
                None if mine.saved.contains_key(id) => format!("{id}-{:08x}", xxh64(json.as_bytes(), 0) as u32),
                None => id.to_owned(),
            };
            if !mine.saved.contains_key(&id_here) {
                missing
                    .notes
                    .extend((id_here != id).then(|| msg!("transfer-both-versions", title = &set.title).to_string()));
                missing.sets.saved.insert(id_here.clone(), json);
            }
            missing.ids.insert(id.to_owned(), id_here);
        }
        for (id, draft) in parsed(&self.drafts) {
            let id_here = missing.ids.get(id).map_or(id, String::as_str);
            if my_sets.values().chain(my_drafts.values()).any(|own| *own == draft) {
                continue;
            } else if mine.drafts.contains_key(id_here) {
                missing.notes.push(msg!("transfer-draft-left-out", title = draft.title).to_string());
            } else {
                missing.sets.drafts.insert(id_here.to_owned(), file::to_json(&draft));
            }
        }
        let played = &missing.sets.clip_names() | &mine.clip_names();
        missing.sets.recordings = self.recordings.into_iter().filter(|(name, _)| played.contains(name)).collect();
        missing
    }
}

fn parsed(sets: &BTreeMap<String, String>) -> BTreeMap<&str, Set> {
    sets.iter().filter_map(|(id, json)| Some((id.as_str(), file::from_json(json).ok()?))).collect()
}
