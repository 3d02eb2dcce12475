//! The PHP site's data folder: `leaderboards.json`, and `replays/<id>.json` for each replay.

mod export;
mod import;

use std::path::{Path, PathBuf};

pub use export::Exported;
pub use import::{Imported, PhpData};
use oracle_quiz::scores::ReplayId;

const BOARDS_FILE: &str = "leaderboards.json";
const REPLAYS_FOLDER: &str = "replays";

fn replay_file(dir: &Path, id: &ReplayId) -> PathBuf {
    dir.join(REPLAYS_FOLDER).join(format!("{id}.json"))
}
