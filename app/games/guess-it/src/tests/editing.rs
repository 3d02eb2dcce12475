use oracle_words::Worded;

use super::*;

fn draft(kind: Kind, items: &[(&str, &str)]) -> Set {
    Set { kind, items: items.iter().map(|&(text, tip)| Item::new(text, tip)).collect(), ..Set::blank("en") }
}

#[test]
fn a_draft_names_its_first_bad_item_and_drops_empty_rows() {
    let error = draft(Kind::Wordle, &[("", ""), ("cat", ""), ("", "a tip")]).checked().unwrap_err();
    assert_eq!(error, DraftError::Item { index: 1, kind: Kind::Wordle, cause: ItemError::NotAWord });
    assert_eq!(error.to_string(), "Word 2 can’t be played: a word needs 4 to 8 letters, and nothing but letters.");
    assert_eq!(texts(&draft(Kind::Wordle, &[(" ", ""), ("pear", "")]).checked().unwrap()), ["PEAR"]);
    assert_eq!(Set::blank("en").checked(), Err(SetError::NoSentences.into()));
}

#[test]
fn a_list_that_a_player_replaces_is_not_checked_but_is_warned_of() {
    let set = Set { source: Source::Player, ..draft(Kind::Wordle, &[("cat", "")]) };
    assert!(set.would_drop_list());
    assert!(!set.checked().unwrap().would_drop_list());
}

#[test]
fn pasted_items_replace_empty_rows_and_a_bad_line_is_told_with_its_cause() {
    let (mut set, parsed) = (Set::blank("en"), crate::paste::parse("pear\na\tb\tc", Kind::Wordle));
    set.add_items(parsed.items);
    assert_eq!(texts(&set), ["PEAR"]);
    let told = parsed.bad_lines[0].message().to_string();
    assert_eq!(told, "“a b c”: it has more than two columns, the text and its tip.");
}

#[test]
fn a_recording_is_refused_for_its_format_or_its_size() {
    assert_eq!(Clip::checked(b"OggS").unwrap().mime(), "audio/ogg");
    assert_eq!(Clip::checked(b"text"), Err(ClipError::OtherFormat));
    assert_eq!(Clip::checked(&vec![0; limits::CLIP + 1]), Err(ClipError::TooLarge));
}

#[test]
fn a_listing_counts_its_items_and_is_still_a_card_to_a_program() {
    let mut set = draft(Kind::Wordle, &[("pear", "")]);
    assert_eq!(set.card("").contents, "Wordle, 1 word");
    set.kind = Kind::Sentences;
    set.items.resize(1200, Item { audio: Vec::from_iter(Clip::of(b"OggS")), ..Item::new("a", "") });
    assert_eq!(set.listing("").about.to_string(), "1200 sentences, with audio");
    assert_eq!(serde_json::from_value(serde_json::to_value(set.listing("x")).unwrap()).ok(), Some(set.card("x")));
}

#[test]
fn a_download_is_named_after_the_title() {
    assert_eq!([file::name("À la fête / 2", "h5p"), file::name("?", "txt")], ["à-la-fête-2.h5p", "guess-it.txt"]);
}

#[test]
fn errors_with_fields_read_as_whole_sentences() {
    let other = "This JSON file is no Guess It set. A set has \"format\": \"guess-it\" and \"version\": 1.";
    assert_eq!(file::FileError::OtherJson.to_string(), other);
    let invalid = "The result can’t be sent, because its learner id is not valid. Reload the page and try again.";
    assert_eq!(xapi::InvalidReport("learner id").to_string(), invalid);
}

#[test]
fn removed_audio_comes_back_to_its_item_after_a_move() {
    let mut set = draft(Kind::Sentences, &[("one", ""), ("two", "")]);
    let audio = Vec::from_iter(Clip::of(b"OggS"));
    set.restore_audio(0, &Item::new("two", ""), &audio);
    assert_eq!((set.items[0].audio.len(), set.items[1].audio.len()), (0, 1));
}
