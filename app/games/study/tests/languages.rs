//! Study in the site's other languages. A catalogue is installed once for a process, so these have their own.

#![cfg(test)]

use oracle_study::exercises::Exercises;
use oracle_study::{BookId, Numbering, examples};
use oracle_words::{Catalogue, msg};

const SOURCES: [(&str, &str); 4] = [
    ("en", include_str!("../../../words/en.ftl")),
    ("fr", include_str!("../../../words/fr.ftl")),
    ("de", include_str!("../../../words/de.ftl")),
    ("es", include_str!("../../../words/es.ftl")),
];

fn catalogues() -> [Catalogue; 4] {
    SOURCES.map(|(tag, source)| Catalogue::new(tag, source.to_owned()))
}

#[test]
fn each_languages_example_of_a_list_is_read_alike() {
    let expected = Exercises::read("1–35 odd, 42, 50a").unwrap();
    for words in catalogues() {
        let list = words.word(&msg!("study-list-example"));
        assert_eq!(Exercises::read(&list).as_ref(), Ok(&expected), "{list}");
    }
}

#[test]
fn each_languages_filler_title_is_read_as_a_chapters_number() {
    for words in catalogues() {
        let filler = words.word(&msg!("study-filler-title", number = "7"));
        let printed = Numbering::of_rows([("5. Waves", true), ("6. Lenses", true), (&*filler, false)].into_iter());
        assert_eq!(printed.headings()[2].number.as_deref(), Some("7"), "{filler}");
        assert!(Numbering::of_rows([("Waves", true), (&*filler, false)].into_iter()).is_by_position(), "{filler}");
    }
}

#[test]
fn the_examples_are_shown_in_french_and_stored_as_ever() {
    let [_, french, ..] = catalogues();
    oracle_words::install(french);
    let mut book = examples().remove(0);
    assert_eq!((&*book.name, &*book.chapters[2].title), ("Example: First Calculus", "The derivative"));
    assert!(BookId::built_in(&book.name).shown_name().ends_with("Premiers pas en analyse"));
    assert_eq!(BookId::personal(&book.name).shown_name(), book.name);
    assert_eq!(Numbering::of(&book).headings()[2].title, "La dérivée");
    assert!(Numbering::of(&book).is_by_position());

    book.chapters[2].title = "Slopes".to_owned();
    assert_eq!(Numbering::of(&book).headings()[2].title, "Slopes");
}
