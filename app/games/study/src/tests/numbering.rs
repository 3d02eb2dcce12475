use super::*;
use crate::contents::read;
use crate::form::Placing;

fn titled(titles: &[&str]) -> Book {
    let chapters = titles.iter().map(|&title| Chapter { title: title.to_owned(), tasks: 60 });
    Book { chapters: chapters.collect(), ..kitchen() }
}

/// What task 9 of each row is called.
fn labels(book: &Book) -> String {
    book.numbered().map(|(chapter, _)| book.label(Task { chapter, number: 9 })).collect::<Vec<_>>().join(" ")
}

fn pasted(texts: &[&str]) -> Book {
    let mut form = Form::default();
    form.name = "Pasted".into();
    for text in texts {
        form.fill(read(text).unwrap(), Placing::AtTheEnd);
    }
    form.book().unwrap()
}

#[test]
fn a_task_is_called_by_the_number_that_its_title_starts_with() {
    let cases: [(&[&str], &str); 12] = [
        (&["3.1 Rates", "3.2 Limits", "3.10 Sums"], "3.1.9 3.2.9 3.10.9"),
        (&["A Preview", "0 Basics", "1 Sets", "Review", "2 Maps", "A Proofs"], "9 0.9 1.9 9 2.9 A.9"),
        (&["Chapter 4: Heat", "§ 5 Work", "Appendix B – Units"], "4.9 5.9 B.9"),
        (&["Preface", "I. Heat", "II. Work"], "9 I.9 II.9"),
        (&["Heat", "Work", "A. Units", "B. Tables"], "1.9 2.9 A.9 B.9"),
        (&["3-1 Rates", "3-2 Limits"], "3-1.9 3-2.9"),
        (&["0 Basics", "3.2 Limits", "A Proofs"], "0.9 3.2.9 A.9"),
        (&["0", "3.2", "A"], "0.9 3.2.9 A.9"),
        (&["3.1 2D motion", "3.2 100 ways to count"], "3.1.9 3.2.9"),
        (&["3.2 Limits"], "3.2.9"),
        (&["A Start", "E. coli", "3 Men", "1914 and after", "3D shapes", "I Robot"], "1.9 2.9 3.9 4.9 5.9 6.9"),
        (&["Heat", "Chapter 2", "Chapter 3", "Work"], "1.9 2.9 3.9 4.9"),
    ];
    for (titles, expected) in cases {
        assert_eq!(labels(&titled(titles)), expected, "{titles:?}");
    }
}

#[test]
fn printed_numbers_pass_through_files_and_links() {
    let book = pasted(&["No.\tTitle\tTasks\n0\tBasics\t9\n3.2\tLimits\t56\nA\tProofs\t9"]);
    assert_eq!(labels(&book), "0.9 3.2.9 A.9");
    assert_eq!(file::read(file::write(&book, Kind::Personal).as_bytes()).unwrap().book, book);
    assert_eq!(link::decode(&link::encode(&book).unwrap()), Ok(book));
}

#[test]
fn the_filter_takes_printed_numbers() {
    let numbering = Numbering::of(&titled(&["0 Basics", "3.1 A", "3.2 B", "Review", "3.10 C", "30.1 D", "A. Proofs"]));
    let rows = |text| ranges::read_printed(text, &numbering).map(Vec::from_iter).map_err(|error| error.to_string());
    assert_eq!(rows("3.1"), Ok(vec![2]));
    assert_eq!(rows("3"), Ok(vec![2, 3, 5]));
    assert_eq!(rows("a, 0"), Ok(vec![1, 7]));
    assert_eq!(rows("3.2 – 3.10"), Ok(vec![3, 4, 5]));
    assert_eq!(rows("30-"), Ok(vec![6, 7]));
    assert!(rows("2").unwrap_err().ends_with("Its numbers run from 0 to A."));
}

#[test]
fn front_matter_reviews_and_parts_leave_the_numbers_of_pasted_chapters_alone() {
    let text =
        "Preface ... ix\nPart I\nBasics\n1 Functions ... 20\nReview ... 9\nPart Two: Change\n2 Limits ... 12\nIndex";
    let book = pasted(&[text]);
    assert_eq!(book.titles(), ["Preface", "1 Functions", "Review", "2 Limits", "Index"]);
    assert_eq!(labels(&book), "9 1.9 9 2.9 9");
    let notes = read(text).unwrap().notes.join(" ");
    assert!(notes.contains("“Part I Basics” was left out") && notes.contains("“Part Two: Change” was left out"));
    assert_eq!(counts(&pasted(&["Part I, 4\nPart II, 5"])), [4, 5]);
}

#[test]
fn a_title_on_the_line_below_its_number_is_one_chapter() {
    for text in ["Chapter 1\nHeat ... 4\nChapter 2\nA Gas ... 5", "1\nHeat 4\n2\nA Gas 5"] {
        let book = pasted(&[text]);
        assert_eq!((book.titles(), counts(&book)), (vec!["Heat", "A Gas"], vec![4, 5]), "{text}");
    }
    assert_eq!(pasted(&["Chapter 1\nChapter 2\nIndex"]).chapters.len(), 3);
}

#[test]
fn a_year_at_the_end_of_a_title_is_no_count() {
    for title in ["The War of 1812", "Europe, 1914", "Revolt (1848)", "Peace - 1919"] {
        let book = pasted(&[&format!("Colonies 12\n{title}\nThe West 9")]);
        assert_eq!((book.titles()[1], counts(&book)), (title, vec![12, 0, 9]));
        assert_eq!(counts(&pasted(&[title])), [0]);
    }
    assert!(read("The War of 1812").unwrap().notes[0].contains("years"));
    let text = "The War of 1812, 7\nDrill\t1500\nMore drill ... 1812";
    assert_eq!(counts(&pasted(&[text])), [7, 1500, 1812]);
}

#[test]
fn rows_that_are_added_at_the_end_keep_their_numbers_and_so_do_the_others() {
    assert_eq!(labels(&pasted(&["1. Heat\n2. Work", "3.1 Gases\n3.2 Steam"])), "1.9 2.9 3.1.9 3.2.9");
    assert_eq!(labels(&pasted(&["Preface\n1. Heat\n2. Work", "3. Gases\n5. Steam"])), "9 1.9 2.9 3.9 5.9");
}

#[test]
fn a_column_that_is_left_out_is_named() {
    assert!(read("Title\tPage\tTasks\nA\t1\t5").unwrap().notes.contains(&"The column “Page” was left out.".to_owned()));
}

#[test]
fn a_column_of_numbers_is_read_as_a_spreadsheet_wrote_it() {
    for header in ["", "No.\tTitle\tTasks\n"] {
        for (one, next, expected) in [
            ("1.0", "2.0", "1.9 2.9"),
            ("１", "２", "1.9 2.9"),
            ("3.0", "3.1", "3.0.9 3.1.9"),
            ("1-1", "1-2", "1-1.9 1-2.9"),
        ] {
            assert_eq!(labels(&pasted(&[&format!("{header}{one}\tHeat\t9\n{next}\tWork\t9")])), expected, "{header}");
        }
    }
}
