use oracle_epub::Selection;

use super::*;

const TITLES: [&str; 5] = ["Prologue", "Book I · Chapter 1", "Book I · Chapter 2", "Book II · Chapter 1", "The End"];

fn mistakes(text: &str) -> Vec<String> {
    SeriesToml::parse(text).mistakes.iter().map(|mistake| mistake.with_line().to_string()).collect()
}

/// What these `[[book]]` bodies make of one file.
fn cut(entries: &[&str]) -> (Vec<Option<Selection>>, Vec<String>) {
    let text: String = entries.iter().map(|body| format!("[[book]]\nfile = 'a.epub'\n{body}\n")).collect();
    let cuts: Vec<Cut> = SeriesToml::parse(&text).books.iter().map(Cut::from).collect();
    let resolved = resolve(&cuts, &ChapterNames::new(TITLES), &[]);
    let messages = resolved.iter().flat_map(|cut| &cut.mistakes).map(|(_, message)| message.to_string()).collect();
    (resolved.into_iter().map(|cut| cut.selection).collect(), messages)
}

fn selection(start: u32, end: Option<u32>, leave_out: &[u32]) -> Option<Selection> {
    Some(Selection { start, end, leave_out: leave_out.to_vec() })
}

#[test]
fn every_setting_is_read() {
    let parsed = SeriesToml::parse(
        "name = 'Rings'\n[[book]]\nfile = 'a.epub'\ntitle = 'One'\nstarts-at = 2\nleave_out = [\n'Notes', 7]",
    );
    let entry = BookEntry {
        file: Lined { line: 3, value: "a.epub".into() },
        title: Some("One".into()),
        starts_at: Some(Lined { line: 5, value: ChapterName::Number(2) }),
        leave_out: vec![
            Lined { line: 7, value: ChapterName::Title("Notes".into()) },
            Lined { line: 7, value: ChapterName::Number(7) },
        ],
    };
    assert_eq!(parsed, SeriesToml { name: Some("Rings".into()), books: vec![entry], ..SeriesToml::default() });
}

#[test]
fn each_mistake_has_its_line_and_the_rest_still_counts() {
    let text = "name = 'Rings'\ncolour = 'red'\n[[book]]\ntitle = 'No file'\n[[book]]\nfile = 'a.epub'\ntitle = 3\n\
                leave_out = [0, 'Notes']\nname = 'Misplaced'";
    let parsed = SeriesToml::parse(text);
    assert_eq!(parsed.mistakes.iter().map(|mistake| mistake.line).collect::<Vec<_>>(), [2, 3, 7, 8, 9]);
    assert_eq!(parsed.name.as_deref(), Some("Rings"));
    assert_eq!(parsed.books.len(), 1);
    assert_eq!(parsed.books[0].leave_out.len(), 1);
}

#[test]
fn broken_syntax_names_its_line_and_the_cure() {
    let curly = mistakes("# Rings\nname = “Rings”");
    assert!(curly[0].starts_with("Line 2: ") && curly[0].contains("straight quotes"), "{curly:?}");
    let single = mistakes("[book]\nfile = 'a'\n[book]\nfile = 'b'");
    assert!(single[0].starts_with("Line 3: ") && single[0].contains("double brackets"), "{single:?}");
}

#[test]
fn an_omnibus_splits_where_each_book_starts() {
    let (selections, messages) = cut(&["starts_at = 'book ii chapter 1'", "leave_out = 'Prologue'"]);
    assert_eq!(selections, [selection(3, None, &[]), selection(0, Some(3), &[0])]);
    assert_eq!(messages, [""; 0]);
}

#[test]
fn a_few_words_name_a_chapter_unless_two_have_them() {
    let (selections, messages) = cut(&["leave_out = ['Chapter 2', 'Chapter 1', 5]"]);
    assert_eq!(selections, [selection(0, None, &[2, 4])]);
    assert_eq!(
        messages,
        ["“Chapter 1” fits both “Book I · Chapter 1” and “Book II · Chapter 1”. Give the whole title."]
    );
}

#[test]
fn a_misspelt_start_loses_no_chapter() {
    let (selections, messages) = cut(&["starts_at = 'Prolog'", "starts_at = 4", "starts_at = 6"]);
    assert_eq!(selections, [selection(0, Some(3), &[]), selection(3, None, &[]), None]);
    assert_eq!(messages.len(), 2);
}

#[test]
fn a_file_listed_twice_stays_one_book() {
    let (selections, messages) = cut(&["", ""]);
    assert_eq!(selections, [selection(0, None, &[]), None]);
    assert!(messages[0].contains("listed twice"));
}

#[test]
fn leaving_out_everything_is_refused() {
    let (selections, messages) = cut(&["leave_out = [1, 2, 3, 4, 5]"]);
    assert_eq!(selections, [selection(0, None, &[])]);
    assert!(messages[0].contains("every chapter"));
}

#[test]
fn what_comes_along_when_lines_are_pasted_is_named() {
    for (text, cure) in
        [("[[ban]]\nfile\u{a0}= 'a'", "no-break space"), ("```toml\nname = 'A'\n```", "Remove the lines")]
    {
        let mistakes = SeriesToml::parse(text).mistakes;
        assert!(mistakes[0].message.to_string().contains(cure), "{mistakes:?}");
    }
}
