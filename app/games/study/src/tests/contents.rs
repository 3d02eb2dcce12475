use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::contents::{Contents, ContentsError, read};

/// Each row as `title=count`.
fn rows(text: &str) -> Vec<String> {
    let entries = read(text).unwrap().entries.into_iter();
    entries.map(|entry| format!("{}={}", entry.title, entry.count.unwrap_or_default())).collect()
}

fn notes(text: &str) -> String {
    read(text).unwrap().notes.join(" ")
}

#[test]
fn one_table_reads_the_same_however_it_is_written() {
    let spellings = [
        "Ripples\t5\nWaves, sound\t12\nLenses\t0",
        "Ripples,5\r\n\r\n\"Waves, sound\",12\r\nLenses,0\r\n",
        "Ripples, 5\nWaves, sound, 12\nLenses, 0",
        "Ripples,  5\rWaves, sound,  12\rLenses,  0",
        "\u{feff}sep=;\nRipples;5;;\n;;;\nWaves, sound;12;;\nLenses;0;;",
        "\"Ripples\";\"5\"\n\"Waves,\nsound\";\"12.0\"\n\"Lenses\";\"0\"",
        "Ripples ........ 5\nWaves, sound . . . . 12\nLenses…0",
        "Ripples....\t5\nWaves, sound\t....\t12\nLenses\t\t0",
        "Contents\n\n1. Ripples ..... 5\n2. Waves, sound ..... 12\n3. Lenses ..... 0",
        "Chapter 1: Ripples (5)\nChapter 2 – Waves, sound (12 exercises)\nCh. 3 Lenses [0]",
        "- Ripples: 5\n- Waves, sound - 12\n• Lenses — 0 tasks",
        "Ripples 5\nWaves, sound 12 problems\nLenses\u{a0}0",
        "Chapter        Tasks\nRipples            5\nWaves, sound      12\nLenses             0",
        "1\tRipples\t5\n2\tWaves, sound\t1-12\n3\tLenses\t0\n\tTotal\t17",
        "1,Ripples,5\n2,Waves, sound,12\n3,Lenses,0",
        "5\tRipples\n12\tWaves, sound\n0\tLenses",
        "Chapter\tTasks\nRipples\t5\nWaves, sound\t12\nLenses\t0",
        "Title, Number of exercises\nRipples, 5\nWaves, sound, 12\nLenses, 0",
        "Physics 101,,\nAutumn term,,\n,,\nNo.,Title,Count\n1,Ripples,5\n2,\"Waves, sound\",12\n3,Lenses,0",
        "Tasks;Chapter;Name\n5;1;Ripples\n12;2;Waves, sound\n0;3;Lenses",
        "#\tChapter\tPage\tExercises\tNotes\n1\tRipples\t1\t5\teasy\n2\tWaves, sound\t19\t12\n3\tLenses\t44\t0\t",
        "Book,,Work\nNo,Title,Tasks\n1,Ripples,5\n2,\"Waves, sound\",12\n3,Lenses,0\nTotal,,17",
        "```tsv\nRipples\t５\nWaves, sound\t12\nLenses\t0\n```",
        "Luku;Tehtäviä\nRipples;5\nWaves, sound;12\nLenses;0",
        "| Chapter | Tasks |\n|---|--:|\n| Ripples | 5 |\n| Waves, sound | 12 |\n| Lenses | 0 |",
    ];
    for text in spellings {
        assert_eq!(rows(text), ["Ripples=5", "Waves, sound=12", "Lenses=0"], "{text:?}");
    }
}

#[test]
fn titles_keep_their_own_numbers_and_marks() {
    let lists: [&[&str]; 6] = [
        &["Chapter 1", "Chapter 2", "Chapter 3"],
        &["Review 1", "Review 2"],
        &["Before", "World War 2", "After"],
        &["1914 and after", "1939 and after"],
        &["1,000 years of physics", "3D shapes", "Catch-22", "Ratios of 1:2", "Sets (advanced)", "\"Quoted\" words"],
        &["Waves, sound", "Light; colour", "Tasks and threads"],
    ];
    for titles in lists {
        assert_eq!(rows(&titles.join("\n")), titles.iter().map(|title| format!("{title}=")).collect::<Vec<_>>());
    }
    assert_eq!(rows("Waves, sound\nOptics 2, 12\nLenses, 3"), ["Waves, sound=", "Optics 2=12", "Lenses=3"]);
    assert_eq!(rows("Chapter 1, 4\nChapter 2 ... 9\n3\t7"), ["Chapter 1=4", "Chapter 2=9", "3=7"]);
}

