//! A Guess It set's items, and what was left out.

use std::path::Path;

use oracle_games::guess_it::{
    Item,
    file::{self, Imported},
    limits,
};
use serde_json::json;

use super::{Findings, Refusal, read_if};

pub fn inspect(path: &Path) -> Option<Result<Findings, Refusal>> {
    let set_json = || read_if(path, "json", limits::JSON)?.ok().filter(|bytes| file::is_set_json(bytes)).map(Ok);
    let bytes = read_if(path, "h5p", limits::PACKAGE).or_else(set_json)?;
    let read = |bytes: Vec<u8>| file::read(&bytes).map_err(|error| Refusal::new(error.kind(), error));
    Some(bytes.and_then(read).map(findings))
}

fn findings(Imported { set, notes, .. }: Imported) -> Findings {
    let item = |item: &Item| json!({ "text": item.text, "tip": item.tip, "audio": !item.audio.is_empty() });
    let json = json!({
        "title": set.title,
        "language": set.language,
        "kind": set.kind,
        "source": set.source,
        "settings": set.settings,
        "items": Vec::from_iter(set.items.iter().map(item)),
        "warnings": notes,
    });

    let mut lines = vec![set.title.clone(), String::new()];
    for (number, item) in (1_u32..).zip(&set.items) {
        lines.push(format!("{number:>7}  {}{}", item.text, if item.audio.is_empty() { "" } else { "  (audio)" }));
        lines.extend((!item.tip.is_empty()).then(|| format!("{:11}Tip: {}", "", item.tip)));
    }
    lines.push(String::new());
    lines.extend(notes.iter().map(|note| format!("Warning: {note}")));
    lines.push(format!("Guess It set: {}.", set.card("").contents));
    Findings { json, lines }
}
