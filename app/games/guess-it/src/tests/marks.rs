use super::*;
use crate::wording::Wording;

fn cell(answer: &str, guess: &str, case_sensitive: bool) -> Cell {
    let mut game = sentences(&[answer], Settings { case_sensitive, ..Settings::default() });
    game.check(&[guess.to_owned()], 0).unwrap();
    last_row(&game)[0].clone()
}

fn marks(answer: &str, guess: &str, case_sensitive: bool) -> String {
    let cell = cell(answer, guess, case_sensitive);
    let marks: String = cell.marks.iter().map(|mark| mark.symbol()).collect();
    if cell.state == State::Right { format!("right{marks}") } else { marks }
}

#[test]
fn a_sentence_is_cut_at_white_space_and_slashes() {
    for (text, blanks) in [
        ("We sail at dawn.", 4),
        ("We sail at dawn .", 5),
        ("an un/break/able cup", 5),
        ("a / b", 2),
        ("/pre fix/", 2),
        ("2 * 3 is six", 5),
        ("a\u{a0}b\t\nc", 3),
    ] {
        assert_eq!(pieces(text).count(), blanks, "{text}");
    }
    let continues = |text| pieces(text).map(|piece| piece.continues_word).collect::<Vec<_>>();
    assert_eq!(continues("an un/break/able /cup"), [false, false, true, true, false]);
    assert_eq!(Item::new("an un/break/able / cup", "").shown(), "an unbreakable cup");
}

#[test]
fn marks_lead_to_the_answer() {
    const TABLE: &str = "
        river river off right | forêt foret off ===ê | river lake off > | forêt forme off ===<
        river sea off < | école faire off < | river ripe off ==> | école dans off >
        river road off =< | cote côte off =o | river rivet off ====< | niño nino off ==ñ
        river riv off === | sœur soeur off =œ | river rivers off ===== | cæcum caecum off =æ
        Monday MONDAY off right | cæcum cecum off =< | Monday monday on M | Straße strasse off ====ß
        Monday Morning on ==< | 1984 1990 off ==< | nice Nice on n | мир дом off >
        nice Tidy on < | cat ? off > | home. home off ====. | Monday Morning off ==<
        home. homes off ====. | Été Ete on É | home. hom off === | Été Fin on <
        home home. off ==== | čaj den off < | wait... wait off ==== | sol sœur off =o
        isn't isnt off ===' | sœur salut off => | well-off welloff off ====- | isn't isn’t off right
        ¿Qué que off ¿ | l’eau leau off =’ | ¡Hola! ¡hola off =====! | «oui» oui off «
        ? a off ? | (yes) (yes off ====)";
    let rows: Vec<Vec<&str>> = TABLE.trim().split(['|', '\n']).map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows.len(), 46);
    for row in rows {
        assert_eq!(marks(row[0], row[1], row[2] == "on"), row[3], "{row:?}");
    }
}

#[test]
fn spaces_composition_and_the_shape_of_quotes_do_not_count() {
    assert_eq!(marks("forêt", " fore\u{302}t ", true), "right");
    assert_eq!(marks("fore\u{302}t", "forêt", true), "right");
    assert_eq!(marks("“isn‘t”", "\"isnʼt\"", true), "right");
}

#[test]
fn case_is_ignored_in_every_script() {
    for (answer, guess) in [("λόγος", "ΛΌΓΟΣ"), ("ışık", "IŞIK"), ("İzmir", "izmir"), ("Мир", "мИР")]
    {
        assert_eq!(marks(answer, guess, false), "right", "{answer}");
    }
    assert_eq!(marks("ışık", "işik", false), "ı");
}

#[test]
fn letters_with_strokes_rank_with_their_plain_letters() {
    for (answer, guess) in [("ø", "o"), ("ł", "l"), ("đ", "d"), ("ı", "i"), ("Æ", "a"), ("ệ", "e"), ("s", "ß")]
    {
        assert_eq!(marks(answer, guess, false), answer);
    }
    // A letter of its own, and not one with an accent.
    assert_eq!(marks("й", "и", false), ">");
}

