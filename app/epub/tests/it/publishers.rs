//! What publishers put around a story.

use crate::support::*;

const THREE: [&str; 3] = ["Chapter 1", "Chapter 2", "Chapter 3"];
const NAMED: [&str; 4] = ["The Ferry", "Low Water", "The Orchard Wall", "A Borrowed Lantern"];

#[test]
fn the_usual_pages_are_left_out_around_numbered_and_named_chapters() {
    let front = [
        "Praise for The Twelfth Crate",
        "Also by Ann Author",
        "Title Page",
        "Copyright",
        "Dedication",
        "Maps",
        "The Story So Far",
        "Author’s Note",
        "Foreword by Another Hand",
        "Introduction",
    ];
    let back = [
        "Acknowledgements",
        "A Reader’s Guide",
        "Questions and Topics for Discussion",
        "About Ann Author",
        "A Conversation with Ann Author",
        "Glossary",
        "Index",
        "Notes",
        "More from the Harbour Press",
    ];
    for chapters in [&THREE[..], &NAMED] {
        assert_eq!(Epub::new().matter(&front).chapters(chapters).matter(&back).titles(), chapters);
        for label in front {
            assert_eq!(Epub::new().matter(&[label]).chapters(chapters).titles(), chapters);
        }
        for label in &back[..4] {
            assert_eq!(Epub::new().chapters(chapters).matter(&[label]).titles(), chapters);
        }
    }
}

