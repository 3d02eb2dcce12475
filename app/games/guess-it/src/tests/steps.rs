use super::*;
use crate::typing::spread;

#[test]
fn the_main_button_checks_tries_again_goes_on_and_ends() {
    let mut game = sentences(&["one", "two"], Settings::default());
    assert_eq!(game.main_step(), Step::Check);
    miss_until(&mut game, 1);
    assert_eq!(game.main_step(), Step::TryAgain);
    guess_in(&mut game, 2);
    assert_eq!(game.main_step(), Step::Next);
    game.next(0).unwrap();
    guess_in(&mut game, 1);
    assert_eq!(game.main_step(), Step::End);
}

#[test]
fn only_words_have_tries_and_only_sentences_have_parts() {
    let (sentence, word) = (sentences(&["un/do it"], Settings::default()), words(&["pear"], Settings::default()));
    assert_eq!((sentence.tries(), sentence.word_parts()), (None, vec![false, true, false]));
    assert_eq!((word.tries(), word.word_parts()), (Some(6), Vec::new()));
}

#[test]
fn a_game_waits_for_a_choice_or_a_typed_item() {
    let set = |settings| set_of(Kind::Sentences, &["a", "b c"], settings);
    assert!(set(Settings::default()).starts_at_once());
    assert!(!set(Settings { choose_count: true, ..Settings::default() }).starts_at_once());
    assert!(!Set { source: Source::Player, ..Set::default() }.starts_at_once());
}

#[test]
fn typing_spreads_at_spaces_and_slashes_or_by_the_letter() {
    let parts = |text, kind| spread(text, kind).map(|spread| (spread.parts.join("|"), spread.moves_on));
    assert_eq!(parts("undo", Kind::Sentences), None);
    assert_eq!(parts("un/do it", Kind::Sentences), Some(("un|do|it".into(), false)));
    assert_eq!(parts("it ", Kind::Sentences), Some(("it".into(), true)));
    assert_eq!(parts("é1t", Kind::Wordle), Some(("É|T".into(), true)));
}
