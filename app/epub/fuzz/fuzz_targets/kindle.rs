//! Reads arbitrary bytes as a Kindle book.
//!
//! An input with a Kindle file's sign is read as it is. Any other is cut at each `~` into the pages of a sound file,
//! whose kind and packing its length chooses. A page's first line is its label in the contents.

#![no_main]

#[allow(dead_code)]
#[path = "../../tests/it/kindle_writer.rs"]
mod kindle_writer;

use kindle_writer::{Kind, Kindle, Packing, Page};

fn wrap(input: &[u8]) -> Vec<u8> {
    let kind = [Kind::Mobi, Kind::Kf8][input.len() % 2];
    let packing = [Packing::None, Packing::PalmDoc, Packing::Huffman][input.len() % 3];
    let pages = input.split(|byte| *byte == b'~').map(|page| {
        let end = page.iter().take(100).position(|byte| *byte == b'\n');
        Page { entry: end.map(|end| (end % 3, page[..end].into())), body: oracle_fuzz::with_prose(page) }
    });
    Kindle { pages: pages.collect(), ..Kindle::new(kind, packing) }.bytes()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let is_kindle = input.get(60..68) == Some(b"BOOKMOBI");
    oracle_fuzz::check_book_and_copy(&if is_kindle { input.to_vec() } else { wrap(input) });
});
