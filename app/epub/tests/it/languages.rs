//! Titles, numbers and matter in French, German, Spanish, Russian and Japanese.

use crate::support::*;

struct Edition {
    language: &'static str,
    front: &'static [&'static str],
    /// A prologue, two parts of two chapters each, and an epilogue.
    story: [&'static str; 8],
    back: &'static [&'static str],
    /// What the second part's second chapter is called.
    title: &'static str,
}

const EDITIONS: [Edition; 5] = [
    Edition {
        language: "fr",
        front: &["Du même auteur", "Page de titre", "Dédicace", "Préface", "Avant-propos"],
        story: [
            "Prologue",
            "PREMIÈRE PARTIE",
            "Chapitre premier",
            "II",
            "DEUXIÈME PARTIE",
            "Chapitre premier",
            "II",
            "Épilogue",
        ],
        back: &["Remerciements", "Notes", "À propos de l’auteur", "Table des matières", "Extrait de La Route du sel"],
        title: "Deuxième partie · Chapitre II",
    },
    Edition {
        language: "de",
        front: &["Über das Buch", "Über die Autorin", "Impressum", "Widmung", "Was bisher geschah", "Vorwort"],
        story: [
            "Prolog",
            "Erster Teil",
            "Erstes Kapitel",
            "2. Kapitel",
            "Zweiter Teil",
            "Erstes Kapitel",
            "2. Kapitel",
            "Epilog",
        ],
        back: &["Nachwort", "Danksagung", "Anmerkungen", "Leseprobe"],
        title: "Zweiter Teil · 2. Kapitel",
    },
    Edition {
        language: "es-MX",
        front: &["Sinopsis", "Portadilla", "Créditos", "Dedicatoria", "Introducción"],
        story: ["Prólogo", "Libro primero", "Uno", "Dos", "Libro segundo", "Uno", "Dos", "Epílogo"],
        back: &["Agradecimientos", "Sobre la autora", "Notas", "Índice", "Otros títulos de la colección"],
        title: "Libro segundo · Capítulo Dos",
    },
    Edition {
        language: "ru",
        front: &["Аннотация", "Содержание", "Предисловие переводчика"],
        story: [
            "Пролог",
            "ЧАСТЬ ПЕРВАЯ",
            "Глава 1",
            "ГЛАВА ВТОРАЯ",
            "ЧАСТЬ ВТОРАЯ",
            "Глава 1",
            "ГЛАВА ВТОРАЯ",
            "Эпилог",
        ],
        back: &["Послесловие", "Примечания", "Об авторе", "Благодарности"],
        title: "Часть вторая · Глава вторая",
    },
    Edition {
        language: "ja",
        front: &["表紙", "目次", "主な登場人物", "これまでのあらすじ", "まえがき"],
        story: ["プロローグ", "第一部", "第一章　港", "第２章　霧", "第二部", "第一章　雪", "第２章　春", "終章"],
        back: &["訳者あとがき", "解説", "著者紹介", "奥付"],
        title: "第二部 · 第２章 春",
    },
];

#[test]
fn each_language_keeps_its_story_and_names_its_parts() {
    for Edition { language, front, story, back, title } in EDITIONS {
        let epub = Epub::in_language(language).matter(front).chapters(&story[..1]);
        let epub = epub.divider(story[1]).chapters(&story[2..4]).divider(story[4]).chapters(&story[5..]);
        let titles = epub.matter(back).titles();
        assert_eq!((titles.len(), titles[4].as_str(), titles[5].as_str()), (6, title, story[7]));
    }
}

#[test]
fn each_title_of_matter_is_known_on_its_own() {
    let names = ["Marit", "Tobias", "Hesper"];
    for Edition { language, front, back, .. } in EDITIONS {
        for label in front.iter().filter(|label| **label != "Créditos") {
            assert_eq!(Epub::in_language(language).matter(&[label]).chapters(&names).titles(), names);
        }
        for label in back {
            assert_eq!(Epub::in_language(language).chapters(&names).matter(&[label]).titles(), names);
        }
    }
}

/// A signpost continues the chapter before it only between two numbers that follow one another.
#[test]
fn spelled_numbers_are_counted() {
    for [first, second] in [
        ["Chapter Twenty-Nine", "Chapter Thirtieth"],
        ["Chapter Ninety Nine", "Chapter One Hundred"],
        ["Chapter One Hundred and Eleven", "Chapter CXII"],
        ["Chapitre vingt et un", "Chapitre vingt-deuxième"],
        ["Chapitre soixante-dix-neuf", "Chapitre quatre-vingts"],
        ["Einundzwanzigstes Kapitel", "Kapitel zweiundzwanzig"],
        ["Capítulo decimotercero", "Capítulo catorce"],
        ["Capítulo veintinueve", "Capítulo trigésimo"],
        ["Глава двадцать третья", "Глава ХХIV"],
        ["第十九章", "第二〇章"],
    ] {
        let body = story(2) + r#"<h3 id="sign">Stop</h3>"# + &story(2);
        let book = Epub::new().page(first, &body).entry("Stop", "#sign").chapters(&[second]).read();
        assert_eq!(passage_counts(&book), [4, 4], "{first}");
    }
}

#[test]
fn capitals_become_sentence_case_with_the_names_that_the_text_shows() {
    for (language, label, sentence, expected) in [
        (
            "fr",
            "I. LE RETOUR D’ÉLISE À PARIS",
            "Le retour d’Élise à Paris fut bref.",
            "Chapitre I: Le retour d’Élise à Paris",
        ),
        ("de", "1. DIE ALTE FÄHRE IM NEBEL", "Dort lag die alte Fähre.", "1. Die alte Fähre im Nebel"),
        ("ru", "ГЛАВА I. ПИСЬМО ИЗ МОСКВЫ", "Он вернулся из Москвы.", "Глава I: Письмо из Москвы"),
    ] {
        let epub = Epub::in_language(language).page(label, &format!("<p>{sentence}</p>{}", story(3)));
        assert_eq!(epub.chapters(&["2", "3"]).titles()[0], expected);
    }
}

#[test]
fn a_spanish_prologue_that_talks_of_the_book_is_a_preface() {
    let preface = "<p>El autor de esta novela pide paciencia al lector.</p>".to_owned() + &other(3);
    assert_eq!(Epub::in_language("es").page("Prólogo", &preface).chapters(&["1", "2", "3"]).titles().len(), 3);
}

#[test]
fn legacy_encodings_are_read_as_declared() {
    for (encoding, text) in [
        (encoding_rs::SHIFT_JIS, "港の朝は早い。"),
        (encoding_rs::EUC_JP, "港の朝は早い。"),
        (encoding_rs::WINDOWS_1251, "Паром ушёл на рассвете."),
        (encoding_rs::KOI8_R, "Паром ушёл на рассвете."),
        (encoding_rs::ISO_8859_15, "Un œuf à 2 €."),
    ] {
        let name = encoding.name();
        for declaration in [format!("<?xml version='1.0' encoding='{name}'?>"), format!(r#"<meta charset="{name}">"#)] {
            let page = declaration + &xhtml(&format!("<p>{text}</p>{}", story(2)));
            let book = Epub::new().raw("a.html", encoding.encode(&page).0).read();
            assert_eq!(paragraphs_of(&book)[0], text, "{name}");
        }
    }
}

#[test]
fn a_volume_is_named_in_its_book_s_language() {
    let names = [Some("de-AT"), Some("es"), Some("sw"), None].map(|code| oracle_epub::volume_name(code, 2));
    assert_eq!(names, ["Band 2", "Volumen 2", "Volume 2", "Volume 2"]);
}
