//! Reads arbitrary bytes as a Study book and as pasted contents. A book that is read must be written, and read the same.

#![no_main]

use oracle_games::study::{Kind, contents, file};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let _ = contents::read(&String::from_utf8_lossy(input));
    let _ = file::is_study_file(input);
    let Ok(read) = file::read(input) else { return };
    assert_eq!(file::read(file::write(&read.book, Kind::Personal).as_bytes()).unwrap().book, read.book);
});
