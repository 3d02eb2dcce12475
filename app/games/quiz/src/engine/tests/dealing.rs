use std::collections::BTreeMap;

use super::*;

fn in_play(books: Vec<Book>) -> Vec<String> {
    let mut names: Vec<String> = Shelf::new(books).deal(Mode::Normal, 1).collect();
    names.sort();
    names
}

fn first_draws(shelf: &Shelf, mode: Mode, runs: u64) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    for seed in 0..runs {
        *counts.entry(shelf.deal(mode, seed).next().unwrap()).or_default() += 1;
    }
    counts
}

#[test]
fn the_first_place_is_known_before_the_mode_is_chosen() {
    let shelf = Shelf::of_two();
    for (seed, mode) in (0..20).flat_map(|seed| [Mode::Normal, Mode::Timed, Mode::Minimum].map(|mode| (seed, mode))) {
        let asked = shelf.run(shelf.setup(mode, seed)).unwrap().question().place;
        assert_eq!(first_place(&shelf.series, Token(seed), None), Some(asked));
    }
}

#[test]
fn only_paragraphs_of_120_to_2500_characters_are_passages() {
    let sized = |name: &str, length: usize| Block::paragraph(format!("{name} {}", "é".repeat(length - 2)));
    let heading = Block { kind: oracle_epub::BlockKind::Heading, ..passage("e") };
    let blocks = vec![sized("a", 119), sized("b", 120), sized("c", 2500), sized("d", 2501), heading];
    assert_eq!(in_play(vec![book(vec![chapter("A", blocks)])]), ["b", "c"]);
}

#[test]
fn a_paragraph_repeated_in_a_chapter_is_asked_once() {
    let blocks = vec![passage("echo"), passage("other"), passage("echo")];
    assert_eq!(in_play(vec![book(vec![chapter("A", blocks)])]), ["echo", "other"]);
}

#[test]
fn a_paragraph_in_two_chapters_is_not_asked() {
    let one = chapter("A", vec![passage("echo"), passage("one"), passage("echo")]);
    let two = chapter("B", vec![passage("two"), passage("echo"), passage("echo")]);
    assert_eq!(in_play(vec![book(vec![one, two])]), ["one", "two"]);
}

#[test]
fn a_paragraph_in_two_books_is_asked_for_the_earlier() {
    let first = book(vec![chapter("A", vec![passage("one"), passage("echo")])]);
    let second = book(vec![chapter("B", vec![passage("echo"), passage("two")])]);
    let shelf = Shelf::new(vec![first, second]);
    let dropped: Vec<_> = shelf.series.manifest.books.iter().map(|book| book.dropped.clone()).collect();
    assert_eq!(dropped, [vec![], vec![0]]);
}

#[test]
fn a_numbered_chapter_shows_its_opening_words_and_they_are_not_dealt() {
    let numbered = |blocks| Chapter { numbered_only: true, ..chapter("1", blocks) };
    let books = vec![book(vec![
        numbered(vec![passage("First"), passage("second")]),
        numbered(vec![Block::paragraph("“No.”"), passage("Third"), passage("fourth")]),
        chapter("Named", vec![passage("fifth")]),
    ])];
    let shelf = Shelf::new(books.clone());
    let openings: Vec<_> = shelf.series.manifest.books[0].chapters.iter().map(|c| c.opening.as_deref()).collect();
    assert_eq!(
        openings,
        [
            Some("First and so on and so on and so on and so on"),
            Some("“No.” Third and so on and so on and so on"),
            None
        ]
    );
    assert_eq!(in_play(books), ["fifth", "fourth", "second"]);
}

#[test]
fn every_passage_is_dealt_once_whatever_the_seed() {
    let shelf = Shelf::of_two();
    for seed in 0..50 {
        let mut dealt: Vec<String> = shelf.deal(Mode::Normal, seed).collect();
        assert_eq!(dealt.len(), 12);
        dealt.sort();
        dealt.dedup();
        assert_eq!(dealt.len(), 12);
    }
}

#[test]
fn every_passage_is_equally_likely_whatever_the_size_of_its_book() {
    let counts = first_draws(&Shelf::new(vec![plain_book("A", &[1]), plain_book("B", &[1, 8])]), Mode::Normal, 10_000);
    assert_eq!(counts.len(), 10);
    assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn a_verb_is_drawn_by_the_square_root_of_its_blanks() {
    let shelf = Shelf::new(vec![dialogue_book(&[("cried", 81), ("hissed", 1)])]);
    let counts = first_draws(&shelf, Mode::Descriptor, 10_000);
    assert!((900..1100).contains(&counts["hissed"]), "{counts:?}");
    assert_eq!(shelf.deal(Mode::Descriptor, 3).count(), 82);
}

#[test]
fn the_fingerprint_follows_text_titles_and_order() {
    let fingerprint = |books: Vec<Book>| Shelf::new(books).series.manifest.fingerprint;
    let (a, b) = (plain_book("A", &[2]), plain_book("B", &[2]));
    let (mut reworded, mut retitled) = (a.clone(), a.clone());
    reworded.chapters[0].blocks[1].text.push('!');
    retitled.chapters[0].title.push('!');
    let original = fingerprint(vec![a.clone(), b.clone()]);
    assert_eq!(original, fingerprint(vec![a.clone(), b.clone()]));
    for changed in [vec![b.clone(), a], vec![reworded, b.clone()], vec![retitled, b]] {
        assert_ne!(original, fingerprint(changed));
    }
}

/// The browser tests give the same file to the WASM build. If this fails, saved runs and seeds have changed meaning.
#[test]
fn pinned_seeds_deal_their_pinned_runs() {
    #[derive(serde::Deserialize)]
    struct Pinned {
        manifest: Manifest,
        deals: Vec<Deal>,
    }
    #[derive(serde::Deserialize)]
    struct Deal {
        setup: Setup,
        places: Vec<(u32, u32)>,
    }
    let pinned: Pinned = serde_json::from_str(include_str!("pinned-deals.json")).unwrap();
    assert!(!pinned.deals.is_empty());
    for deal in pinned.deals {
        let dealt = deal_places(&pinned.manifest, &deal.setup).take(12).map(|place| (place.book, place.index));
        assert_eq!(dealt.collect::<Vec<_>>(), deal.places, "{:?}", deal.setup);
    }
}
