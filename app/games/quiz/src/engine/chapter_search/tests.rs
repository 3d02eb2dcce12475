use super::*;

fn search(typed: &str) -> Vec<u32> {
    let chapter = |part: &str, title: &str, opening: Option<&str>| ChapterManifest {
        title: title.into(),
        part: Some(part.into()),
        opening: opening.map(Into::into),
        passages: 1,
    };
    let chapters = [
        chapter("Book II", "Book II · Chapter V", Some("The café was shut")),
        chapter("Book V", "Book V · Chapter II", Some("Nobody came")),
        chapter("Book V", "XIV: The Miller’s Civil War", None),
        chapter("Epilogue", "Chapter 140", None),
    ];
    search_chapters(&chapters, typed)
}

#[test]
fn nothing_typed_lists_every_chapter() {
    assert_eq!(search(" · "), [0, 1, 2, 3]);
}

#[test]
fn words_match_parts_titles_and_openings_whatever_their_case_and_accents() {
    assert_eq!(search("CAFE"), [0]);
    assert_eq!(search("war miller's"), [2]);
    assert_eq!(search("epil"), [3]);
    assert_eq!(search("body"), [1]);
    assert_eq!(search("dragon"), [0; 0]);
}

#[test]
fn digits_find_unnumbered_chapters_by_their_place() {
    let chapters = ["Dawn", "Noon", "Dusk"].map(|title| ChapterManifest {
        title: title.into(),
        part: None,
        opening: None,
        passages: 1,
    });
    assert_eq!(search_chapters(&chapters, "2"), [1]);
}

#[test]
fn digits_find_roman_numerals_in_order() {
    assert_eq!(search("14"), [2]);
    assert_eq!(search("2 5"), [0]);
    assert_eq!(search("5 2"), [1]);
    assert_eq!(search("1"), [2, 3]);
}

fn chapter(part: &str, name: &str) -> ChapterManifest {
    let part = Some(part.to_owned()).filter(|part| !part.is_empty());
    ChapterManifest { title: name.into(), part, opening: Some("I saw a violet".into()), passages: 1 }
}

/// Each of the parts, with each of the names.
fn book(parts: &[&str], names: &[&str]) -> Vec<ChapterManifest> {
    parts.iter().flat_map(|part| names.iter().map(|name| chapter(part, name))).collect()
}

fn found(chapters: &[ChapterManifest], typed: &str) -> Vec<String> {
    let found = search_chapters(chapters, typed).into_iter().map(|index| &chapters[index as usize]);
    found.map(|it| format!("{} / {}", it.part.as_deref().unwrap_or_default(), it.title)).collect()
}

fn three_levels() -> Vec<ChapterManifest> {
    book(
        &["Book I · Part I", "Book I · Part II", "Book II · Part I", "Book II · Part V", "Book III · Part II"],
        &["Chapter I", "Chapter II", "Chapter V", "Chapter VI", "Chapter XXV"],
    )
}

#[test]
fn the_last_number_is_the_chapter_and_the_first_the_outermost_part() {
    let chapters = three_levels();
    for typed in ["2 5", "II V", "two five", "2.5", "2 1 5"] {
        assert_eq!(found(&chapters, typed)[0], "Book II · Part I / Chapter V", "{typed}");
    }
    assert_eq!(found(&chapters, "V")[0], "Book I · Part I / Chapter V");
    assert_eq!(found(&chapters, "twenty-five").len(), 5);
    assert_eq!(found(&chapters, "Xxv"), found(&chapters, "25"));
}

#[test]
fn a_number_beside_a_parts_word_is_that_parts_number() {
    let chapters = three_levels();
    for typed in ["Book II Part I Chapter V", "chapter 5 part 1 book 2", "b 2 p 1 5", "second book, first part, ch. 5"]
    {
        assert_eq!(found(&chapters, typed), ["Book II · Part I / Chapter V"], "{typed}");
    }
    assert_eq!(found(&chapters, "book 3 part 2").len(), 5);
    assert_eq!(found(&chapters, "book 2 part 2"), [""; 0]);
    assert_eq!(found(&chapters, "3 chapter 2"), ["Book III · Part II / Chapter II"]);
}

#[test]
fn a_volume_and_a_book_are_not_swapped() {
    let chapters = book(&["Volume III · Book II", "Volume II · Book III"], &["Chapter I"]);
    assert_eq!(found(&chapters, "volume 2 book 3"), ["Volume II · Book III / Chapter I"]);
}

#[test]
fn numbers_in_words_are_numbers_in_other_languages_too() {
    for (parts, names, typed) in [
        (
            ["Book the First: Dawn", "Book the Second: Dusk"],
            ["Chapter IV", "Chapter V"],
            "book the second chapter five",
        ),
        (["Première partie", "Deuxième partie"], ["Chapitre quatre", "Chapitre cinq"], "deuxieme partie 5"),
        (["Том первый", "Том второй"], ["Глава четвёртая", "Глава пятая"], "том 2 глава V"),
        (["第一部", "第二部"], ["第四章", "第五章"], "第2部第5章"),
    ] {
        let chapters = book(&parts, &names);
        assert_eq!([typed, "2 5"].map(|typed| search_chapters(&chapters, typed)), [[3], [3]], "{typed}");
    }
}

#[test]
fn a_parts_name_lists_its_chapters_in_reading_order() {
    let chapters = book(&["Book the First", "Book the Second"], &["Chapter I: Dawn", "Chapter II: The Book"]);
    assert_eq!(search_chapters(&chapters, "book the second"), [2, 3]);
}

#[test]
fn a_number_in_a_title_is_found_but_counts_no_chapter() {
    let chapters = book(&["Book I"], &["Chapter I: The Night Mail", "Chapter II: One Night", "Chapter III: Two Oaths"]);
    assert_eq!(search_chapters(&chapters, "one night")[0], 1);
    assert_eq!(search_chapters(&chapters, "two"), [1, 2]);
    assert_eq!(search_chapters(&chapters, "2 oaths"), [2]);

    let tales = book(&[""], &["The Second Stain", "The Mill", "The Five Orange Pips"]);
    assert_eq!(search_chapters(&tales, "1"), [0]);
    assert_eq!(search_chapters(&tales, "3"), [2]);
    assert_eq!(search_chapters(&tales, "5 orange"), [2]);
}

#[test]
fn a_title_comes_before_a_part_and_a_part_before_opening_words() {
    let chapters = [chapter("", "Dawn"), chapter("Violet", "Noon"), chapter("", "Violets"), chapter("", "A Violet")];
    assert_eq!(search_chapters(&chapters, "violet"), [3, 2, 1, 0]);
    // On the way to a word, what was typed may look like a number that the book lacks.
    assert_eq!(search_chapters(&chapters, "vi"), [2, 3, 1, 0]);
}
