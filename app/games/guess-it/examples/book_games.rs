//! Prints 50 sentences and 50 Wordle words from real books, to read after a change to `guess_it::from_books`. They are
//! drawn as a game draws them, and every book gets its turn.
//!
//! `cargo run -p oracle-guess-it --example book_games -- SEED books/*/*.epub`

use std::error::Error;
use std::{env, fs};

use oracle_guess_it::Kind;
use oracle_guess_it::from_books::{self, Volume};

const DRAWS: usize = 50;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let seed = args.next().and_then(|seed| seed.parse().ok()).ok_or("give a number as the seed, then EPUB files")?;
    let mut books = Vec::new();
    for file in args {
        let book = oracle_epub::read(&fs::read(&file)?).map_err(|error| format!("{file}: {error}"))?;
        books.push((book.metadata.title.clone().unwrap_or(file), book));
    }

    for kind in [Kind::Sentences, Kind::Wordle] {
        let mut piles = Vec::new();
        for (title, book) in &books {
            match from_books::make(title, &[Volume { title, book, chapters_read: u32::MAX }], kind, usize::MAX, seed) {
                Ok(set) => piles.push(set.items),
                Err(error) => println!("{title}: {error}"),
            }
        }
        println!("{kind:?}, by book: {:?}", Vec::from_iter(piles.iter().map(Vec::len)));
        let in_turn = (0..DRAWS).flat_map(|round| piles.iter().filter_map(move |pile| pile.get(round)));
        for item in in_turn.take(DRAWS) {
            println!("{}\t{}", item.text, item.tip);
        }
    }
    Ok(())
}
