use super::*;
use crate::typing::Line;

fn printed(texts: &[&str]) -> Arc<Set> {
    Arc::new(set_of(Kind::Sentences, texts, Settings::default()).with_printed_punctuation())
}

fn game(text: &str) -> Game {
    Game::new(printed(&[text]), Choice::All, 1)
}

#[test]
fn punctuation_around_words_is_printed_and_gets_no_blank() {
    for (text, drawn, words) in [
        ("Ann shouts, \"Land!\"", "_|_,|\"_!\"", "Ann shouts Land"),
        ("Il dit : « Où ça ? »", "_|_ :|« _|_ ? »", "il dit où ça"),
        ("¿Qué? - It isn't well-off...", "¿_? -|_|_|_...", "qué it isn't well-off"),
        ("Fish & un/done.", "_|_|_|_.", "fish & un done"),
        ("? !", "_|_", "? !"),
    ] {
        let mut game = game(text);
        let frames = game.turn().unwrap().frames().iter().map(|frame| format!("{}_{}", frame.before, frame.after));
        assert_eq!(frames.collect::<Vec<_>>().join("|"), drawn);
        check(&mut game, words).unwrap();
        assert_eq!(game.turn().unwrap().stage(), Stage::Guessed, "{text}");
    }
}

#[test]
fn typing_what_is_printed_is_no_mistake() {
    let mut game = game("« Oui , merci. »");
    let mut values = vec![String::new(); 2];
    Line::new(game.turn().unwrap(), Kind::Sentences).enter(&mut values, 0, "« Oui , merci. »");
    assert_eq!(values, ["Oui", "merci"]);
    check(&mut game, "oui, merci.").unwrap();
    assert_eq!(game.turn().unwrap().stage(), Stage::Guessed);
}

#[test]
fn new_sets_print_it_and_imported_ones_do_not() {
    assert!(Set::blank("en").prints_punctuation());
    assert!(!sample("sentences").set.prints_punctuation());
}

#[test]
fn the_setting_travels_in_files_links_and_packages_and_an_export_says_that_a_host_lacks_it() {
    let set = printed(&["We sail."]);
    let package = h5p::write(&set, &file::Recordings::new()).unwrap();
    let link = file::to_link(&set).unwrap();
    for copy in [file::read(file::to_json(&set).as_bytes()), file::read(&package), file::from_link(&link)] {
        assert!(copy.unwrap().set.prints_punctuation());
    }
    assert_eq!(h5p::caveats(&set), [h5p::Caveat::PunctuationTyped]);
    assert_eq!(h5p::caveats(&printed(&["We sail"])), []);
}

#[test]
fn a_game_from_before_the_setting_goes_on_as_it_began() {
    let mut old = sentences(&["Go !"], Settings::default());
    check(&mut old, "go x").unwrap();
    let mut stored = serde_json::to_value(old.saved(0)).unwrap();
    stored.as_object_mut().unwrap().remove("mayPrint").unwrap();
    let resumed = Game::resume(printed(&["Go !"]), serde_json::from_value(stored).unwrap()).unwrap();
    assert_eq!(last_row(&resumed), last_row(&old));
}

#[test]
fn the_choice_of_blanks_counts_those_that_are_shown() {
    let mut set = Set::clone(&printed(&["Go !", "We go !"]));
    set.settings.choose_blanks = true;
    assert_eq!(set.question().unwrap().options[..2], [(Choice::Size(1), 1), (Choice::Size(2), 1)]);
}
