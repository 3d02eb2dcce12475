use oracle_epub::{Block, BlockKind, Book, Chapter};

use super::*;

/// `***` is a scene break, and a line that starts with `#` a heading.
fn book(chapters: &[&[&str]]) -> Book {
    let block = |line: &&str| match line.strip_prefix("# ") {
        Some(heading) => Block { kind: BlockKind::Heading, text: heading.to_owned() },
        None if *line == "***" => Block { kind: BlockKind::SceneBreak, text: String::new() },
        None => Block::paragraph(*line),
    };
    let chapter = |lines: &&[&str]| Chapter { blocks: lines.iter().map(block).collect(), ..Chapter::default() };
    Book { chapters: chapters.iter().map(chapter).collect(), ..Book::default() }
}

/// Each line is a paragraph, with the word that must be blanked in [brackets], or none.
#[track_caller]
fn assert_blanks(lines: &[&str]) {
    for line in lines {
        let mut text = line.replace(['[', ']'], "");
        for blank in find_blanks(&book(&[&[&text]])) {
            let start = blank.start as usize;
            text.insert(start + blank.word.len(), ']');
            text.insert(start, '[');
        }
        assert_eq!(text, *line);
    }
}

fn first_cloze(chapters: &[&[&str]]) -> Cloze {
    let book = book(chapters);
    cloze(&book, &find_blanks(&book)[0]).unwrap()
}

#[test]
fn all_three_shapes_are_tags() {
    assert_blanks(&[
        "“Get down,” Mara [hissed].",
        "“Get down,” [hissed] Mara.",
        "Mara [hissed], “Get down.”",
        "Mara [hissed] softly, “Get down.”",
        "Mara softly [hissed], “Get down.”",
        "It was dark. Then she [hissed]: “Get down.”",
        "“Get down!” Mara [hissed].",
        "“Are you mad?” she [hissed] through her teeth, “or only deaf?”",
        "“But I—” [stammered] Tom.",
        "“Well...” Tom [muttered].",
        "“No,” he [gasped]--“never!”",
    ]);
}

#[test]
fn every_kind_of_quotation_mark_counts() {
    for (open, close) in [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')] {
        assert_blanks(&[
            &format!("{open}Don't,{close} Mara [hissed]."),
            &format!("{open}Don’t,{close} [hissed] Mara."),
            &format!("Mara [hissed], {open}Don't.{close}"),
        ]);
    }
    assert_blanks(&["“‘Run!’ he [shouted], and we ran.”", "“He told me ‘Never!’” [sobbed] Mara."]);
}

#[test]
fn a_speaker_is_a_pronoun_a_name_or_the_and_a_noun() {
    let speakers = "she|I|they|Mara|Émile|Mary-Jane O’Neil|Mrs. Rachel Lynde|Sir John Henry Smith|Dr. J. Watson|\
                    Monsieur de Villefort|the cook|the old sea captain|the Tin Woodman";
    for speaker in speakers.split('|') {
        assert_blanks(&[
            &format!("“No,” {speaker} [growled]."),
            &format!("“No,” [growled] {speaker}."),
            &format!("At last {speaker} [growled], “No.”"),
        ]);
    }
    assert_blanks(&["“No,” Anna Maria Luisa Teresa growled.", "“No,” growled somebody.", "“No,” and growled."]);
}

#[test]
fn a_tale_in_the_present_tense_has_tags() {
    assert_blanks(&[
        "“Run,” I [whisper].",
        "“Run,” Mara [whispers].",
        "“Run,” [whispers] Mara.",
        "“Run,” she whisper.",
    ]);
}

