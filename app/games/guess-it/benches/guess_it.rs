//! What a Wordle Check costs when the guess must be in a list of 20,000 words. The guess is not in it, which is the
//! worst case. The baseline takes the accents off every word in full before it compares.

use std::error::Error;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use oracle_epub::unicode::nfd;
use oracle_guess_it::{Choice, Game, Item, Kind, Refusal, Set, Settings, file, h5p};

const WORDS: u32 = 20_000;
const RUNS: u32 = 20;

fn report(name: &str, mut work: impl FnMut() -> bool) {
    let start = Instant::now();
    assert!((0..RUNS).all(|_| black_box(work())));
    println!("| {name} | {:.2} ms |", start.elapsed().as_secs_f64() * 1000.0 / f64::from(RUNS));
}

fn main() -> Result<(), Box<dyn Error>> {
    let letters: Vec<char> = "aàbcçdeéèfghiîjlmnoprstuvy".chars().collect();
    let word =
        |number: u32| (0..5).map(|place| letters[(number * 577 / 26u32.pow(place) % 26) as usize]).collect::<String>();
    let items = (0..WORDS).map(|number| Item::new(word(number), "")).collect();
    let settings = Settings { only_listed_words: true, random_order: true, ..Settings::default() };
    let set = Arc::new(Set { kind: Kind::Wordle, items, settings, ..Set::default() }.tidy()?.0);
    let package = h5p::write(&set, &file::Recordings::new())?;

    println!("| Guess It: a list of 20,000 words | Time |\n|---|--:|");
    report("Import the `.h5p`", || file::read(&package).is_ok());
    report("Start a game", || Game::new(set.clone(), Choice::All, 1).has_more());
    let (mut game, guess) = (Game::new(set.clone(), Choice::All, 1), vec!["Z".to_owned(); 5]);
    report("Check a guess", || game.check(&guess, 0) == Err(Refusal::NotListed));
    report("Baseline: fold each word, then compare", || {
        set.items.iter().all(|item| nfd(&item.text).chars().filter(char::is_ascii).collect::<String>() != "ZZZZZ")
    });
    Ok(())
}
