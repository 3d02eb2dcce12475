use super::*;
use crate::wording::Wording;

fn guess(game: &mut Game, text: &str, now: Millis) -> Result<(), Refusal> {
    game.guess(&text.split(' ').map(str::to_owned).collect::<Vec<_>>(), now)
}

#[test]
fn a_wrong_round_goes_straight_on_and_an_aid_stays_until_the_next_is_checked() {
    let mut game = sentences(&["we sail"], with_aid(Aid::Solution, 2));
    guess(&mut game, "we row", 0).unwrap();
    assert_eq!((game.open_round(), game.use_aid(0)), (Some(2), Err(Refusal::TooEarly(2))));
    guess(&mut game, " run", 1_000).unwrap();
    game.use_aid(1_000).unwrap();
    assert_eq!(guess(&mut game, " ", 2_000), Err(Refusal::Empty(1)));
    assert_eq!(game.turn().unwrap().revealed(1), Some("sail"));
    guess(&mut game, " sail", 5_000).unwrap();
    assert_eq!((game.open_round(), game.summary().rounds, game.summary().millis), (None, 3, 5_000));
    assert_eq!(guess(&mut game, "we sail", 6_000), Err(Refusal::OutOfTurn));
}

#[test]
fn the_range_of_a_blank_narrows_with_all_its_rounds() {
    for (language, answer, guesses, start, next) in [
        ("en", "river", "", "", None),
        ("en", "river", "sea", "", Some(('a', 'r'))),
        ("en", "river", "lake sea apple", "", Some(('m', 'r'))),
        ("en", "river", "lake ripe zoo", "ri", Some(('q', 'z'))),
        ("en", "river", "riu riw", "ri", Some(('v', 'v'))),
        ("en", "river", "rivers", "river", None),
        ("en", "1984", "1950", "19", Some(('6', '9'))),
        ("fr", "forêt", "foret", "forê", None),
        ("fr", "école", "dans faire", "", Some(('e', 'e'))),
        ("sv", "år", "x", "", Some(('y', 'ö'))),
        ("ru", "мир", "дом", "", Some(('е', 'я'))),
        ("el", "νερό", "ήλιος", "", Some(('θ', 'ω'))),
        ("ja", "かわ", "あ", "", None),
    ] {
        let set = Set { language: language.to_owned(), ..set_of(Kind::Sentences, &[answer], Settings::default()) };
        let mut game = Game::new(Arc::new(set), Choice::All, 1);
        guesses.split_whitespace().for_each(|text| guess(&mut game, text, 0).unwrap());
        let known = game.turn().unwrap().known(0, language);
        assert_eq!((known.start.as_str(), known.next), (start, next), "{answer} after {guesses}");
    }
}

#[test]
fn the_grid_has_a_row_for_each_try() {
    let mut game = words(&["pear"], Settings::default());
    assert_eq!(game.spare_rows(), 5);
    miss_until(&mut game, 1);
    assert_eq!(game.spare_rows(), 4);
    guess_in(&mut game, 2);
    assert_eq!(game.spare_rows(), 4);
    assert_eq!(words(&["pear"], Settings { max_tries: Some(1_000), ..Settings::default() }).spare_rows(), 11);
}

#[test]
fn the_worked_example_shows_each_mark_and_ends_right() {
    for language in ["de", "en", "es", "fr"] {
        let cells: Vec<Cell> = Wording::built_in(language).example().into_iter().map(|step| step.0).collect();
        let marks: Vec<String> =
            cells.iter().map(|cell| cell.marks.iter().map(|mark| mark.symbol()).collect()).collect();
        assert_eq!(marks, ["<", "==>", ""]);
        assert_eq!(cells[2].state, State::Right);
    }
}