#[test]
fn a_verb_that_does_not_tell_how_the_words_were_said_is_no_tag() {
    assert_blanks(&[
        "The wind howled and the dog barked.",
        "“No.” Mara sighed.",
        "“Really?” Mara laughed.",
        "“Stop!” He screamed.",
        "“Stop!” The kettle screamed.",
        "“Enough!” Mara snapped the lid shut.",
        "“Where?” Mara called for a lamp.",
        "“Enough,” she snapped her fingers.",
        "“Fine,” said Mara, whispering.",
        "“Yes,” she said in a whisper, “I know.”",
        "“Well,” said he, as the wind howled, “I am off.”",
        "“Well,” said he, and the dog growled, “there it is.”",
        "“Go,” said the man who shouted, “Go!”",
        "The boys’ mother cried all night.",
        "“She cried, and he shouted at her,” said Tom.",
        "He wrote “Yes,” snapped it shut and left.",
        "Over the wild cries, “Help!” was heard.",
    ]);
}

#[test]
fn neutral_verbs_are_never_blanked() {
    assert_blanks(&[
        "“No,” said Mara.",
        "“No?” she asked.",
        "Mara replied, “No.”",
        "“No,” he added.",
        "“No,” I answered.",
    ]);
}

#[test]
fn blanks_come_from_paragraphs_of_any_length_in_reading_order() {
    let long = format!("{}“No!” he roared.", "It rained. ".repeat(400));
    let book = book(&[&["# “Help!” she cried", "“Oh,” I gasped."], &["Nothing.", "***", &long]]);
    assert_eq!(
        find_blanks(&book),
        [
            Blank { chapter: 0, block: 1, start: 12, word: "gasped".into() },
            Blank { chapter: 1, block: 2, start: 4413, word: "roared".into() },
        ]
    );
}

#[test]
fn a_paragraph_gives_one_blank_and_that_is_its_rarer_verb() {
    let book = book(&[&["“Oh!” cried Ann. “Hush,” Tom hissed.", "“Oh!” cried Ann."]]);
    let words: Vec<_> = find_blanks(&book).into_iter().map(|blank| blank.word).collect();
    assert_eq!(words, ["hissed", "cried"]);
}

#[test]
fn a_verb_that_stands_twice_in_any_form_is_skipped() {
    assert_blanks(&[
        "“Hush,” she whispered. “Hush,” he whispered.",
        "“Stop WHISPERING,” she whispered.",
        "“Don’t spit,” she spat.",
        "“Don’t cry,” she cried. “I won’t,” he [sniffed].",
        "“Hush,” she [whispered], “Now.”",
    ]);
}

#[test]
fn three_sentences_show_on_each_side() {
    let cloze =
        first_cloze(&[&["Far.", "One. Two. Three. Four. “Run!” Mara hissed. Five? Six! Seven. Eight.", "Far."]]);
    assert_eq!(cloze.passage, "Two. Three. Four. “Run!” Mara hissed. Five? Six! Seven.");
    assert_eq!(&cloze.passage[cloze.start as usize..][..cloze.answer.len()], "hissed");
    assert!(cloze.before.is_empty() && cloze.after.is_empty());
}

#[test]
fn context_reaches_into_neighbouring_paragraphs() {
    let cloze = first_cloze(&[&["One. Two.", "Three.", "Four. “Run,” hissed Mara.", "Five.", "Six. Seven. Eight."]]);
    assert_eq!(cloze.before, ["Two.", "Three."]);
    assert_eq!(cloze.passage, "Four. “Run,” hissed Mara.");
    assert_eq!(cloze.after, ["Five.", "Six. Seven."]);
}

#[test]
fn titles_initials_and_tags_end_no_sentence() {
    let three = "Mr. J. Smith met Dr. Watson. “Who?” asked he. “So do I.”";
    assert_eq!(first_cloze(&[&[&format!("Far. {three}"), "“Run,” hissed Mara."]]).before, [three]);
}

#[test]
fn context_stops_at_a_break_a_heading_the_answer_or_the_chapter_s_end() {
    for stop in ["***", "# Later", "A snake was HISSING."] {
        let cloze = first_cloze(&[&["Far.", stop, "Near.", "“Run,” hissed Mara.", "Close.", stop, "Far."]]);
        assert_eq!((cloze.before, cloze.after), (vec!["Near.".to_owned()], vec!["Close.".to_owned()]), "{stop}");
    }
    let cloze = first_cloze(&[&["Far."], &["“Run,” hissed Mara."], &["Far."]]);
    assert!(cloze.before.is_empty() && cloze.after.is_empty());
}

