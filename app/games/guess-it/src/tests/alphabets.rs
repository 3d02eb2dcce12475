use super::*;

fn checked(language: &str, kind: Kind, answer: &str, guess: &str) -> Game {
    let set = Set { language: language.to_owned(), ..set_of(kind, &[answer], Settings::default()) };
    let mut game = Game::new(Arc::new(set), Choice::All, 0);
    check(&mut game, guess).unwrap();
    game
}

fn marks(language: &str, answer: &str, guess: &str) -> String {
    last_row(&checked(language, Kind::Sentences, answer, guess))[0].marks.iter().map(|mark| mark.symbol()).collect()
}

#[test]
fn marks_follow_each_languages_alphabet() {
    for (language, alphabet) in [
        ("el", "αβγδεζηθικλμνξοπρστυφχψω"),
        ("ru", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
        ("uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
        ("sr", "абвгдђежзијклљмнњопрстћуфхцчџш"),
        ("sv-FI", "abcxyzåäö"),
        ("da", "abopzæøå"),
        ("is", "aábdðeéyýþæö"),
        ("et", "aorsšzžtuvõäöü"),
        ("lt", "hiįyjz"),
        ("de", "aäboöpz"),
        ("ar", "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"),
        ("fa", "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"),
    ] {
        let letters: Vec<String> = alphabet.chars().map(String::from).collect();
        for (at, early) in letters.iter().enumerate() {
            for late in &letters[at + 1..] {
                let found = [marks(language, late, early), marks(language, early, late)];
                // A letter is shown to one who has typed it with another accent.
                assert!(found == [">", "<"] || found == [late.as_str(), early], "{language} {early} {late}: {found:?}");
            }
        }
    }
}

#[test]
fn an_accent_is_shown_and_does_not_move_its_letter() {
    assert_eq!(["ηλιος", "α", "θ"].map(|guess| marks("el", "ήλιος", guess)), ["ή", ">", "<"]);
    assert_eq!(["елка", "я"].map(|guess| marks("ru", "ёлка", guess)), ["ё", "<"]);
    assert_eq!(marks("uk", "кіт", "кот"), "=<");
    assert_eq!(marks("ar", "أب", "اب"), "أ");
    assert_eq!(marks("ar", "كَتب", "كتب"), "=\u{64e}");
}

#[test]
fn wordle_ignores_accents_and_final_forms_in_every_script() {
    let stage = |language, word, guess| checked(language, Kind::Wordle, word, guess).turn().unwrap().stage();
    for (language, word, guess) in [("el", "νερό", "νερο"), ("ru", "ёлка", "елка"), ("he", "שלום", "שלומ")]
    {
        assert_eq!(stage(language, word, guess), Stage::Guessed, "{word}");
    }
    assert_eq!(stage("ru", "край", "краи"), Stage::Checked);
}

#[test]
fn only_letters_that_shape_each_other_stay_joined() {
    assert_eq!(["كتاب", "किताब", "forêt", "ספר"].map(must_stay_joined), [true, true, false, false]);
}