#[test]
fn a_count_that_is_no_whole_number_is_left_for_the_form_to_refuse() {
    assert_eq!(rows("A\t2.5\nB\t-3\nC\t1,200\nD ... 1,200"), ["A=2.5", "B=-3", "C=1200", "D=1200"]);
    assert_eq!(rows("A\tn/a\nB\t4"), ["A=", "B=4"]);
    assert_eq!(rows("Title;Tasks\nA;many\nB;-\nC;4"), ["A=many", "B=", "C=4"]);
}

#[test]
fn what_is_guessed_or_left_out_is_noted() {
    assert_eq!(notes("A, 1\nB, 2"), "");
    assert_eq!(notes("Title\tTasks\nA\t1"), "“Title Tasks” was left out as a heading.");
    assert_eq!(notes("A, 1\nB\nC, 1"), "No count was found on 1 of the 3 lines, starting with “B”.");
    assert!(notes("A\t1\t30\nB\t2\t40").contains("several numbers"));
    assert!(notes("A, 1\nTotal, 1").contains("“Total” was left out"));

    let with_preface = "Preface\n1. A\n2. B";
    assert_eq!(rows(with_preface), ["Preface=", "1. A=", "2. B="]);
    assert!(notes(with_preface).starts_with("Lines such as “Preface” have no number"));
}

#[test]
fn sections_under_a_chapter_are_left_out_unless_they_have_the_counts() {
    let printed = "1 Waves ... 1\n  1.1 Ripples ... 2\n  1.1.1 Tanks ... 3\n2 Light ... 19\n  2.1 Mirrors ... 20";
    assert_eq!(rows(printed), ["Waves=1", "Light=19"]);
    assert!(notes(printed).starts_with("Sections, such as “1.1 Ripples”, were left out."));
    assert_eq!(rows("Chapter 1: Waves\n1.1 Ripples\nChapter 2: Light\n2.1 Mirrors"), ["Waves=", "Light="]);
    assert_eq!(rows("1 Waves\n1.1 Ripples, 5\n1.2 Sound, 7"), ["1 Waves=", "1.1 Ripples=5", "1.2 Sound=7"]);
    assert_eq!(rows("1.1 Ripples, 5\n1.2 Sound, 7"), ["1.1 Ripples=5", "1.2 Sound=7"]);
}

#[test]
fn page_numbers_are_not_taken_for_counts_unnoticed() {
    assert_eq!(rows("Title\tPage\nA\t1\nB\t19"), ["A=", "B="]);
    assert!(read("A ... 1\nB ... 19\nC ... 44\nD ... 70").unwrap().may_be_pages);
    assert!(!read("A ... 20\nB ... 19\nC ... 44\nD ... 70").unwrap().may_be_pages);
}

#[test]
fn the_titles_of_an_epub_are_never_read_for_counts() {
    let entries = Contents::of_titles(["1. Europe, 1914", "2. Peace"]).unwrap().entries;
    assert_eq!((entries[0].title.as_str(), entries[0].number, &entries[0].count), ("Europe, 1914", Some(1), &None));
}

#[test]
fn nothing_or_too_much_is_refused() {
    assert_eq!(read(" \r\n,,\n---"), Err(ContentsError::Empty));
    assert_eq!(read(&"A, 1\n".repeat(1_001)), Err(ContentsError::TooLong));
    assert_eq!(read(&"a".repeat(1_000_001)), Err(ContentsError::TooLong));
}

#[test]
fn any_jumble_gives_rows_or_a_refusal() {
    let pieces = [
        "\n", "\n", "\t", ",", ";", "|", "\"", " ", "  ", ".", "…", "-", "–", "(", ")", ":", "1", "200", "é", "題",
        "Title", "Tasks", "Page", "Chapter", "total", "\u{a0}",
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..10_000 {
        let text: String = (0..rng.random_range(1..30)).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        if let Ok(contents) = read(&text) {
            assert!((1..=text.lines().count()).contains(&contents.entries.len()), "{text:?}");
        }
    }
}

#[test]
fn spanish_contents_are_read() {
    for text in [
        "Índice\nCapítulo 1: Ondas (5 ejercicios)\nCapítulo 2: Lentes (12 ejercicios)",
        "Capítulo;Título;Página;Ejercicios\n1;Ondas;9;5\n2;Lentes;31;12",
    ] {
        assert_eq!(rows(text), ["Ondas=5", "Lentes=12"], "{text:?}");
    }
    assert_eq!(rows("Ondas 1–5 impares\nLentes 2–8 pares"), ["Ondas=1–5 impares", "Lentes=2–8 pares"]);
}
