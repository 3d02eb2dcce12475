use super::*;
use crate::paste::{Corrections, Separator, read, understand};

fn pasted(text: &str) -> Vec<Item> {
    let pasted = read(text, Kind::Sentences);
    assert_eq!(pasted.refused, []);
    pasted.items
}

#[test]
fn a_table_reads_the_same_however_it_was_copied() {
    let expected = [Item::new("We sail at dawn.", "An early start"), Item::new("Land, at last", "")];
    for text in [
        "We sail at dawn.\tAn early start\nLand, at last",
        "\u{feff}\r\n We sail  at\u{a0}dawn. \t An early start\t\t\r\n\t\t\r\nLand, at last\t\r\n\r\n",
        "We sail at dawn.\tAn early start\rLand, at last\t",
        "Week 3\n\nSentence\tHint\nWe sail at dawn.\tAn early start\nLand, at last",
        "\tWe sail at dawn.\tAn early start\n\tLand, at last",
        "1.\tWe sail at dawn.\tAn early start\n2.\tLand, at last",
        "No.\tSentence\tTip\n1\tWe sail at dawn.\tAn early start\n2\tLand, at last",
        "Tip\tSentence\nAn early start\tWe sail at dawn.\n\tLand, at last",
        "\"We sail at dawn.\"\t\"An early start\"\n\"Land, at last\"\t\"\"",
        "```tsv\nWe sail at dawn.\tAn early start\nLand, at last\n```",
        "• We sail at dawn.\tAn early start\n• Land, at last",
        "We sail at dawn.\t\"An early\nstart\"\nLand, at last",
        "Sentence\tTip\tChecked\nWe sail at dawn.\tAn early start\tyes\nLand, at last\t\tno",
        "Sentence;Tip\nWe sail at dawn.;An early start\nLand, at last;",
        "\"Sentence\",\"Tip\"\nWe sail at dawn.,An early start\n\"Land, at last\",",
    ] {
        assert_eq!(pasted(text), expected, "{text:?}");
    }
}

#[test]
fn a_spreadsheets_quotes_go_and_the_authors_stay() {
    assert_eq!(pasted("\"Ann shouts \"\"Land!\"\"\"\ttip"), [Item::new("Ann shouts \"Land!\"", "tip")]);
    let dialogue = ["\"Land!\"", "\"Where?\" I ask.", "\"Over there,", "by the rock.\""];
    assert_eq!(pasted(&dialogue.join("\n")), dialogue.map(|line| Item::new(line, "")));
}

#[test]
fn commas_and_semicolons_divide_a_table_but_not_prose() {
    let expected = [Item::new("We sail.", "Early"), Item::new("Land!", "Late, at last")];
    assert_eq!(pasted("We sail.;Early\nLand!;Late, at last"), expected);
    assert_eq!(pasted("We sail.,Early\nLand!,\"Late, at last\""), expected);
    let prose = ["We sail; you stay,", "\"Land,\" I say; you nod.", "It is 1,000 miles;or more."];
    assert_eq!(pasted(&prose.join("\n")), prose.map(|line| Item::new(line, "")));
}

#[test]
fn lines_that_make_no_item_are_handed_back() {
    let pasted = read("plant\tgreen\ncat\tpet\nlevel;flat\nmoon\ta\tb\n\tonly a tip\nword", Kind::Wordle);
    assert_eq!(pasted.items, [Item::new("PLANT", "green"), Item::new("WORD", "")]);
    let lines: Vec<&str> = pasted.refused.iter().map(|refused| refused.line.as_str()).collect();
    assert_eq!(lines, ["cat\tpet", "level;flat", "moon\ta\tb", "\tonly a tip"]);
    assert!(pasted.refused[0].reason.contains("4 to 8 letters") && pasted.refused[2].reason.contains("two columns"));
}

fn rows(text: &str, kind: Kind, corrections: Corrections) -> Vec<String> {
    let parsed = understand(text, kind, corrections).parsed;
    assert_eq!(parsed.bad_lines, [], "{text:?}");
    parsed.items.iter().map(|item| format!("{}|{}", item.text, item.tip)).collect()
}

fn guessed(text: &str, kind: Kind) -> Vec<String> {
    rows(text, kind, Corrections::default())
}

