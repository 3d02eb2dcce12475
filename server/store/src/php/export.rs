//! Writes the store in the PHP site's layout.

use std::{fs, io::Write, path::Path};

use oracle_quiz::scores::KEPT_ENTRIES;
use serde_json::{Value, json};

use super::{BOARDS_FILE, REPLAYS_FOLDER, replay_file};
use crate::{Store, StoreError, admin::summaries, files, rows};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exported {
    pub boards: u32,
    pub entries: u32,
    pub replays: u32,
}

impl Store {
    /// Writes all boards and replays, as they are at one moment, into a folder that has no boards yet.
    pub fn export(&self, dir: &Path) -> Result<Exported, StoreError> {
        let target = dir.join(BOARDS_FILE);
        if target.exists() {
            return Err(StoreError::InTheWay(target));
        }
        files::create_folder(&dir.join(REPLAYS_FOLDER))?;
        let mut exported = Exported::default();
        let mut boards = json!({});
        self.read(|db| {
            for board in summaries(db)?.into_iter().map(|summary| summary.board) {
                let entries = rows::entries(db, &board, KEPT_ENTRIES)?;
                for id in entries.iter().filter_map(|entry| entry.replay.as_ref()) {
                    let Some((_, replay)) = rows::replay(db, id)? else { continue };
                    let file = replay_file(dir, id);
                    fs::write(&file, json!(replay).to_string()).map_err(StoreError::file("write", file))?;
                    exported.replays += 1;
                }
                exported.boards += 1;
                exported.entries += entries.len() as u32;
                boards[board.series_id()][board.mode_id()] =
                    entries.iter().map(|entry| without_rank(json!(entry))).collect();
            }
            Ok(())
        })?;
        // Last, so that a folder that has this file is complete.
        let mut draft = files::draft_of(&target)?;
        let text = json!({ "boards": boards, "posts": [] }).to_string();
        draft.write_all(text.as_bytes()).map_err(StoreError::file("write", &target))?;
        files::publish(draft, &target)?;
        Ok(exported)
    }
}

fn without_rank(mut entry: Value) -> Value {
    entry.as_object_mut().and_then(|fields| fields.remove("rank"));
    entry
}