#[test]
fn a_guess_of_the_wrong_length_is_told_so() {
    assert_eq!(cell("river", "riv", false).fit, Some(Fit::TooShort));
    assert_eq!(cell("river", "rivers", false).fit, Some(Fit::TooLong));
    assert_eq!(cell("river", "rip", false).fit, None);
}

#[test]
fn a_wrong_blank_is_close_if_it_starts_right_in_any_case() {
    assert_eq!(cell("Monday", "monday", true).state, State::Close);
    assert_eq!(cell("river", "lake", false).state, State::Wrong);
    assert_eq!(cell("école", "ecole", false).state, State::Wrong);
}

#[test]
fn marks_are_put_into_words() {
    let spoken = |answer, guess| Wording::built_in("en").describe(&cell(answer, guess, false), Kind::Sentences);
    assert_eq!(spoken("river", "ripe"), "ripe, close, starts with ri, the next character comes after p");
    assert_eq!(spoken("river", "sea"), "sea, wrong, the next character comes before s");
    assert_eq!(spoken("forêt", "foret"), "foret, close, starts with for, next comes ê");
    assert_eq!(spoken("river", "riv"), "riv, close, starts with riv, too short");
    assert_eq!(spoken("river", "river"), "river, right");
}

#[test]
fn special_letters_depend_on_the_language_alone() {
    let row = |language, kind, case| special_letters(language, kind, case).into_iter().collect::<String>();
    assert_eq!(row("es-MX", Kind::Sentences, false), "áéíñóúü¿¡");
    assert_eq!(row("de", Kind::Sentences, true), "äöüßÄÖÜ");
    assert_eq!(row("es", Kind::Wordle, false), "ÁÉÍÑÓÚÜ");
    assert_eq!(row("en", Kind::Sentences, true), "");
}

#[test]
fn a_word_has_four_to_eight_letters_of_any_script() {
    for (text, word) in [("straße", "STRASSE"), (" sœur ", "SŒUR"), ("fore\u{302}t", "FORÊT"), ("книга", "КНИГА")]
    {
        assert_eq!(wordle::word(text).as_deref(), Some(word));
    }
    for text in ["cat", "notebooks", "ice-box", "r2d2", "two word", "großmaße", "donʼt"] {
        assert_eq!(wordle::word(text), None, "{text}");
    }
    assert_eq!(wordle::typed_letters("a1 é-ß").collect::<String>(), "AÉSS");
}

#[test]
fn wordle_cells_are_correct_misplaced_or_absent() {
    for (word, guess, states) in [
        ("PLANT", "TAPIR", "MMM--"),
        ("PLANT", "LLAMA", "-CC--"),
        ("LEVEL", "HELLO", "-CMM-"),
        ("LEVEL", "EERIE", "MC---"),
        ("ROBOT", "OOOOO", "-C-C-"),
        ("ROBOT", "FLOOR", "--MCM"),
        ("FORÊT", "FORET", "CCCCC"),
        ("FORÊT", "TERRE", "MMC--"),
        ("ÉLÈVE", "VERRE", "MM--C"),
        ("NIÑO", "NINO", "CCCC"),
        ("SŒUR", "SOUR", "C-CC"),
        ("NOTEBOOK", "TEXTBOOK", "MM--CCCC"),
        ("KØBE", "kobe", "CCCC"),
        ("ÆBLE", "ABLE", "-CCC"),
    ] {
        let mut game = words(&[word], Settings::default());
        check(&mut game, guess).unwrap();
        let letter = |cell: &Cell| match cell.state {
            State::Right => 'C',
            State::Close => 'M',
            State::Wrong => '-',
        };
        assert_eq!(last_row(&game).iter().map(letter).collect::<String>(), states, "{word} {guess}");
    }
}

#[test]
fn a_correct_cell_shows_the_authors_letter() {
    let mut game = words(&["élève"], Settings::default());
    check(&mut game, "exeve").unwrap();
    assert_eq!(last_row(&game).iter().map(|cell| cell.text.as_str()).collect::<String>(), "ÉXÈVE");
}
