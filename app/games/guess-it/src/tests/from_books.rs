use oracle_epub::{Block, BlockKind, Book, Chapter};

use super::*;
use crate::from_books::{MakeError, Volume, make, pick_books};

/// Makes its words frequent, and is itself too long to be a sentence or a tip.
fn background(words: &str) -> Block {
    Block::paragraph(format!("{words} the and ").repeat(20))
}

fn book(blocks: Vec<Block>) -> Book {
    Book { chapters: vec![Chapter { title: "The Pier".to_owned(), blocks, ..Chapter::default() }], ..Book::default() }
}

fn whole<'a>(title: &'a str, book: &'a Book) -> Volume<'a> {
    Volume { title, book, chapters_read: u32::MAX }
}

fn found(kind: Kind, book: &Book) -> Vec<(String, String)> {
    let set = make("Tales", &[whole("Tides", book)], kind, 50, 1).unwrap();
    let mut items: Vec<_> =
        set.items.into_iter().map(|item| (item.text, item.tip.replace(" (Tides, The Pier)", "|"))).collect();
    items.sort();
    items
}

#[test]
fn sentences_are_whole_short_and_ordinary_and_follow_their_tip() {
    let paragraphs = [
        "The boat was late. Nobody saw Mr. Gull go out. We saw the boat go out. We saw the quinquereme go out.",
        "“It was very late. Nobody saw the boat, Ann.”",
        "“Who saw the old boat go out to sea again last night?” Ann asked the old man. We saw it.",
        "It was all so very long ago; nobody minds. We saw the boat (old) go. We saw THE boat go. We saw 3 go out.",
    ];
    let mut blocks = vec![background("we saw boat go out nobody Ann asked old man Mr Gull THE")];
    blocks.extend(paragraphs.map(Block::paragraph));
    blocks
        .extend([Block { kind: BlockKind::SceneBreak, text: String::new() }, Block::paragraph("We saw the old man.")]);
    let expected = [
        ("Nobody saw the boat, Ann.", "“It was very late.”|"),
        ("We saw the boat go out.", "Nobody saw Mr. Gull go out.|"),
    ];
    assert_eq!(found(Kind::Sentences, &book(blocks)), expected.map(|(text, tip)| (text.to_owned(), tip.to_owned())));
}

#[test]
fn scraps_of_dialogue_and_speech_tags_are_no_sentences() {
    let lines = ["Oh, in the evening.", "Whether it was late.", "It was late, said Ann.", "If it was late, we went."];
    let mut blocks = vec![background("oh in evening whether it was late said Ann if we went")];
    blocks.extend(lines.map(|line| Block::paragraph(format!("A quinquereme, far out at sea. {line}"))));
    assert_eq!(Vec::from_iter(found(Kind::Sentences, &book(blocks)).into_iter().map(|item| item.0)), [lines[3]]);
}

#[test]
fn a_tip_that_is_cut_from_a_speech_gets_its_quotes_back() {
    for (open, close) in [('“', '”'), ('"', '"'), ('„', '“'), ('»', '«'), ('«', '»')] {
        let speech = Block::paragraph(format!("{open}It was very late. We saw the boat.{close}"));
        let found = found(Kind::Sentences, &book(vec![background("we saw boat"), speech]));
        assert_eq!(found, [("We saw the boat.".to_owned(), format!("{open}It was very late.{close}|"))]);
    }
}

#[test]
fn words_are_plain_nouns_and_their_tip_hides_them() {
    let mut blocks = vec![background("garden Frank Frank frank feeling feel means boats little")];
    for word in ["garden", "Frank", "frank", "feeling", "means", "little", "gazebo"] {
        blocks.push(Block::paragraph(format!("Down by the sea a {word}er had a {word} of his own.")));
        blocks.push(Block::paragraph(format!(
            "Every child should have a {word} in which no {word} grows. We saw the boats."
        )));
    }
    let tip = "Every child should have a _____ in which no _____ grows.|";
    assert_eq!(found(Kind::Wordle, &book(blocks)), [("GARDEN".to_owned(), tip.to_owned())]);
}

#[test]
fn a_book_with_nothing_fit_says_so() {
    let book = book(vec![Block::paragraph("山路を登りながら、こう考えた。")]);
    assert_eq!(make("T", &[whole("T", &book)], Kind::Sentences, 10, 1), Err(MakeError::NoSentences));
    assert_eq!(make("T", &[whole("T", &book)], Kind::Wordle, 10, 1), Err(MakeError::NoWords));
}

#[test]
fn a_game_draws_evenly_on_its_books_and_repeats_nothing() {
    let lines = |animal: &str| ["saw", "fed", "met", "led"].map(|verb| format!("We {verb} the {animal}.")).join(" ");
    let [cats, dogs] = ["cat", "dog"].map(|animal| {
        book(vec![background("we saw fed met led cat dog"), Block::paragraph(format!("{0} {0}", lines(animal)))])
    });
    let game =
        |length, seed| make("T", &[whole("Cats", &cats), whole("Dogs", &dogs)], Kind::Sentences, length, seed).unwrap();
    assert_eq!(game(4, 1).items.iter().filter(|item| item.tip.contains("(Cats, ")).count(), 2);
    assert_eq!(game(50, 1).items.len(), 8);
    assert!(game(8, 1) == game(8, 1) && game(8, 1) != game(8, 2));
    assert_eq!((pick_books(&[9], 5), pick_books(&[9; 11], 5).len()), (vec![0], 3));
}

#[test]
fn nothing_unread_is_shown() {
    let chapter = |blocks| Chapter { blocks, ..Chapter::default() };
    let about = |noun: &str| {
        let text = format!("Every child should have a {noun} of its own. We saw the {noun}. Then we left a {noun}.");
        chapter(vec![Block::paragraph(text)])
    };
    let chapters = vec![about("garden"), about("pony"), chapter(vec![background("we saw garden pony")])];
    let book = Book { chapters, ..Book::default() };
    let game = |kind, chapters_read| make("T", &[Volume { title: "T", book: &book, chapters_read }], kind, 10, 1);
    assert_eq!(texts(&game(Kind::Sentences, 1).unwrap()), ["We saw the garden."]);
    assert_eq!(texts(&game(Kind::Wordle, 1).unwrap()), ["GARDEN"]);
    assert_eq!(game(Kind::Wordle, 2).unwrap().items.len(), 2);
    assert_eq!(game(Kind::Wordle, 0), Err(MakeError::TooLittleRead));
    assert_eq!(pick_books(&[0, 0, 0, 2, 0], 5), [3]);
    assert_eq!(make("T", &[], Kind::Sentences, 10, 1), Err(MakeError::TooLittleRead));
}
