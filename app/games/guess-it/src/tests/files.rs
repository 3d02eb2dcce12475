//! Our own JSON, links, limits and descriptions.

use super::*;
use crate::description::harmless;
use crate::file::FileError;
use oracle_common::link::LinkError;

const FILE_V1: &str = r#"{
  "format": "guess-it", "version": 1, "title": "Forêts", "language": "fr", "kind": "wordle",
  "items": [{"text": "forêt", "tip": "Des arbres"}, {"text": "chêne"}],
  "settings": {"maxTries": 8, "randomOrder": true}
}"#;
const LINK_V1: &str = "g1.eNo9TT0KwjAYvYq8OYubZFWLk4XSTRwi-SzBJpEvX7BQcoEexWv0YqaL2_t_M8TJSNBoIq9fSVAYTRiyGTbxyZW_XLAVfyLbmlRwQj5B3\
    2YITbJV225d-uqIe1d6orQz_GBKKOofOl7W5XpGuSskEnFhqBsz2AQbfcuWGFo4k4JxtuHou5i3372CN1PPrs7pQyk_GuU8vA";

#[test]
fn a_file_and_a_link_of_version_1_are_read() {
    let set = file::read(FILE_V1.as_bytes()).unwrap().set;
    assert_eq!((set.title.as_str(), texts(&set)), ("Forêts", vec!["FORÊT", "CHÊNE"]));
    assert_eq!(set.settings, Settings { max_tries: Some(8), random_order: true, ..Settings::default() });
    assert_eq!(file::from_link(LINK_V1).unwrap().set, set);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{FILE_V1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [format!("\u{feff}\r\n{}", FILE_V1.replace('\n', "\r\n")).into_bytes(), utf16] {
        assert!(file::is_set_json(&saved));
        assert_eq!(file::read(&saved), file::read(FILE_V1.as_bytes()));
    }
}

#[test]
fn other_newer_and_broken_json_is_named() {
    let read = |json: &str| file::read(json.as_bytes()).unwrap_err();
    assert_eq!(read(r#"{"name": "A Study book"}"#), FileError::OtherJson);
    assert!(!file::is_set_json(br#"{"name": "guess-it", "format": "other"}"#));
    assert_eq!(read(&FILE_V1.replace("\"version\": 1", "\"version\": 2")), FileError::Newer);
    assert!(read(&FILE_V1.replace("wordle", "crossword")).to_string().contains("`sentences` or `wordle` at line 2"));
    assert!(read(&FILE_V1.replace(": 1,", ": \"1\",")).to_string().contains("string \"1\", expected u32 at line 2"));
    assert!(file::is_set_json(&FILE_V1.as_bytes()[..60]));
    assert_eq!(read(&FILE_V1[..50]).kind(), "malformed");
}

#[test]
fn a_player_is_told_of_a_cut_or_damaged_file_in_plain_words() {
    use oracle_words::Worded;
    let said = |json: &str| file::read(json.as_bytes()).unwrap_err().message().to_string();
    let whole = FILE_V1.trim_end();
    for end in (1..whole.len()).filter(|&end| whole.is_char_boundary(end)) {
        assert!(said(&whole[..end]).starts_with("The end of this file is missing"), "{end}");
    }
    for damaged in [FILE_V1.replace("wordle", "crossword"), FILE_V1.replace(',', ";")] {
        assert!(said(&damaged).starts_with("This file is damaged"));
    }
}

#[test]
fn a_draft_is_kept_as_it_was_typed() {
    let mut draft = sample("french").set;
    draft.items.push(Item::new("  ", "half done"));
    assert_eq!(file::from_json(&file::to_json(&draft)), Ok(draft));
}

#[test]
fn a_link_has_all_but_the_audio() {
    let mut set = sample("french").set;
    let imported = file::from_link(&file::to_link(&set).unwrap()).unwrap();
    set.items[0].audio.clear();
    assert_eq!((imported.set, imported.notes.len()), (set, 0));
}

#[test]
fn a_link_is_checked_like_a_file() {
    let unchecked = Set { description: "<p onclick=x>Hi<script>x</script>".to_owned(), ..sample("sentences").set };
    assert_eq!(file::from_link(&file::to_link(&unchecked).unwrap()).unwrap().set.description, "<p>Hi</p>");
    assert_eq!(file::from_link(&file::to_link(&Set::default()).unwrap()), Err(SetError::NoSentences.into()));
}

#[test]
fn twenty_thousand_words_play_but_need_a_file() {
    let word = |number: u32| {
        (0..5).map(|place| char::from(b'a' + (number * 577 / 26u32.pow(place) % 26) as u8)).collect::<String>()
    };
    let items: Vec<Item> = (0..20_000).map(|number| Item::new(word(number), "")).collect();
    let settings = Settings { only_listed_words: true, ..Settings::default() };
    let set = Set { kind: Kind::Wordle, items, settings, ..Set::default() }.tidy().unwrap().0;
    assert_eq!(file::to_link(&set), Err(LinkError::TooLong));

    let set = file::read(&h5p::write(&set, &file::Recordings::new()).unwrap()).unwrap().set;
    let mut game = Game::new(Arc::new(set), Choice::All, 0);
    assert_eq!((check(&mut game, "zzzzz"), check(&mut game, &word(19_999))), (Err(Refusal::NotListed), Ok(())));
    assert_eq!(game.position(), Some((1, 20_000)));
}

#[test]
fn limits_refuse_a_set_or_leave_an_item_out() {
    let tidy = |items| Set { items, ..Set::default() }.tidy();
    assert_eq!(tidy(vec![Item::new("a", ""); limits::ITEMS + 1]), Err(SetError::TooManyItems(50_001)));
    let long = "x".repeat(2_001);
    let (set, notes) =
        tidy(vec![Item::new(&long, ""), Item::new("a", &long), Item::new(&long[1..], &long[1..])]).unwrap();
    assert_eq!((set.items.len(), notes.len()), (1, 2));
    assert_eq!(Set { description: "x".repeat(50_001), ..set.clone() }.tidy(), Err(SetError::DescriptionTooLong));
    assert_eq!(Set { wording: [("round".to_owned(), long)].into(), ..set }.tidy(), Err(SetError::WordingTooLong));
}

#[test]
fn characters_that_nobody_can_type_are_dropped() {
    assert_eq!(Item::new("\u{feff}un\u{ad}til\u{200b} da\0wn", "").tidy(Kind::Sentences).unwrap().text, "until dawn");
}

#[test]
fn a_description_keeps_its_formatting_and_nothing_else() {
    for (html, expected) in [
        (
            "<h1>A</h1><ul><li><b>b</b><li><i>c</i></ul><hr/>",
            "<h2>A</h2><ul><li><strong>b</strong></li><li><em>c</em></li></ul><hr>",
        ),
        ("<p style='color:red' onclick='x()'><span style='x'>caf&eacute; &lt;3</span>", "<p>café &lt;3</p>"),
        (
            "<a href='https://example.org/?a=1&b=\"'>x",
            "<a href=\"https://example.org/?a=1&amp;b=&quot;\" target=\"_blank\" rel=\"noopener noreferrer\">x</a>",
        ),
        ("<a href=' java\nscript:x()'>x</a><a href='data:text/html,x'>y</a><a href='/z'>z</a>", "xyz"),
        ("a<script>x('</p>')</script><style>p{}</style><img src=x onerror=x()><svg onload=x()>b<!-- c -->", "ab"),
        ("</div></main><p>a<div>b</div>", "<p>a</p><p>b</p>"),
        ("<p>&nbsp;</p><p><br></p>", ""),
    ] {
        assert_eq!(harmless(html), expected);
        assert_eq!(harmless(expected), expected);
    }
    assert_eq!(harmless(&("<b>".repeat(100_000) + "x")).matches("<strong>").count(), 32);
}

#[test]
fn there_is_a_whole_example_of_each_kind() {
    let examples: Vec<_> =
        file::examples().map(|(_, file)| (file.set.kind, file.set.items.len(), file.notes.len())).collect();
    assert_eq!(examples, [(Kind::Sentences, 6, 0), (Kind::Wordle, 16, 0)]);
}
