use super::*;
use crate::paste::read;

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
