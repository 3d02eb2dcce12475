//! Reads arbitrary bytes as a Guess It set. A set that is read must be written, and read again.
//!
//! An input that starts like a ZIP or like JSON is read as it is. Any other is cut at each `~` into the content and
//! a recording of an otherwise sound package.

#![no_main]

use oracle_games::guess_it::{file, h5p};

const MANIFEST: &[u8] = br#"{"title":"Harbour","language":"en","mainLibrary":"H5P.GuessIt"}"#;

fn wrap(input: &[u8]) -> Vec<u8> {
    let pieces = input.split(|byte| *byte == b'~').skip(1);
    let files = ["content/content.json", "content/a.wav"].into_iter().zip(pieces);
    oracle_fuzz::zip(files.chain([("h5p.json", MANIFEST)]))
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let bytes = if input.starts_with(b"PK") || input.starts_with(b"{") { input.to_vec() } else { wrap(input) };
    let Ok(read) = file::read(&bytes) else { return };
    let again = h5p::read(&h5p::write(&read.set, &read.recordings).unwrap()).unwrap();
    assert_eq!(again.set.items.len(), read.set.items.len());
    assert_eq!(file::from_json(&file::to_json(&read.set)).unwrap().items, read.set.items);
});
