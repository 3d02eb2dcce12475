//! Prints 100 of Response Descriptor's blanks from real books, to read after a change to the tag rules. They are drawn
//! as the game draws them, so rare verbs get their share.
//!
//! `cargo run -p oracle-quiz --example blanks -- SEED books/*/*.epub`

use std::collections::BTreeMap;
use std::error::Error;
use std::{env, fs};

use oracle_quiz::descriptor::{base_form, cloze, find_blanks};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedMutRandom;
use rand::{RngExt, SeedableRng};

const DRAWS: usize = 100;
const CHARACTERS_A_SIDE: usize = 70;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let seed = args.next().and_then(|seed| seed.parse().ok()).ok_or("give a number as the seed, then EPUB files")?;
    let mut by_verb = BTreeMap::<_, Vec<String>>::new();
    for file in args {
        let book = oracle_epub::read(&fs::read(&file)?).map_err(|error| format!("{file}: {error}"))?;
        for cloze in find_blanks(&book).iter().filter_map(|blank| cloze(&book, blank)) {
            let (before, rest) = cloze.passage.split_at(cloze.start.try_into()?);
            let before = before.chars().skip(before.chars().count().saturating_sub(CHARACTERS_A_SIDE));
            let after = rest.chars().skip(cloze.answer.len()).take(CHARACTERS_A_SIDE);
            let line = format!("{}[{}]{}", String::from_iter(before), cloze.answer, String::from_iter(after));
            by_verb.entry(base_form(&cloze.answer)).or_default().push(line);
        }
    }

    let mut verbs: Vec<_> = by_verb.into_values().collect();
    println!("{} blanks of {} verbs", verbs.iter().map(Vec::len).sum::<usize>(), verbs.len());
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    for _ in 0..DRAWS {
        let Ok(lines) = verbs.choose_weighted_mut(&mut rng, |lines| (lines.len() as f64).sqrt()) else { break };
        println!("{}", lines.swap_remove(rng.random_range(0..lines.len())));
    }
    Ok(())
}
