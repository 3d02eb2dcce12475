//! What chapters are called.

use oracle_epub::Selection;

use crate::support::*;

/// The title that a first chapter gets.
fn written(label: &str) -> String {
    Epub::new().chapters(&[label, "Chapter 20", "Chapter 21"]).titles().remove(0)
}

#[test]
fn labels_read_as_a_person_would_write_them() {
    for (label, expected) in [
        ("CHAPTER IV. THE FERRY.", "Chapter IV: The Ferry"),
        ("chapter iv", "Chapter IV"),
        ("XIV", "Chapter XIV"),
        ("Chapter 1 - The Ferry", "Chapter 1: The Ferry"),
        ("Chapter12", "Chapter12"),
        ("1. Chapter 1", "Chapter 1"),
        ("1 Chapter One: The Ferry", "Chapter One: The Ferry"),
        ("Chapter 3: 3. The Ferry", "Chapter 3: The Ferry"),
        ("3. 3", "Chapter 3"),
        ("CHAPTER THE THIRD", "Chapter the Third"),
        ("CHAPTER 2. MR. O’BRIEN’S DOG AND THE HMS TERN", "Chapter 2: Mr. O’Brien’s Dog and the HMS Tern"),
        ("CHAPTER 2. WHAT LOUIS XIV DID, AND WHAT I LIVED FOR", "Chapter 2: What Louis XIV Did, and What I Lived For"),
        ("Chapter 2. A Call from the FBI", "Chapter 2: A Call from the FBI"),
        ("Chapter 5[1]. The Hunt--Again *", "Chapter 5: The Hunt—Again"),
        ("Chapter 6: The Captain&amp;#39;s Papers", "Chapter 6: The Captain's Papers"),
        ("Chapter 7: Wait for It...", "Chapter 7: Wait for It..."),
        ("Chapter 8: 8 Bells", "Chapter 8: 8 Bells"),
    ] {
        assert_eq!(written(label), expected);
    }
}

#[test]
fn a_name_that_begins_like_a_number_is_still_a_name() {
    let names = [
        "One Summer Night",
        "I Go to Sea",
        "1984",
        "Mix and Match",
        "20,000 Steps",
        "Seize the Day",
        "Part of the Plan",
        "The Second Letter",
    ];
    let book = Epub::new().chapters(&names).read();
    assert_eq!(titles_of(&book), names);
    assert!(book.chapters.iter().all(|chapter| !chapter.numbered_only));
}

#[test]
fn only_a_bare_number_needs_its_opening_words() {
    let book = Epub::new().chapters(&["One", "Two", "Three: The Ferry"]).read();
    let flags: Vec<_> = book.chapters.iter().map(|chapter| (chapter.title.as_str(), chapter.numbered_only)).collect();
    assert_eq!(flags, [("Chapter One", true), ("Chapter Two", true), ("Three: The Ferry", false)]);
}

#[test]
fn the_page_supplies_the_name_or_number_that_the_contents_lack() {
    let expected = ["Chapter 1: The Ferry", "Chapter 2: Low Water", "Chapter 3: The Thaw"];
    for lists_names in [false, true] {
        let epub = expected.iter().fold(Epub::new(), |epub, title| {
            let (number, name) = title.split_once(": ").unwrap();
            epub.page(if lists_names { name } else { number }, &format!("<h2>{number}</h2><p>{name}</p>{}", story(3)))
        });
        assert_eq!(epub.titles(), expected);
    }
}

#[test]
fn a_chapter_s_first_line_is_not_its_name() {
    for line in ["“Who goes there?”", "It was raining.", "Nobody came!"] {
        let epub = (1..=3).fold(Epub::new(), |epub, number| {
            epub.page(&number.to_string(), &format!("<h2>{number}</h2><p>{line}</p>{}", story(3)))
        });
        assert_eq!(epub.titles(), ["Chapter 1", "Chapter 2", "Chapter 3"]);
    }
}

#[test]
fn a_part_is_named_only_where_numbering_restarts() {
    let book = |second_part| {
        Epub::new()
            .divider("Book I: Ebb")
            .chapters(&[">1", ">2"])
            .divider("Book II: Flood")
            .chapters(second_part)
            .read()
    };
    let running = book(&[">3", ">4"]);
    assert_eq!(titles_of(&running), ["Chapter 1", "Chapter 2", "Chapter 3", "Chapter 4"]);
    assert_eq!(running.chapters[2].part.as_deref(), Some("Book II: Flood"));
    assert_eq!(titles_of(&book(&[">1", ">2"]))[1..3], ["Book I · Chapter 2", "Book II · Chapter 1"]);
}

#[test]
fn parts_are_found_however_the_contents_show_them() {
    let two = ["Chapter 1", "Chapter 2"];
    let opening = |part| heading(part) + &heading("Chapter 1") + &story(3);
    for epub in [
        Epub::new().divider("PART 1").chapters(&two).divider("PART 2").chapters(&two),
        Epub::new().chapters(&["Part 1 Chapter 1", "Chapter 2", "Part 2 Chapter 1", "Chapter 2"]),
        Epub::new().chapters(&["Part 1, Chapter 1", "Part 1, Chapter 2", "Part 2, Chapter 1", "Part 2, Chapter 2"]),
        Epub::new().unlisted(&heading("Part 1")).chapters(&two).unlisted(&heading("Part 2")).chapters(&two),
        Epub::new()
            .page("Chapter 1", &opening("Part 1"))
            .chapters(&two[1..])
            .page("Chapter 1", &opening("Part 2"))
            .chapters(&two[1..]),
        Epub::new().chapters(&two).chapters(&two),
    ] {
        assert_eq!(
            epub.titles(),
            ["Part 1 · Chapter 1", "Part 1 · Chapter 2", "Part 2 · Chapter 1", "Part 2 · Chapter 2"]
        );
    }
    let named = Epub::new().divider("Ebb").chapters(&two).divider("Flood").chapters(&two).chapters(&["Epilogue"]);
    assert_eq!(named.titles()[1..], ["Ebb · Chapter 2", "Flood · Chapter 1", "Flood · Chapter 2", "Epilogue"]);
}

#[test]
fn chapters_named_after_a_character_stay_apart() {
    let book = Epub::new().chapters(&["MARIT", "TOBIAS", "Marit", "Hesper", "Marit (2)", "MARIT"]).read();
    assert_eq!(titles_of(&book), ["Marit (1)", "Tobias", "Marit (3)", "Hesper", "Marit (2)", "Marit (4)"]);
    assert!(book.chapters[0].numbered_only && !book.chapters[1].numbered_only);

    let without_the_first = book.select(&Selection { leave_out: vec![0], ..Selection::default() });
    assert_eq!(titles_of(&without_the_first), titles_of(&book)[1..]);
}

#[test]
fn a_volume_of_an_omnibus_is_titled_as_if_it_stood_alone() {
    let volume = |epub: Epub, name| {
        epub.divider(name).divider(">Part I").chapters(&[">>1", ">>2"]).divider(">Part II").chapters(&[">>1"])
    };
    let omnibus = volume(volume(Epub::new(), "The Ferry"), "The Salt Road").read();
    assert_eq!(omnibus.chapters[5].title, "The Salt Road, Part II · Chapter 1");

    let second = omnibus.select(&Selection { start: 3, end: None, leave_out: vec![4] });
    assert_eq!(titles_of(&second), ["Part I · Chapter 1", "Part II · Chapter 1"]);
    assert_eq!(second.chapters[1].part.as_deref(), Some("Part II"));
    assert_eq!(omnibus.select(&Selection::default()), omnibus);
}