#[test]
fn a_blank_from_another_book_has_no_cloze() {
    let book = book(&[&["“Run,” hissed Mara."]]);
    let blank = find_blanks(&book).remove(0);
    for stale in [
        Blank { chapter: u32::MAX, ..blank.clone() },
        Blank { block: 1, ..blank.clone() },
        Blank { start: 1, ..blank.clone() },
        Blank { start: u32::MAX, ..blank.clone() },
        Blank { word: "roared".into(), ..blank.clone() },
    ] {
        assert_eq!(cloze(&book, &stale), None, "{stale:?}");
    }
}

#[test]
fn any_jumble_of_words_and_marks_gives_blanks_that_fit_their_cloze() {
    use rand::seq::IndexedRandom;
    use rand::{SeedableRng, rngs::ChaCha8Rng};

    let pieces: Vec<_> =
        "“|”|'|’|\"|,” |!” |, “| | |.|. |--|—|é|草|Mr. |I |the |Mara |hissed|cried |softly".split('|').collect();
    let mut rng = ChaCha8Rng::seed_from_u64(23);
    let mut found = 0;
    for _ in 0..20_000 {
        let text: String = (0..16).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        let book = book(&[&[&text]]);
        for blank in find_blanks(&book) {
            let cloze = cloze(&book, &blank).unwrap();
            assert!(cloze.passage[cloze.start as usize..].starts_with(&blank.word), "{text}");
            found += 1;
        }
    }
    assert!(found > 20, "only {found} jumbles had a blank");
}

#[test]
fn guesses_get_the_verdicts_of_the_manual() {
    use Verdict::{Correct, Typo, Wrong};
    for (answer, guess, verdict) in [
        ("whispered", "Whispering!", Correct),
        ("whispered", "wispred", Typo),
        ("cried", "cries", Correct),
        ("snapped", "snapping", Correct),
        ("spat", "spit", Correct),
        ("yelled", "shouted", Wrong),
        ("yelled", "yelped", Wrong),
        ("yelled", "yeled", Typo),
        ("spat", "spta", Wrong),
        ("moaned", "maoned", Typo),
    ] {
        assert_eq!(judge(answer, guess), Some(verdict), "{guess} for {answer}");
    }
}

#[test]
fn case_accents_and_anything_but_letters_are_ignored() {
    for guess in ["CRIED", " crïéd ", "crie\u{301}d", "c-r-i-e-d 2", "ｃｒｉｅｄ", "“cried”\u{a0}\n", "CRİED"]
    {
        assert_eq!(judge("cried", guess), Some(Verdict::Correct), "{guess}");
    }
}

#[test]
fn a_guess_without_letters_is_no_guess() {
    for guess in ["", "  ", "?!", "42", "\u{301}"] {
        assert_eq!(judge("cried", guess), None, "{guess}");
    }
}

#[test]
fn the_word_and_its_base_form_each_allow_typos_by_their_own_length() {
    use Verdict::{Typo, Wrong};
    for (answer, guess, verdict) in [
        ("cried", "cryed", Typo),
        ("cried", "cri", Wrong),
        ("yelled", "yel", Wrong),
        ("growled", "growld", Typo),
        ("growled", "grwld", Wrong),
        ("growled", "grwol", Typo),
        ("muttered", "mutred", Typo),
        ("muttered", "mutrd", Wrong),
        ("whispered", "wisper", Typo),
        ("whispered", "wispr", Wrong),
    ] {
        assert_eq!(judge(answer, guess), Some(verdict), "{guess} for {answer}");
    }
}

#[test]
fn a_huge_guess_is_judged_like_any_other() {
    assert_eq!(judge("cried", &"cried".repeat(200_000)), Some(Verdict::Wrong));
    assert_eq!(judge("cried", &format!("{}cried", "!".repeat(200_000))), Some(Verdict::Correct));
}
