use oracle_epub::Chapter;

use super::*;
use crate::engine::QuizBook;

fn book(chapters: impl IntoIterator<Item = Vec<String>>) -> QuizBook {
    let chapter = |texts: Vec<String>| Chapter {
        blocks: texts.into_iter().map(Block::paragraph).collect(),
        ..Chapter::default()
    };
    QuizBook::new(Book { chapters: chapters.into_iter().map(chapter).collect(), ..Book::default() })
}

/// Chapters of ten passages. The third, sixth and ninth of each name its scene. The others are longer, and could
/// stand anywhere.
fn scenes(filler: &str, anywhere: &str, scenes: [[&str; 3]; 3]) -> QuizBook {
    let filler = filler.repeat(130 / filler.chars().count() + 1);
    book(scenes.map(|[a, b, c]| {
        let passage = |n| {
            format!("{filler}{}", [anywhere, anywhere, a, anywhere, anywhere, b, anywhere, anywhere, c, anywhere][n])
        };
        (0..10).map(passage).collect()
    }))
}

const SCENES: [u32; 9] = [2, 5, 8, 12, 15, 18, 22, 25, 28];

#[test]
fn telling_passages_have_words_particular_to_their_chapter_in_any_script() {
    let english = [["Ferry!", "the ferry", "“FERRY”"], ["mill", "Mill—", "mill’s"], ["orchard", "Orchard", "orchard."]];
    let russian =
        [["Паром", "паром", "«паром»"], ["Мельница", "мельница", "мельница…"], ["Метель", "метель", "метель!"]];
    let japanese = [["渡船に", "の渡船", "渡船だ"], ["水車が", "と水車", "水車を"], ["吹雪で", "は吹雪", "吹雪も"]];
    let thai = [["เรือข้ามฟาก"; 3], ["กังหันลม"; 3], ["พายุหิมะ"; 3]];
    for quiz in [
        scenes("They went on talking. ", "Nothing much happened, however, during those hours.", english),
        scenes("Они всё говорили. ", "Ничего особенного тогда больше не случилось.", russian),
        scenes("二人は話し続けた。", "その間は特に何事も起こらなかった。", japanese),
        scenes("พวกเขาคุยกันต่อไป", "ไม่มีอะไรเกิดขึ้นเลยในตอนนั้น", thai),
    ] {
        assert_eq!(quiz.guide().telling, SCENES);
    }
}

#[test]
fn words_that_stand_in_one_passage_only_tell_nothing() {
    let filler = "They went on talking. ".repeat(6);
    let chapter = |ends: [&str; 5]| ends.map(|end| format!("{filler}{end}")).to_vec();
    let quiz = book([
        chapter(["", "quixotic zephyrs bewilder jackdaws", "ferry", "ferry", ""]),
        chapter(["", "mill", "mill", "vexing sphinxes judge quartz", ""]),
    ]);
    assert_eq!(quiz.guide().telling, [2, 3, 6, 7]);
}

#[test]
fn a_telling_passage_has_at_most_600_characters() {
    let quiz = book([vec!["é".repeat(601)], vec!["é".repeat(600)], vec!["e".repeat(601)]]);
    assert_eq!(quiz.guide().telling, [1]);
}

#[test]
fn every_chapter_gives_a_passage_and_the_best_of_the_rest_make_up_for_long_ones() {
    let (short, long) = ("Short enough. ".repeat(10), "Far too long. ".repeat(50));
    let quiz = book([vec![short.clone(); 10], vec![long; 9], vec![short]]);
    assert_eq!(quiz.guide().telling, [1, 2, 3, 4, 5, 19]);
}

#[test]
fn every_chapter_has_opening_words_cut_as_the_manifest_cuts_them() {
    let long = "The ferry left at dawn with nobody aboard but the cook. ".repeat(3);
    let quiz = book([vec![long.clone(); 2], vec![], vec!["“Go.”".into(), long.clone(), long], vec!["a".repeat(400)]]);
    let Guide { openings, opening_passages, .. } = quiz.guide();
    let first = "The ferry left at dawn with nobody aboard but";
    assert_eq!(openings, &[first, "", "“Go.” The ferry left at dawn with nobody aboard", &"a".repeat(400)]);
    assert_eq!(opening_passages, &[0, 2, 4]);

    let mut numbered = quiz.book().clone();
    numbered.chapters.iter_mut().for_each(|chapter| chapter.numbered_only = true);
    let summary = QuizBook::new(numbered).summary();
    assert_eq!(&summary.openings, opening_passages);
    assert_eq!(&Vec::from_iter(summary.chapters.into_iter().map(|it| it.opening.unwrap_or_default())), openings);
}

#[test]
fn a_book_without_passages_has_an_empty_guide() {
    assert_eq!(book([]).guide(), &Guide::default());
}
