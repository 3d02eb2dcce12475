use super::*;
use crate::typing::Line;

/// Types `keys` one by one in the next round, as a browser does, and gives the row.
fn typed(game: &Game, keys: &str) -> (Line, Vec<String>) {
    let turn = game.turn().unwrap();
    let mut line = Line::new(turn, game.set().kind);
    let mut values: Vec<String> = (0..turn.blanks()).map(|blank| turn.locked(blank).unwrap_or("").to_owned()).collect();
    let mut blank = values.iter().position(String::is_empty).unwrap();
    for key in keys.chars() {
        values.get_mut(blank).into_iter().for_each(|value| value.push(key));
        let text = values.get(blank).cloned().unwrap_or(key.to_string());
        blank = line.enter(&mut values, blank, &text).unwrap_or(blank);
    }
    (line, values)
}

fn after(mut game: Game, guess: &str) -> Game {
    check(&mut game, guess).unwrap();
    game
}

#[test]
fn the_whole_word_or_only_what_is_missing_can_be_typed_whatever_is_locked() {
    for word in ["APPLE", "LEVEL", "AAAB", "ÉLÈVE"] {
        let letters: Vec<char> = word.chars().collect();
        for locks in 0..(1 << letters.len()) - 1 {
            let is_locked = |at: usize| locks >> at & 1 == 1;
            let first: String = (0..letters.len()).map(|at| if is_locked(at) { letters[at] } else { 'Z' }).collect();
            let game = after(words(&[word], Settings::default()), &first);
            assert_eq!(typed(&game, word).1.concat(), word, "after {first}");

            let missing: String = (0..letters.len()).filter(|&at| !is_locked(at)).map(|at| letters[at]).collect();
            let (mut line, mut values) = typed(&game, &missing);
            line.mend(&mut values);
            assert_eq!(values.concat().replace(['É', 'È'], "E"), word.replace(['É', 'È'], "E"), "after {first}");
        }
    }
}

#[test]
fn another_whole_word_keeps_its_letters_in_their_places() {
    let game = after(words(&["plant"], Settings::default()), "llama");
    assert_eq!(typed(&game, "crone").1.concat(), "CLANE");
    assert_eq!(typed(&game, "plantsss").1.concat(), "PLANT");
}

#[test]
fn the_whole_sentence_or_only_what_is_missing_can_be_typed_or_pasted() {
    let game = after(sentences(&["We sail at dawn."], Settings::default()), "We row at noon");
    for keys in ["we sail at dawn.", "sail dawn.", "We sail dawn."] {
        assert_eq!(typed(&game, keys).1.join(" "), "We sail at dawn.", "{keys}");
        let (mut line, mut values) = typed(&game, "");
        assert_eq!(line.enter(&mut values, 1, keys), Some(3));
        assert_eq!(values.join(" "), "We sail at dawn.", "{keys}");
    }
}

#[test]
fn a_slash_after_a_backslash_is_typed_and_shown() {
    let mut item = Item::new("24/12 and/or", "");
    assert!(item.has_divider());
    item.keep_slashes();
    item.keep_slashes();
    assert_eq!((item.text.as_str(), item.has_divider()), (r"24\/12 and\/or", false));
    assert_eq!(item.shown(), "24/12 and/or");

    let mut game = sentences(&[r"24\/12 un/do"], Settings::default());
    let values = typed(&game, "24/12 un do").1;
    assert_eq!(values, ["24/12", "un", "do"]);
    game.check(&values, 0).unwrap();
    assert_eq!(game.summary().finished, [Finished { text: "24/12 undo".to_owned(), guessed: true }]);
}
