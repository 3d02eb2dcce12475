use super::*;

fn keys(language: &str, texts: &[&str]) -> Option<Vec<String>> {
    let set = Set { language: language.to_owned(), ..set_of(Kind::Wordle, texts, Settings::default()) };
    let rows = Game::new(Arc::new(set), Choice::All, 1).keyboard()?;
    Some(rows.iter().map(|row| row.iter().collect()).collect())
}

#[test]
fn a_keyboard_is_a_whole_alphabet_whatever_the_word() {
    for (language, one, other, letters) in [
        ("en", "plant", "café", 26),
        ("fr", "sœur", "table", 28),
        ("es", "niño", "mesa", 27),
        ("pl", "żółw", "woda", 35),
        ("el", "λόγος", "νερό", 24),
        ("und", "книга", "ёлка", 32),
        ("uk", "їжак", "вода", 33),
        ("he", "שלום", "ספרים", 27),
        ("ar", "كتاب", "مدرسة", 33),
        ("hy", "գիրք", "սեղան", 38),
        ("ka", "წიგნი", "სახლი", 33),
    ] {
        let rows = keys(language, &[one]).unwrap();
        assert_eq!(Some(&rows), keys(language, &[other]).as_ref(), "{language}");
        assert_eq!(rows.concat().chars().count(), letters, "{language}");
        assert!(rows.iter().all(|row| row.chars().count() <= 12));
    }
}

#[test]
fn a_letter_from_elsewhere_brings_all_the_rare_ones_for_every_word_of_the_set() {
    let rows = keys("und", &["вода", "їжак"]).unwrap();
    assert!("їљә".chars().all(|letter| rows.concat().contains(letter)));
    assert_eq!(Some(rows), keys("und", &["љубав"]));
}

#[test]
fn a_word_that_no_keyboard_can_type_gets_none() {
    assert_eq!((keys("ja", &["ひらがな"]), keys("en", &["abcд"])), (None, None));
}

#[test]
fn a_key_keeps_the_best_that_its_letter_has_done() {
    let mut game = words(&["forêt"], Settings::default());
    check(&mut game, "TERRE").unwrap();
    let states = |game: &Game| ['r', 'e', 't', 'z'].map(|letter| game.turn().unwrap().state_of(letter));
    assert_eq!(states(&game), [Some(State::Right), Some(State::Close), Some(State::Close), None]);
    game.try_again(0).unwrap();
    check(&mut game, "ZZREZ").unwrap();
    assert_eq!(states(&game), [Some(State::Right), Some(State::Right), Some(State::Close), Some(State::Wrong)]);
}