#[test]
fn the_host_is_told_what_was_left_out_and_why() {
    let noted = story(2) + &format!(r#"<aside epub:type="footnote">{}</aside>"#, other(2));
    let book = Epub::new().matter(&["COPYRIGHT"]).chapters(&THREE).page("Chapter 4", &noted).read();
    let told: Vec<_> = book.left_out.iter().map(|it| (it.title.as_str(), it.reason.as_str())).collect();
    assert_eq!(told, [("Copyright", "copyright or imprint"), ("2 paragraphs among the chapters", "notes")]);
}

#[test]
fn chapters_that_are_named_like_other_matter_stay() {
    for names in [
        ["The Introduction", "Notes from a Cellar", "The Index Finger", "About Time"],
        ["The Ferry", "Introduction", "Low Water", "Praise the Rain"],
        ["The Ferry", "Low Water", "Notes", "The Thaw"],
        ["A Letter from Home", "Dedication", "Low Water", "A Conversation with the Dead"],
        ["Excerpt from the Log", "Low Water", "Extract from a Diary", "The End"],
        ["Cover of Darkness", "Maps", "Contents of a Drawer", "The Appendix"],
        ["1. Introduction", "2. Notes", "3. Index", "4. Preview"],
    ] {
        assert_eq!(Epub::new().chapters(&names).titles(), names);
    }
}

#[test]
fn prologues_interludes_and_epilogues_are_story() {
    let labels = ["Prologue", "Chapter 1", "Interlude", "Chapter 2", "Epilogue: The Thaw"];
    assert_eq!(Epub::new().matter(&["Copyright"]).chapters(&labels).matter(&["Glossary"]).titles(), labels);

    let typed = |kind: &str| format!(r#"<section epub:type="{kind}">{}</section>"#, story(3));
    let epub =
        Epub::new().page("Prologue", &typed("frontmatter")).chapters(&THREE).page("Epilogue", &typed("backmatter"));
    assert_eq!(epub.titles().len(), 5);
}

#[test]
fn an_unnumbered_opening_or_close_is_story_unless_it_talks_of_the_book() {
    let labels = ["Before the Flood", "Chapter 1", "Chapter 2", "Chapter 3", "Nine Winters Later"];
    assert_eq!(Epub::new().matter(&["Copyright"]).chapters(&labels).matter(&["Acknowledgments"]).titles(), labels);

    for chapters in [&THREE[..], &NAMED] {
        let epub = Epub::new().page("How It Began", &shop_talk(4)).chapters(chapters).page("Last Words", &shop_talk(4));
        assert_eq!(epub.titles(), chapters);
    }
}

#[test]
fn a_preview_is_left_out_however_it_is_listed() {
    let opening = heading("Chapter One") + &other(4);
    for chapters in [&THREE[..], &NAMED] {
        let book = || Epub::new().chapters(chapters);
        for epub in [
            book().divider("Read on for a taste of The Salt Road").matter(&["Prologue", "Chapter 1"]),
            book().divider("Excerpt from The Salt Road").matter(&[">Chapter 1", ">Chapter 2"]),
            book().divider("Sneak Peek").matter(&["The Caravan"]),
            book().page("The Salt Road: An Excerpt", &opening),
            book().matter(&["Acknowledgments"]).page("The Salt Road", &opening),
            book().matter(&["About the Author"]).divider("The Salt Road").matter(&["Chapter 1"]),
            book().unlisted(&heading("Turn the page for the next adventure")).unlisted(&opening),
            book().unlisted("<p>Keep reading for an excerpt from</p><p>THE SALT ROAD</p>").unlisted(&opening),
            book().raw("teaser.xhtml", xhtml(&other(4))),
        ] {
            assert_eq!(epub.titles(), chapters);
        }
    }
    assert_eq!(Epub::new().chapters(&THREE).page("The Salt Road", &opening).titles(), THREE);
}

#[test]
fn a_teaser_before_the_title_page_is_left_out() {
    assert_eq!(Epub::new().matter(&["She Never Looked Back", "Title Page"]).chapters(&THREE).titles(), THREE);
}

#[test]
fn pages_that_the_contents_omit_are_known_by_heading_name_markup_or_wording() {
    let legal = "<p>Copyright © 2020. All rights reserved.</p>".to_owned() + &other(1);
    let book = || Epub::new().unlisted(&shop_talk(1)).unlisted(&legal).chapters(&THREE);
    for epub in [
        book().unlisted(&(heading("About the Author") + &other(1))),
        book().unlisted(&(r#"<p class="bm-head">ACKNOWLEDGMENTS</p>"#.to_owned() + &other(2))),
        book().raw("9780000000002_ata_r1.xhtml", xhtml(&other(1))),
        book().unlisted(&format!(r#"<section role="doc-afterword">{}</section>"#, other(4))),
        book().unlisted(&legal),
        book().unlisted(&shop_talk(2)),
        book().unlisted(&story(2)).unlisted(&("<h4>Loved it?</h4>".to_owned() + &shop_talk(3))),
    ] {
        assert_eq!(epub.titles(), THREE);
    }
}

#[test]
fn the_guide_marks_a_page_whose_title_does_not() {
    let mut epub = Epub::new().matter(&["From the Shore"]).chapters(&THREE);
    epub.guide = r#"<reference type="preface" href="page0.xhtml"/>"#.into();
    assert_eq!(epub.titles(), THREE);
}

#[test]
fn all_that_follows_the_end_is_left_out() {
    let last = story(3) + "<p>THE END</p>" + &other(2);
    let epub = Epub::new().chapters(&THREE[..2]).page("Chapter 3", &last).matter(&["The Salt Road"]);
    assert_eq!(epub.titles(), THREE);
}

#[test]
fn each_story_of_a_collection_may_have_its_own_end_and_afterword() {
    let tale = story(4) + "<p>The End</p>";
    let epub = NAMED.iter().fold(Epub::new(), |epub, name| epub.page(name, &tale).matter(&["Afterword"]));
    assert_eq!(epub.titles(), NAMED);
}

#[test]
fn an_appendix_takes_its_sections_with_it() {
    let epub = Epub::new().chapters(&THREE).chapters(&["Chapter 4", "Chapter 5", "Chapter 6"]);
    let nested = epub.clone().divider("Appendices").matter(&[">I. The Kings", ">II. The Calendar"]);
    assert_eq!(nested.titles().len(), 6);
    assert_eq!(epub.matter(&["Appendix", "House of the Ferry", "House of the Mill"]).titles().len(), 6);
}

#[test]
fn an_omnibus_keeps_each_volume_and_drops_what_stands_between() {
    let volume = |epub: Epub, name| {
        let epub = epub.divider(name).matter(&[">Copyright", ">Synopsis"]);
        epub.chapters(&[">Prologue", ">Chapter 1", ">Chapter 2"]).matter(&[">Acknowledgments"])
    };
    let titles = volume(volume(Epub::new(), "The Ferry"), "The Salt Road").titles();
    assert_eq!(titles[..3], ["The Ferry · Prologue", "The Ferry · Chapter 1", "The Ferry · Chapter 2"]);
    assert_eq!(titles[3..], ["The Salt Road · Prologue", "The Salt Road · Chapter 1", "The Salt Road · Chapter 2"]);
}

#[test]
fn contents_that_number_every_entry_still_lose_their_matter() {
    let epub = Epub::new().matter(&["1. Copyright"]).chapters(&["2. Chapter 1", "3. Chapter 2", "4. Chapter 3"]);
    assert_eq!(epub.matter(&["5. About the Author"]).titles(), THREE);
}

#[test]
fn a_motto_under_a_part_s_title_is_no_chapter() {
    let epub = Epub::new().page("Part One", &other(1)).chapters(&[">Chapter 1", ">Chapter 2"]);
    assert_eq!(epub.page("Part Two", &other(1)).chapters(&[">Chapter 3"]).titles(), THREE);
}

#[test]
fn gutenberg_s_marks_work_without_its_markup() {
    let head = other(2) + "<p>*** START OF THE PROJECT GUTENBERG EBOOK THE TWELFTH CRATE ***</p>";
    let tail = "<p>*** END OF THE PROJECT GUTENBERG EBOOK THE TWELFTH CRATE ***</p>".to_owned() + &other(9);
    let body: String = NAMED.iter().map(|name| heading(name) + &story(3)).collect();
    assert_eq!(Epub::new().unlisted(&(head + &body + &tail)).titles(), NAMED);
}

#[test]
fn markup_that_calls_the_whole_book_front_matter_is_not_believed() {
    let page = format!(r#"<section epub:type="frontmatter preface">{}</section>"#, story(30));
    assert_eq!(NAMED.iter().fold(Epub::new(), |epub, name| epub.page(name, &page)).titles(), NAMED);
}