fn left_out(text: &str, kind: Kind) -> Vec<String> {
    understand(text, kind, Corrections::default()).left_out().iter().map(ToString::to_string).collect()
}

#[test]
fn numbers_and_bullets_go_and_that_is_said() {
    for mark in ["1. ", "12) ", "(3) ", "a) ", "b. ", "- ", "  – ", "* ", "•", "1.", "-\t", "\u{f0b7}\t", "1.\t"] {
        let text = format!("{mark}The cat sleeps.\nIt purrs.");
        assert_eq!(guessed(&text, Kind::Sentences), ["The cat sleeps.|", "It purrs.|"], "{mark:?}");
        assert_eq!(left_out(&text, Kind::Sentences), ["Numbers and bullets at the start of a line are left out."]);
        assert_eq!(guessed(&format!("{mark}plant\n{mark}moon"), Kind::Wordle), ["PLANT|", "MOON|"], "{mark:?}");
    }
    assert_eq!(guessed("1 plant\n2 moon", Kind::Wordle), ["PLANT|", "MOON|"]);
}

#[test]
fn a_sentence_keeps_a_start_that_is_its_own() {
    for text in
        ["3 cats sleep.", "1.5 litres will do.", "1984. What a year!", "A. Smith sails.", "— Land!", "-5 is cold."]
    {
        assert_eq!(guessed(text, Kind::Sentences), [format!("{text}|")]);
    }
}

#[test]
fn a_table_may_have_one_line_or_lines_without_a_tip() {
    assert_eq!(guessed("We sail.,Early", Kind::Sentences), ["We sail.|Early"]);
    assert_eq!(
        guessed("We sail.;2 words\nLand!\nWe row.", Kind::Sentences),
        ["We sail.|2 words", "Land!|", "We row.|"]
    );
    assert_eq!(guessed("We sail.,Early\nLand, at last", Kind::Sentences), ["We sail.|Early", "Land, at last|"]);
    for text in ["plant,green\nmoon", "plant, green\nmoon", "plant ; green\nmoon", " - plant - green\n - moon"] {
        assert_eq!(guessed(text, Kind::Wordle), ["PLANT|green", "MOON|"], "{text:?}");
    }
}

#[test]
fn headings_and_other_columns_are_named_when_left_out() {
    assert_eq!(guessed("Words\nplant\nmoon", Kind::Wordle), ["PLANT|", "MOON|"]);
    assert_eq!(guessed("Garden\nWord,Clue\nplant,\"it\tgrows\"", Kind::Wordle), ["PLANT|it grows"]);
    assert_eq!(guessed("Sentence:\nWe sail.", Kind::Sentences), ["We sail.|"]);
    assert_eq!(
        left_out("Week 3\nWord\tClue\tLevel\nplant\tgreen\t2", Kind::Wordle),
        [
            "“Week 3” is left out, as a heading.",
            "“Word Clue Level” is left out, as a heading.",
            "The column “Level” is left out."
        ]
    );
}

#[test]
fn a_row_below_an_item_is_no_heading() {
    assert_eq!(guessed("plant\tgreen\nword\tclue\nmoon", Kind::Wordle), ["PLANT|green", "WORD|clue", "MOON|"]);
    assert_eq!(guessed("plant\nword\tclue", Kind::Wordle), ["PLANT|", "WORD|clue"]);
}

#[test]
fn the_author_can_overrule_each_guess() {
    let none = Corrections::default();
    let by = |separator| Corrections { separator: Some(separator), ..none };
    assert_eq!(rows("We sail,you row", Kind::Sentences, by(Separator::Tab)), ["We sail,you row|"]);
    assert_eq!(rows("We sail., Early", Kind::Sentences, by(Separator::Comma)), ["We sail.|Early"]);
    assert_eq!(rows("We sail. - Early", Kind::Sentences, by(Separator::Dash)), ["We sail.|Early"]);
    assert_eq!(rows("word\nmoon", Kind::Wordle, Corrections { keeps_headings: true, ..none }), ["WORD|", "MOON|"]);
    assert_eq!(rows("green\tplant", Kind::Wordle, Corrections { tip_comes_first: true, ..none }), ["PLANT|green"]);
    assert_eq!(rows("3. Mai", Kind::Sentences, Corrections { keeps_list_marks: true, ..none }), ["3. Mai|"]);
}
