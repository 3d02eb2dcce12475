//! Where chapters start and end.

use crate::support::*;

const THREE: [&str; 3] = ["Chapter 1", "Chapter 2", "Chapter 3"];
const NAMED: [&str; 3] = ["The Ferry", "Low Water", "The Orchard Wall"];

/// Story under each title, which `markup` holds in place of `{}`.
fn under(markup: &str, titles: &[&str]) -> String {
    titles.iter().map(|title| markup.replace("{}", title) + &story(3)).collect()
}

#[test]
fn headings_stand_in_for_missing_contents_however_they_are_marked_up() {
    let styles = [
        "<h1>{}</h1>",
        "<p><b>{}</b></p>",
        r#"<div class="chapter-title">{}</div>"#,
        r#"<p style="text-align: center">{}</p>"#,
    ];
    for markup in styles {
        let book = Epub::new().unlisted(&under(markup, &NAMED)).read();
        assert_eq!(titles_of(&book), NAMED, "{markup}");
        assert!(book.warnings[0].contains("headings"));
    }
    for markup in ["<p>{}</p>", "<p>{}.</p>", r#"<h2><img src="a.png" alt="{}"/></h2>"#, "<br/><br/>{}<br/><br/>"] {
        assert_eq!(Epub::new().unlisted(&under(markup, &THREE)).titles(), THREE, "{markup}");
    }
    assert_eq!(Epub::new().unlisted(&under("<p>{}</p>", &["1", "2", "3"])).titles(), THREE);
}

#[test]
fn a_printed_list_of_chapters_starts_none() {
    let list: String = THREE.iter().map(|title| format!("<p>{title}</p>")).collect();
    assert_eq!(Epub::new().unlisted(&(list + &shop_talk(1) + &under("<p>{}</p>", &THREE))).titles(), THREE);
}

#[test]
fn contents_that_list_only_the_outside_of_a_book_are_too_thin() {
    let epub = Epub::new().matter(&["Copyright"]).page("Begin Reading", &under("<h2>{}</h2>", &NAMED));
    assert_eq!(epub.matter(&["About the Author"]).titles(), NAMED);

    let after_copyright = NAMED
        .iter()
        .fold(Epub::new().matter(&["Copyright"]), |epub, name| epub.unlisted(&under("<h2>{}</h2>", &[name])));
    assert_eq!(after_copyright.titles(), NAMED);
}

#[test]
fn contents_that_list_only_parts_are_filled_in() {
    let part = under("<h3>{}</h3>", &["I", "II"]);
    let titles = Epub::new().page("Part 1", &part).page("Part 2", &part).page("Part 3", &part).titles();
    assert_eq!(titles.len(), 6);
    assert_eq!(titles[2..4], ["Part 2 · Chapter I", "Part 2 · Chapter II"]);
}

#[test]
fn a_chapter_that_the_contents_skip_is_found() {
    let epub = Epub::new().chapters(&["1", "2"]).unlisted(&under("<h2>{}</h2>", &["3"])).chapters(&["4"]);
    let epub = epub.unlisted(&under("<h2>{}</h2>", &["Chapter 5"])).unlisted(&under("<h2>{}</h2>", &["Epilogue"]));
    assert_eq!(epub.titles(), ["Chapter 1", "Chapter 2", "Chapter 3", "Chapter 4", "Chapter 5", "Epilogue"]);

    let epub = Epub::new().unlisted(&under("<h2>{}</h2>", &["Prologue"])).chapters(&THREE);
    assert_eq!(epub.titles()[0], "Prologue");
}

#[test]
fn numbered_sections_inside_a_chapter_are_no_chapters() {
    let sections = under("<h3>{}</h3>", &["1", "2", "3", "4"]);
    for labels in [THREE, NAMED] {
        let book = labels.iter().fold(Epub::new(), |epub, label| epub.page(label, &sections)).read();
        assert_eq!((titles_of(&book), passage_counts(&book)), (labels.map(String::from).to_vec(), vec![12; 3]));
    }
}

#[test]
fn listed_subheadings_and_signposts_stay_in_their_chapter() {
    let signposted = story(2) + r#"<h3 id="sign">NO ENTRY</h3>"# + &story(2);
    for label in ["NO ENTRY", ">NO ENTRY"] {
        let book = Epub::new().page("Chapter 1", &signposted).entry(label, "#sign").chapters(&THREE[1..]).read();
        assert_eq!(passage_counts(&book), [4, 4, 4]);
    }
    let collection = Epub::new().divider("The Ferry").chapters(&[">I", ">II"]).chapters(&NAMED[1..]);
    assert_eq!(collection.titles(), NAMED);
}

