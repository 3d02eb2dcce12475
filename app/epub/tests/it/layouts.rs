//! Other books of the kinds in `tests/layouts`, in other words, markup and languages.

use oracle_epub::{Fate, Reason};

use crate::support::*;

const THREE: [&str; 3] = ["Chapter 1", "Chapter 2", "Chapter 3"];
const NAMED: [&str; 5] = ["The Ferry", "Low Water", "The Orchard Wall", "A Borrowed Lantern", "The Thaw"];

fn headed(epub: Epub, labels: &[&str]) -> Epub {
    labels.iter().fold(epub, |epub, label| epub.page(label, &(heading(label.trim_start_matches('>')) + &story(4))))
}

#[test]
fn a_numbered_chapter_keeps_its_listed_subheadings_however_little_comes_before_them() {
    for (labels, opening) in [
        (["Ebb", "Flood", "Slack"], 1),
        (["I. Ebb", "II. Flood", "III. Slack"], 0),
        (["1. Ebb", "2. Flood", "3. Slack"], 1),
    ] {
        let body = story(opening) + r#"<h3 id="a">Dawn</h3>"# + &story(8) + r#"<h3 id="b">Dusk</h3>"# + &story(8);
        let epub =
            labels.iter().fold(Epub::new(), |epub, it| epub.page(it, &body).entry(">Dawn", "#a").entry(">Dusk", "#b"));
        assert_eq!(passage_counts(&epub.read()), [16 + opening; 3]);
    }
}

#[test]
fn links_that_have_slipped_give_way_to_the_headings() {
    for (pages, entries) in [
        (["Prologue", "The Ferry", "Low Water", "The Thaw"], ["The Ferry", "Low Water", "The Thaw", "Epilogue"]),
        (["The Ferry", "Low Water", "The Thaw", "Geese"], ["The Ferry", "The Thaw", "Low Water", "Geese"]),
        (["Глава 1", "Глава 2", "Глава 3", "Глава 4"], ["Глава 1", "Глава 3", "Глава 4", "Глава 5"]),
    ] {
        let page = |epub: Epub, (title, entry): (&&str, &str)| epub.page(entry, &(heading(title) + &story(4)));
        let book = pages.iter().zip(entries).fold(Epub::new(), page).read();
        assert_eq!(titles_of(&book), pages);
        assert!(book.warnings[0].contains("other chapters"), "{:?}", book.warnings);
    }
}

#[test]
fn a_chapter_that_spells_out_no_number_is_still_a_chapter() {
    for titles in [
        ["Chapitre I", "Chapitre II", "Chapitre dernier"],
        ["Erstes Kapitel", "Zweites Kapitel", "Letztes Kapitel"],
        ["Глава 1", "Глава 2", "Глава последняя"],
        ["Capitolo diciannove", "Capitolo venti", "Capitolo ventuno"],
        ["第一章", "第二章", "最終章"],
    ] {
        for markup in ["<p>{}</p>", "<p><b>{}</b></p>", "<h3>{}</h3>"] {
            let body: String = titles.iter().map(|title| markup.replace("{}", title) + &story(3)).collect();
            assert_eq!(Epub::new().unlisted(&body).titles(), titles, "{markup}");
        }
    }
}

#[test]
fn plain_headings_are_found_in_any_language_by_their_counting() {
    for titles in [
        ["الفصل الأول", "الفصل الثاني", "الفصل الثالث"],
        ["บทที่ ๑", "บทที่ ๒", "บทที่ ๓"],
        ["Chương 1", "Chương 2", "Chương 3"],
        ["Κεφάλαιο πρώτο", "Κεφάλαιο δεύτερο", "Κεφάλαιο τρίτο"],
        ["Birinci Bölüm", "İkinci Bölüm", "Üçüncü Bölüm"],
        ["1. fejezet", "2. fejezet", "3. fejezet"],
        ["অধ্যায় ১", "অধ্যায় ২", "অধ্যায় ৩"],
        ["제 1 장 항구", "제 2 장 안개", "제 3 장 봄"],
        ["第一节 渡口", "第二节 盐烟", "第三节 石桥"],
        ["第1話 港", "第2話 霧", "第3話 春"],
        ["Pennod 1", "Pennod 2", "Pennod 3"],
        ["1. The Ferry", "2. Low Water", "3. The Thaw"],
    ] {
        let body: String = titles.iter().map(|title| format!("<p>{title}</p>{}", story(3))).collect();
        assert_eq!(Epub::in_language("und").unlisted(&format!("<p>The Twelfth Crate</p>{body}")).titles(), titles);
    }
}

