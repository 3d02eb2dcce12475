//! Reads arbitrary bytes as an FB2 book. An input of odd length is zipped first.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let book = oracle_fuzz::with_prose(input);
    oracle_fuzz::check_book_and_copy(&if input.len() % 2 == 1 { oracle_fuzz::zip([("book.fb2", book)]) } else { book });
});