#[test]
fn an_unnumbered_chapter_with_a_page_of_its_own_stays_apart() {
    let labels = ["Chapter 1", "The Letter", "Chapter 2", "Chapter 3"];
    assert_eq!(Epub::new().chapters(&labels).titles(), labels);
}

#[test]
fn a_number_and_a_name_listed_apart_are_one_chapter() {
    let expected = ["Chapter 1: The Ferry", "Chapter 2: Low Water", "Chapter 3: The Orchard Wall"];
    for (firsts, seconds) in [(THREE, NAMED), (NAMED, THREE)] {
        let epub = firsts.iter().zip(seconds).fold(Epub::new(), |epub, (first, second)| {
            epub.page(first, &format!(r#"<h2>{first}</h2><h3 id="b">{second}</h3>{}"#, story(3))).entry(second, "#b")
        });
        assert_eq!(epub.titles(), expected);
    }
}

#[test]
fn broken_links_fall_back_on_the_headings() {
    let epub = Epub::new().unlisted(&under("<h2>{}</h2>", &NAMED));
    for fragment in ["#gone", ""] {
        let book = NAMED.iter().fold(epub.clone(), |epub, name| epub.entry(name, fragment)).read();
        assert_eq!((titles_of(&book), passage_counts(&book)), (NAMED.map(String::from).to_vec(), vec![3; 3]));
    }
}

#[test]
fn contents_out_of_order_follow_the_text() {
    let body: String = (1..=3).map(|number| format!(r#"<div id="c{number}">{}</div>"#, story(number))).collect();
    let book = Epub::new().unlisted(&body).entry("3", "#c3").entry("1", "#c1").entry("2", "#c2").read();
    assert_eq!((titles_of(&book), passage_counts(&book)), (THREE.map(String::from).to_vec(), vec![1, 2, 3]));
}

#[test]
fn an_anchor_at_the_end_of_a_paragraph_belongs_to_the_next_chapter() {
    let chapter = |next| story(1) + &story(1).replace("</p>", &format!(r#"<a id="{next}"/></p>"#));
    let epub = Epub::new().page("1", &(chapter("b") + &chapter("c") + &story(2))).entry("2", "#b").entry("3", "#c");
    assert_eq!(passage_counts(&epub.read()), [2, 2, 2]);
}

#[test]
fn labels_that_name_files_or_pages_give_way_to_headings() {
    for labels in [
        ["Section0001", "Section0002", "Section0003"],
        ["The Twelfth Crate"; 3],
        ["Page 1", "Page 9", "Page 17"],
        [""; 3],
    ] {
        let epub = labels
            .iter()
            .zip(NAMED)
            .fold(Epub::new(), |epub, (label, name)| epub.page(label, &under("<h2>{}</h2>", &[name])));
        assert_eq!(epub.titles(), NAMED, "{labels:?}");
    }
}

#[test]
fn a_book_s_own_contents_page_names_chapters_whose_headings_are_pictures() {
    let links: String =
        (1..).zip(NAMED).map(|(page, name)| format!(r#"<p><a href="page{page}.xhtml">{name}</a></p>"#)).collect();
    let page = r#"<p><img src="title.png" alt=""/></p>"#.to_owned() + &story(3);
    assert_eq!(Epub::new().unlisted(&links).unlisted(&page).unlisted(&page).unlisted(&page).titles(), NAMED);
}

#[test]
fn with_nothing_else_each_file_is_a_chapter() {
    let book = Epub::new().unlisted(&story(3)).unlisted(&story(3)).unlisted(&story(3)).read();
    assert_eq!(titles_of(&book), ["Section 1", "Section 2", "Section 3"]);
    assert!(book.chapters[0].numbered_only && book.warnings[0].contains("each file"));

    let whole = Epub::new().unlisted(&story(9)).read();
    assert!(whole.chapters.len() == 1 && whole.warnings[0].contains("No chapters"));
}

#[test]
fn a_page_outside_the_reading_order_is_read_only_if_it_is_a_listed_chapter() {
    let epub = Epub::new().chapters(&THREE[..2]).not_linear().unlisted(&other(3)).not_linear().chapters(&THREE[2..]);
    assert_eq!(epub.matter(&["The Answers"]).not_linear().titles(), THREE);

    let all_outside = NAMED.iter().fold(Epub::new(), |epub, name| epub.chapters(&[name]).not_linear());
    assert_eq!(all_outside.titles(), NAMED);
}

#[test]
fn a_chapter_goes_on_after_an_unlisted_page_of_notes() {
    let epub = Epub::new().chapters(&THREE[..2]).unlisted(&(heading("Footnotes") + &other(2))).chapters(&THREE[2..]);
    assert_eq!(epub.titles(), THREE);
}
