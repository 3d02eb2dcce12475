//! Reads arbitrary bytes as an EPUB.
//!
//! An input that starts like a ZIP is read as it is. Checksums would stop nearly all of those at the door, so any other
//! input is cut at each `~` into the package's metadata, the contents and three pages of an otherwise sound EPUB.

#![no_main]

const PACKAGE: &str = r#"<manifest><item id="n" href="n" properties="nav"/><item id="a" href="a"/><item id="b" href="b"/>
    <item id="c" href="c"/></manifest><spine><itemref idref="a"/><itemref idref="b"/><itemref idref="c"/></spine>"#;

fn wrap(input: &[u8]) -> Vec<u8> {
    let mut pieces: Vec<_> = input.split(|byte| *byte == b'~').map(oracle_fuzz::with_prose).collect();
    pieces[0].extend(PACKAGE.as_bytes());
    oracle_fuzz::zip(["book.opf", "n", "a", "b", "c"].into_iter().zip(pieces))
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    oracle_fuzz::check_book(&if input.starts_with(b"PK") { input.to_vec() } else { wrap(input) });
});
