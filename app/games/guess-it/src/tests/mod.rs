mod alphabets;
mod editing;
mod files;
mod from_books;
mod hosts;
mod keyboards;
mod marks;
mod packages;
mod paste;
mod play;
mod punctuation;
mod reports;
mod rounds;
mod saving;
mod scores;
mod steps;
mod typing;

use std::sync::Arc;

use super::*;

fn set_of(kind: Kind, texts: &[&str], settings: Settings) -> Set {
    let items = texts.iter().map(|&text| Item::new(text, "")).collect();
    Set { title: "Test".to_owned(), kind, items, settings, ..Set::default() }.tidy().unwrap().0
}

fn sentences(texts: &[&str], settings: Settings) -> Game {
    Game::new(Arc::new(set_of(Kind::Sentences, texts, settings)), Choice::All, 1)
}

fn words(texts: &[&str], settings: Settings) -> Game {
    Game::new(Arc::new(set_of(Kind::Wordle, texts, settings)), Choice::All, 1)
}

fn with_aid(aid: Aid, aid_from_round: u32) -> Settings {
    Settings { aid, aid_from_round, ..Settings::default() }
}

/// Checks a guess at time 0. Spaces divide the blanks of a sentence, and `_` leaves a blank or cell empty.
fn check(game: &mut Game, guess: &str) -> Result<(), Refusal> {
    let typed: Vec<String> = match game.set().kind {
        Kind::Sentences => guess.split(' ').map(|text| text.replace('_', "")).collect(),
        Kind::Wordle => guess.chars().map(String::from).collect(),
    };
    game.check(&typed, 0)
}

/// Misses the item in play until it is in `round`, and checks that round too.
fn miss_until(game: &mut Game, round: u32) {
    let wrong = vec!["Z".to_owned(); game.turn().unwrap().blanks()];
    while game.turn().unwrap().rows().len() < round as usize {
        let _ = game.try_again(0);
        game.check(&wrong, 0).unwrap();
    }
}

fn guess_in(game: &mut Game, round: u32) {
    miss_until(game, round - 1);
    let _ = game.try_again(0);
    let answer = game.item().unwrap().text.clone();
    check(game, &answer).unwrap();
    assert_eq!(game.turn().unwrap().stage(), Stage::Guessed);
}

fn last_row(game: &Game) -> &[Cell] {
    game.turn().unwrap().rows().last().unwrap()
}

fn texts(set: &Set) -> Vec<&str> {
    set.items.iter().map(|item| item.text.as_str()).collect()
}

fn sample(name: &str) -> file::Imported {
    let bytes: &[u8] = match name {
        "sentences" => include_bytes!("samples/sentences.h5p"),
        "french" => include_bytes!("samples/french.h5p"),
        _ => include_bytes!("samples/wordle.h5p"),
    };
    file::read(bytes).unwrap()
}