#[test]
fn matter_is_known_in_the_languages_of_europe_and_asia() {
    for (front, back) in [
        ("Prefácio", "Agradecimentos"),
        ("Voorwoord", "Dankwoord"),
        ("PRZEDMOWA", "Posłowie"),
        ("Förord", "Om författaren"),
        ("Předmluva", "Poděkování"),
        ("ÖNSÖZ", "YAZAR HAKKINDA"),
        ("ΕΙΣΑΓΩΓΗ", "ΕΥΧΑΡΙΣΤΙΕΣ"),
        ("Передмова", "Про автора"),
        ("内容简介", "后 记"),
        ("머리말", "작가의 말"),
        ("प्रस्तावना", "लेखक परिचय"),
        ("مقدمة", "شكر وتقدير"),
        ("Lời nói đầu", "Lời cảm ơn"),
    ] {
        for chapters in [&THREE[..], &NAMED] {
            assert_eq!(Epub::new().matter(&[front]).chapters(chapters).matter(&[back]).titles(), chapters);
        }
    }
}

#[test]
fn contents_that_list_only_volumes_are_filled_in_from_files_or_headings() {
    let volumes = ["Llanw", "Trai", "Distyll"];
    let in_files = volumes.iter().fold(Epub::new(), |epub, volume| {
        let names = NAMED[..3].iter().map(|name| format!(r#"<p class="x1">{name}</p>{}"#, story(3)));
        names.fold(epub.divider(volume), |epub, page| epub.unlisted(&page))
    });
    assert_eq!(in_files.titles()[4], "Trai · Low Water");

    let chapters: String =
        (1..).zip(&NAMED[..3]).map(|(n, name)| format!("<h3>{n}. {name}</h3>{}", story(3))).collect();
    let in_one = volumes.iter().fold(Epub::new(), |epub, volume| epub.page(volume, &(heading(volume) + &chapters)));
    assert_eq!(in_one.titles()[4], "Trai · 2. Low Water");

    let chapters: String = (1..=3).map(|number| format!("<h3>Pennod {number}</h3>{}", story(3))).collect();
    let counted = volumes.iter().fold(Epub::new(), |epub, volume| epub.page(volume, &(heading(volume) + &chapters)));
    assert_eq!(counted.titles()[4], "Trai · Pennod 2");
}

#[test]
fn one_label_for_every_entry_gives_way_to_the_headings() {
    let epub = NAMED.iter().fold(Epub::new(), |epub, name| epub.page("Tekst", &(heading(name) + &story(3))));
    assert_eq!(epub.titles(), NAMED);
    let one_voice = headed(Epub::new(), &["Marit", "Marit", "Marit", "Marit", "Tobias"]);
    assert_eq!(one_voice.titles()[3..], ["Marit (4)", "Tobias"]);
}

#[test]
fn listed_scene_breaks_stay_in_their_chapter() {
    for label in ["* * *", "⁂", "The ferry left at dawn with nobody", "The ferry le...", ">The ferry left at…"] {
        let epub = NAMED.iter().fold(Epub::new(), |epub, name| headed(epub, &[name]).page(label, &story(2)));
        assert_eq!(passage_counts(&epub.read()), [6; 5], "{label}");
    }
    for label in ["Untitled", "Section 7", "index_split_003"] {
        let epub = THREE.iter().fold(Epub::new(), |epub, name| headed(epub, &[name]).page(label, &story(2)));
        assert_eq!(passage_counts(&epub.read()), [6; 3], "{label}");
    }
}

#[test]
fn a_scene_s_title_names_its_act() {
    for [first, second, one, two] in [
        ["Acte I", "Acte II", "Scène première", "Scène II"],
        ["Erster Aufzug", "Zweiter Aufzug", "Erster Auftritt", "Zweiter Auftritt"],
        ["Act I", "Act II", "Golygfa 1. Yr Afon", "Golygfa 2. Y Bont"],
        ["第一幕", "第二幕", "第一場", "第二場"],
    ] {
        let epub = Epub::new().divider(first).chapters(&[one, two]).divider(second).chapters(&[one, two]);
        assert_eq!(epub.titles()[3], format!("{second} · {two}"));
    }
}

#[test]
fn dates_number_words_and_half_numbers_stay_as_they_are_written() {
    for titles in [
        ["30. April", "1. Mai", "2. Mai", "1. Juni"],
        ["1 de mayo", "2 de junio", "3 de julio", "1 de agosto"],
        ["One Fine Day", "Geese", "Two Cats", "Smoke"],
        ["1 Mehefin", "2 Mehefin", "3 Mehefin", "1 Awst"],
        ["Chapter 1", "Chapter 1.5: Geese", "Chapter 2", "Chapter 2½"],
        ["Kapitel 1", "Kapitel 1,5", "Kapitel 2", "Kapitel 2a"],
        ["1. Ebb", "1.5 Geese", "2. Flood", "3. Slack"],
        ["第1章", "第1.5章 港", "第2章", "第3章"],
    ] {
        assert_eq!(headed(Epub::new(), &titles).titles(), titles);
    }
}

#[test]
fn the_page_shows_how_a_garbled_label_is_spelled() {
    for (label, markup, title) in [
        (
            "C HAPTER O NE: A L ONG D AY",
            "<h2>C<small>HAPTER</small> O<small>NE</small></h2><h3>A LONG DAY</h3>",
            "Chapter One: A Long Day",
        ),
        ("Chapter 1The Ferry", "<h2><span>Chapter 1</span><span>The Ferry</span></h2>", "Chapter 1: The Ferry"),
        ("IThe Ferry", r#"<h2><b style="display:block">I</b>The Ferry</h2>"#, "Chapter I: The Ferry"),
    ] {
        assert_eq!(Epub::new().page(label, &(markup.to_owned() + &story(3))).chapters(&THREE[1..]).titles()[0], title);
    }
}

#[test]
fn each_volume_of_a_box_set_loses_its_own_extras() {
    let extras: [fn(Epub) -> Epub; 4] = [
        |epub| epub.divider(">Anhang").matter(&[">Das Haus Orrel", ">Das Haus Quill"]),
        |epub| epub.matter(&[">Appendix", ">The Kings"]),
        |epub| epub.matter(&[">About the Author", ">The Salt Road"]),
        |epub| epub.divider(">Read on for a taste of the next book").matter(&[">The Caravan"]),
    ];
    for extras in extras {
        let chapters = [">Marit", ">Tobias", ">Hesper", ">Ansel", ">Pim"];
        let volume = |epub: Epub, name: &&str| extras(epub.divider(name).chapters(&chapters));
        let set = ["Ebb", "Flood", "Slack", "Neap", "Spring", "Bore"].iter().fold(Epub::new(), volume);
        assert_eq!(set.titles().len(), 30);
    }
}

#[test]
fn a_preview_is_known_by_the_lines_that_announce_it() {
    for lead_in in [
        "<p>Marit returns in</p><h2>The Salt Road</h2>",
        "<h2>Die Salzstraße</h2><p>Der nächste Band erscheint im Herbst.</p>",
        "<h2>La Route du sel</h2><p>Bientôt en librairie</p>",
    ] {
        for chapters in [&THREE[..], &NAMED] {
            let epub = Epub::new().chapters(chapters).page("The Salt Road", &(lead_in.to_owned() + &other(4)));
            assert_eq!(epub.titles(), chapters);
        }
    }
    let spoken = "<p>“Is it on sale, or available now?”</p>".to_owned() + &story(4);
    assert_eq!(Epub::new().chapters(&NAMED).page("The Market", &spoken).titles().len(), 6);
}

#[test]
fn a_dedication_and_numbered_prefaces_are_left_out() {
    assert_eq!(Epub::new().page("Für meine Tanten", &other(1)).chapters(&NAMED).titles(), NAMED);
    assert_eq!(Epub::new().chapters(&["To the Islands"]).chapters(&NAMED).titles().len(), 6);

    let prefaces = Epub::new().divider("Two Letters").page("I", &shop_talk(1)).page("II", &shop_talk(1));
    assert_eq!(prefaces.chapters(&THREE).titles(), THREE);
}

#[test]
fn story_is_kept_on_a_weak_sign() {
    for end in ["END OF TRANSMISSION", "FIN DE L’ENREGISTREMENT", "THE END"] {
        let last = format!("{}<p>{end}</p>{}", story(1), story(4));
        let book = Epub::new().chapters(&THREE[..2]).page("Chapter 3", &last).read();
        assert_eq!(book.warnings.iter().any(|it| it.contains("goes on after")), end == "THE END");
    }
    let noted = |name: &&str| heading(name) + &heading("Author’s Note") + &story(3);
    assert_eq!(NAMED.iter().fold(Epub::new(), |epub, name| epub.page(name, &noted(name))).titles(), NAMED);
    for last in ["尾声", "에필로그", "番外一", "Epiloog", "Spring"] {
        let epub = THREE.iter().fold(Epub::new(), |epub, label| epub.page(label, &story(30)));
        assert_eq!(epub.page(last, &story(1)).titles()[3], last);
    }
    let mut epub =
        Epub::new().chapters(&THREE).page("Afterwards", &("<p>She walked to Stone Bridge.</p>".to_owned() + &story(2)));
    epub.metadata = epub.metadata.replace("Ann Author", "Ann Stone");
    assert_eq!(epub.titles().len(), 4);
}

#[test]
fn a_section_in_doubt_is_kept_with_a_warning() {
    let book = Epub::new().chapters(&["A Letter from Home"]).chapters(&NAMED).read();
    assert_eq!(book.warnings, ["“A Letter from Home” is kept as a chapter, though it may not be story."]);
}

#[test]
fn each_section_is_explained_and_those_left_out_keep_their_text() {
    let signposted = story(2) + r#"<h3 id="sign">No Entry</h3>"# + &story(2);
    let epub = Epub::new().matter(&["Foreword"]).chapters(&["Prologue"]).divider("Part One");
    let epub = epub.page(">Chapter 1", &signposted).entry(">No Entry", "#sign").chapters(&[">Chapter 2"]);
    let read =
        oracle_epub::open_uncorrected(std::io::Cursor::new(epub.page("Last Words", &shop_talk(3)).bytes())).unwrap();
    let told: Vec<_> = read.explanations.iter().map(|it| (it.title.as_str(), it.fate, it.reason)).collect();
    assert_eq!(
        told,
        [
            ("Foreword", Fate::LeftOut("preface or introduction"), Reason::Named),
            ("Prologue", Fate::Starts(0), Reason::TitledAsStory),
            ("Part One", Fate::Title, Reason::NoProse),
            ("Chapter 1", Fate::Starts(1), Reason::Numbered),
            ("No Entry", Fate::Continues(1), Reason::Signpost),
            ("Chapter 2", Fate::Starts(2), Reason::Numbered),
            ("Last Words", Fate::LeftOut("stands after the story"), Reason::TalksOfTheBook),
        ]
    );
    let asides: Vec<_> = read.asides.iter().map(|it| (it.title.as_str(), it.blocks.len())).collect();
    assert_eq!(asides, [("Foreword", 4), ("Last Words", 3)]);
}

#[test]
fn a_page_that_is_no_text_is_read_through_its_fallback_or_warned_of() {
    let book = |item: &str, page: String| {
        let mut files =
            Epub::new().chapters(&THREE[..1]).raw("b.x", page).entry("Chapter 2", "").chapters(&THREE[2..]).files();
        let opf = String::from_utf8(files[1].1.clone()).unwrap();
        let fallback = r#"<item id="f" href="f.xhtml" media-type="application/xhtml+xml"/><item id="i1""#;
        files[1].1 = opf
            .replace(r#"b.x" media-type="application/xhtml+xml""#, item)
            .replace(r#"<item id="i1""#, fallback)
            .into();
        files.push(("OPS/f.xhtml".into(), xhtml(&story(2)).into()));
        let book = oracle_epub::read(&zip(&files)).unwrap();
        (passage_counts(&book), book.warnings.concat())
    };
    for kind in ["image/png", "application/pdf", "application/x-other"] {
        assert_eq!(
            book(&format!(r#"b.x" media-type="{kind}" fallback="f""#), "\0\0".into()),
            (vec![4, 2, 4], "".into())
        );
    }
    for item in [r#"b.x" media-type="application/pdf""#, r#"b.x" media-type="image/png" fallback="i1""#] {
        assert_eq!(
            book(item, "\0\0".into()),
            (vec![4, 4], "The page OPS/b.x is not text, so it can't be read.".into())
        );
    }
    let drawing = |inside: &str| book(r#"b.x" media-type="image/svg+xml""#, format!("<svg>{inside}</svg>"));
    assert_eq!(drawing(&story(1).replace("p>", "text>")), (vec![4, 1, 4], "".into()));
    assert_eq!(drawing("<path/>"), (vec![4, 4], "The page OPS/b.x is not text, so it can't be read.".into()));
}

#[test]
fn a_book_of_short_chinese_japanese_or_korean_paragraphs_is_asked_from_fifty_characters() {
    let book = |sentence: &str, long_ones: usize| {
        let paragraph = |count| format!("<p>{}</p>", sentence.repeat(count));
        let page = paragraph(6).repeat(4) + &paragraph(4) + &paragraph(13).repeat(long_ones);
        oracle_epub::read(&THREE.iter().fold(Epub::new(), |epub, label| epub.page(label, &page)).bytes())
    };
    for sentence in ["天还没亮船就开走了。", "夜明け前に船は出た。", "배는 새벽에 갔다."] {
        assert_eq!([0, 2, 3].map(|long| *book(sentence, long).unwrap().passage_length().start()), [50, 50, 120]);
    }
    assert!(book("It sailed.", 0).is_err());
}
