//! Reads arbitrary bytes as an export file, and imports what is read. What has been imported must be fit to export.
//!
//! The checksum would stop nearly every input at the door, so one that doesn't start like JSON is taken for the lines
//! of an otherwise sound file: a key, a tab and a value in each.

#![no_main]

use oracle_games::store::{Memory, Store};
use oracle_games::transfer::{Holdings, Import, Sets, Tally, file};

fn wrap(input: &[u8]) -> Vec<u8> {
    let mut holdings = Holdings::default();
    for (key, value) in String::from_utf8_lossy(input).lines().filter_map(|line| line.split_once('\t')) {
        let part = match key.split_once(' ') {
            Some(("set", _)) => &mut holdings.sets.saved,
            Some(("draft", _)) => &mut holdings.sets.drafts,
            _ => &mut holdings.records,
        };
        part.insert(key.into(), value.into());
    }
    file::write(holdings.portable().0).unwrap().into_bytes()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let read = if input.starts_with(b"{") { file::read(input) } else { Ok(file::read(&wrap(input)).unwrap()) };
    let Ok((holdings, _)) = read else { return };
    let _ = Tally::of(&holdings);
    let store = Memory::default();
    // The second time, there is something to merge with.
    for _ in 0..2 {
        let _ = Import::new(holdings.clone(), &Sets::default()).finish(&store);
    }
    let (_, unreadable) = Holdings { records: store.records(), ..Holdings::default() }.portable();
    assert_eq!(unreadable, [""; 0]);
});
