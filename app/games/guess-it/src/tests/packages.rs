//! `.h5p` in and out.

use std::io::{Cursor, Read, Write};

use serde_json::{Value, json};

use super::*;
use crate::file::{FileError, Imported, Recordings};
use crate::wording::{Phrase, Wording};

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn manifest(minor: u32) -> String {
    let dependencies = json!([
        {"machineName": "H5P.Question", "majorVersion": 1, "minorVersion": 12},
        {"machineName": "H5P.GuessIt", "majorVersion": "1", "minorVersion": minor.to_string()},
    ]);
    json!({"title": "T", "mainLibrary": "H5P.GuessIt", "preloadedDependencies": dependencies}).to_string()
}

pub(super) fn import(minor: u32, content: Value, more: &[(&str, &[u8])]) -> Result<Imported, FileError> {
    let (manifest, content) = (manifest(minor), content.to_string());
    file::read(&zip(
        &[&[("h5p.json", manifest.as_bytes()), ("content/content.json", content.as_bytes())], more].concat()
    ))
}

pub(super) fn exported_json(set: &Set, name: &str) -> Value {
    let mut zip = zip::ZipArchive::new(Cursor::new(h5p::write(set, &Recordings::new()).unwrap())).unwrap();
    let mut json = String::new();
    zip.by_name(name).unwrap().read_to_string(&mut json).unwrap();
    serde_json::from_str(&json).unwrap()
}

#[test]
fn the_harbour_sample_plays() {
    let Imported { set, notes, .. } = sample("sentences");
    let lines =
        ["We sail at dawn.", "It isn't far, and we won't hurry.", "Ann shouts \"Land!\"", "Fish & chips for supper !"];
    assert_eq!((set.title.as_str(), texts(&set), notes.len()), ("A day at the harbour", lines.to_vec(), 0));
    assert_eq!(lines.map(|line| pieces(line).count()), [4, 7, 3, 6]);
    let tips: Vec<&str> = set.items.iter().map(|item| item.tip.as_str()).collect();
    assert_eq!(tips, ["An early start", "Two short forms", "", "Salt & vinegar"]);
    assert_eq!(set.settings, Settings { case_sensitive: true, list_finished: true, ..with_aid(Aid::Solution, 2) });
    assert_eq!(set.description, "<p>Find the <strong>four</strong> lines of the story.</p>");
}

#[test]
fn the_french_sample_plays() {
    let Imported { set, recordings, .. } = sample("french");
    let expected = Settings {
        random_order: true,
        choose_blanks: true,
        audio_from_start: true,
        list_finished: true,
        list_extras: Extras::AudioAndTip,
        ..with_aid(Aid::EndGame, 3)
    };
    assert_eq!(set.settings, expected);
    let options = [(Choice::Size(3), 1), (Choice::Size(4), 1), (Choice::Size(5), 2), (Choice::All, 4)];
    assert_eq!(set.question().unwrap().options, options);
    let clip = &set.items[0].audio[0];
    assert_eq!((clip.mime(), recordings[&clip.name].len()), ("audio/wav", 4044));
    assert_eq!(set.items[1].shown(), "Un verre incassable");

    let mut game = Game::new(Arc::new(set), Choice::Size(4), 0);
    check(&mut game, "où est l'école ?").unwrap();
    assert_eq!(game.summary().score, Some(Score { raw: 1, max: 1 }));
}

#[test]
fn the_wordle_sample_plays() {
    let Imported { set, notes, .. } = sample("wordle");
    assert_eq!((set.kind, set.source, set.settings.max_tries), (Kind::Wordle, Source::List, Some(8)));
    assert_eq!(texts(&set), ["PLANT", "LEVEL", "MOON", "FORÊT", "NOTEBOOK"]);
    assert_eq!(set.items.iter().map(|item| !item.tip.is_empty()).collect::<Vec<_>>(), [true, true, false, true, false]);
    assert_eq!(set.question().unwrap().options, [(Choice::Size(4), 1), (Choice::Size(5), 3), (Choice::Size(8), 1)]);
    assert_eq!(notes, ["“cat” was left out: a word needs 4 to 8 letters, and nothing but letters."]);
}

#[test]
fn missing_fields_have_defaults_and_unknown_ones_are_ignored() {
    let content = json!({"text": "<p>Old</p>", "questions": [{"sentence": 1984}, null], "info": true, "future": [1],
        "behaviour": {"singlePoint": true, "enableRetry": true}});
    let set = import(0, content, &[("H5P.GuessIt-1.0/library.json", b"never read")]).unwrap().set;
    assert_eq!((texts(&set), set.description.as_str(), set.language.as_str()), (vec!["1984"], "<p>Old</p>", "und"));
    assert_eq!((set.settings, set.wording.len()), (Settings::default(), 0));
}

#[test]
fn a_players_own_item_needs_no_list() {
    let set = import(5, json!({"wordle": true, "playModeW": "userSentence", "questionsW": [{"sentence": "x"}]}), &[])
        .unwrap();
    assert_eq!((set.set.source, set.set.items.len(), set.notes.len()), (Source::Player, 0, 0));
}

#[test]
fn the_solution_wins_over_end_game_and_is_help_from_version_9() {
    let behaviour = json!({"enableSolutionsButton": true, "enableEndGameButton": true, "numRounds": "3"});
    let settings = |minor| {
        import(minor, json!({"questions": [{"sentence": "a"}], "behaviour": behaviour}), &[]).unwrap().set.settings
    };
    assert_eq!([8, 9, 10].map(settings), [Aid::Solution, Aid::Help, Aid::Help].map(|aid| with_aid(aid, 3)));
}

#[test]
fn escapes_are_decoded_once() {
    let sentence = "&#039;&#39;&apos;&#x27; &quot;&lt;b&gt; &amp;amp; a&nbsp;b R&D; &#xD800; &#0; <i> &";
    let set = import(5, json!({"questions": [{"sentence": sentence}]}), &[]).unwrap().set;
    assert_eq!(texts(&set), ["'''' \"<b> &amp; a b R&D; &#xD800; &#0; <i> &"]);
}

#[test]
fn a_refusal_names_its_reason() {
    let manifest = manifest(5);
    let read = |files: &[(&str, &[u8])]| file::read(&zip(files)).unwrap_err();
    assert_eq!(file::read(b"plain text"), Err(FileError::NotZip));
    assert_eq!(file::read(b""), Err(FileError::NotZip));
    assert_eq!(read(&[("H5P.GuessIt-1.5/library.json", b"{}")]), FileError::Missing("h5p.json"));
    assert_eq!(read(&[("h5p.json", manifest.as_bytes())]), FileError::Missing("content/content.json"));
    assert!(
        read(&[("h5p.json", b"{\n oops")])
            .to_string()
            .starts_with("h5p.json can’t be read: key must be a string at line 2")
    );
    let said = |json: &[u8]| oracle_words::Worded::message(&read(&[("h5p.json", json)])).to_string();
    assert!(said(b"{\n oops").starts_with("This file is damaged"));
    assert!(said(b"{\"title").starts_with("The end of this file is missing"));
    assert!(matches!(import(5, json!([]), &[]), Err(FileError::Malformed { file: "content/content.json", .. })));
    assert!(read(&[("h5p.json", br#"{"mainLibrary": "H5P.Blanks"}"#)]).to_string().contains("type H5P.Blanks."));
    assert_eq!(import(5, json!({"questions": [{}, {"sentence": " / "}]}), &[]), Err(SetError::NoSentences.into()));
    assert_eq!(
        import(5, json!({"wordle": true, "questionsW": [{"sentence": "cat"}]}), &[]),
        Err(SetError::NoWords.into())
    );
}

#[test]
fn no_cut_or_changed_package_panics() {
    let whole = include_bytes!("samples/sentences.h5p");
    for at in 0..whole.len() {
        assert!(file::read(&whole[..at]).is_err(), "cut at {at}");
        let mut changed = whole.to_vec();
        changed[at] ^= 0x55;
        if let Ok(imported) = file::read(&changed) {
            assert_eq!(imported, sample("sentences"), "changed at {at}");
        }
    }
}

#[test]
fn clips_that_cannot_be_had_are_reported() {
    let paths =
        ["audios/gone.mp3", "https://example.org/a.mp3", "../outside.ogg", "audios/text.mp3", "Audios/Good.ogg#tmp"];
    let questions: Value = paths.iter().map(|path| json!({"sentence": "a", "audio": [{"path": path}]})).collect();
    let files: [(&str, &[u8]); 3] =
        [("outside.ogg", b"OggS"), ("content/audios/text.mp3", b"<html>"), ("content/audios/good.ogg", b"OggS.")];
    let Imported { set, recordings, notes } = import(5, json!({"questions": questions}), &files).unwrap();
    assert_eq!(set.items.iter().map(|item| item.audio.len()).collect::<Vec<_>>(), [0, 0, 0, 0, 1]);
    assert_eq!(recordings.into_values().collect::<Vec<_>>(), [b"OggS."]);
    assert_eq!(notes.len(), 4);
    for (note, reason) in notes.iter().zip(["missing", "another site", "outside", "isn’t MP3"]) {
        assert!(note.contains(reason), "{note}");
    }
}

#[test]
fn what_is_unpacked_is_bounded() {
    let manifest = manifest(5);
    let spaces = vec![b' '; limits::JSON + 1];
    let error = file::read(&zip(&[("h5p.json", manifest.as_bytes()), ("content/content.json", &spaces)])).unwrap_err();
    assert!(error.to_string().starts_with("content/content.json is larger than 16 MiB."));

    let clip = [b"OggS".as_slice(), &vec![0; limits::CLIP]].concat();
    let with_clips = |paths: &[&str]| {
        let audio: Value = paths.iter().map(|path| json!({"path": path})).collect();
        import(5, json!({"questions": [{"sentence": "a", "audio": audio}]}), &[("content/abc", &clip)])
    };
    assert_eq!(with_clips(&["abc"]).unwrap().notes, ["The audio of “a” was left out: it is too large."]);
    assert!(matches!(
        with_clips(&["abc", "Abc", "ABc", "ABC"]),
        Err(FileError::TooLarge { limit: limits::PACKAGE, .. })
    ));
}

#[test]
fn a_package_that_was_repacked_by_hand_reads_the_same() {
    let content = r#"{"questions": [{"sentence": "forêt"}]}"#;
    let utf16: Vec<u8> = format!("\u{feff}{content}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let manifest = format!("\u{feff}{}", manifest(5));
    let files = [
        ("__MACOSX/set/._h5p.json", b"".as_slice()),
        ("set/h5p.json", manifest.as_bytes()),
        ("set\\content\\content.json", &utf16),
    ];
    assert_eq!(texts(&file::read(&zip(&files)).unwrap().set), ["forêt"]);
}

#[test]
fn the_authors_wording_replaces_ours() {
    let content = json!({"questions": [{"sentence": "a"}], "checkAnswer": "Prüfen &amp; los", "tryAgain": " ",
        "round": "Runde @round", "retry": "Nochmal", "confirmEndGame": {"body": "<p>Wirklich <em>enden</em>?</p>"}});
    let set = import(5, content, &[]).unwrap().set;
    let wording = Wording::of(&set);
    assert_eq!(
        [Phrase::Check, Phrase::TryAgain, Phrase::EndBody].map(|phrase| wording.get(phrase)),
        ["Prüfen & los", "Try again", "Wirklich enden?"]
    );
    assert_eq!(wording.with(Phrase::Round, 3), "Runde 3");
    assert_eq!(file::from_link(&file::to_link(&set).unwrap()).unwrap().set, set);
    assert_eq!(exported_json(&set, "content/content.json")["retry"], "Nochmal");
    assert_eq!(Wording::of(&sample("french").set).get(Phrase::TryAgain), "Réessayer");
}

#[test]
fn every_phrase_has_its_own_key_and_the_same_placeholders_in_french() {
    let keys: std::collections::BTreeSet<_> = Phrase::ALL.iter().map(|phrase| phrase.key()).collect();
    assert_eq!(keys.len(), Phrase::ALL.len());
    for &phrase in Phrase::ALL {
        let [english, french] = ["en", "fr"].map(|language| {
            let wording = Wording::built_in(language);
            ["@round", "@text", "@num", "@total", ":num", ":total"].map(|name| wording.get(phrase).contains(name))
        });
        assert_eq!(english, french, "{phrase:?}");
    }
}

#[test]
fn an_export_reads_back_equal() {
    let mut odd = sample("french");
    odd.set.title = "Q&A <b> &amp; more".to_owned();
    odd.set.items[1] = Item { audio: odd.set.items[0].audio.clone(), ..Item::new("<b> &amp; 'it' \"is\"", "a < b") };
    odd.set.settings = Settings { choose_count: true, only_listed_words: true, ..with_aid(Aid::Help, 4) };
    odd.set.wording =
        [("confirmResetGame.body", "1 < 2?"), ("help", "À l’aide")].map(|(k, v)| (k.into(), v.into())).into();
    odd.set.credits = json!({"license": "CC BY", "authors": [{"name": "A"}]}).as_object().unwrap().clone();
    let own = Set { kind: Kind::Wordle, source: Source::Player, ..Set::default() }.tidy().unwrap().0;
    let own = Imported { set: own, recordings: Recordings::new(), notes: Vec::new() };

    for Imported { mut set, recordings, .. } in [sample("sentences"), sample("french"), sample("wordle"), odd, own] {
        let read = file::read(&h5p::write(&set, &recordings).unwrap()).unwrap();
        // An import remembers the file's version.
        let version = h5p::version(&set);
        h5p::choose_version(&mut set, Some(version));
        assert_eq!(read, Imported { set, recordings, notes: Vec::new() });
    }
}

#[test]
fn an_export_names_the_lowest_version_in_use_that_plays_it() {
    let plain = set_of(Kind::Sentences, &["plant"], Settings::default());
    let with = |settings| Set { settings, ..plain.clone() };
    for (set, minor) in [
        (with(with_aid(Aid::Solution, 2)), 5),
        (Set { source: Source::Player, ..plain.clone() }, 5),
        (with(Settings { audio_from_start: true, ..Settings::default() }), 5),
        (with(with_aid(Aid::EndGame, 2)), 5),
        (Set { kind: Kind::Wordle, ..plain.clone() }, 5),
        (with(Settings { choose_count: true, ..Settings::default() }), 6),
        (with(Settings { only_listed_words: true, ..Settings::default() }), 7),
        (with(Settings { choose_length: true, ..Settings::default() }), 8),
        (with(with_aid(Aid::Help, 2)), 9),
    ] {
        let expected = json!({"title": "Test", "language": "und", "mainLibrary": "H5P.GuessIt", "embedTypes": ["iframe"],
            "license": "U", "preloadedDependencies": [{"machineName": "H5P.GuessIt", "majorVersion": 1, "minorVersion": minor}]});
        assert_eq!(exported_json(&set, "h5p.json"), expected);
    }
}

#[test]
fn an_export_never_drops_audio_silently() {
    let error = h5p::write(&sample("french").set, &Recordings::new()).unwrap_err();
    assert!(error.to_string().starts_with("The recording of “Ma sœur traverse la forêt.” is no longer"));
}

#[test]
fn audio_formats_are_known_by_their_first_bytes() {
    let mime = |bytes: &[u8]| Clip::of(bytes).map(|clip| clip.mime());
    assert_eq!(mime(b"ID3\x04"), Some("audio/mpeg"));
    assert_eq!(mime(b"\0\0\xff\xfb\x90"), Some("audio/mpeg"));
    assert_eq!(mime(b"\0\0\0\x20ftypM4A "), Some("audio/mp4"));
    assert_eq!(mime(b"\x1a\x45\xdf\xa3"), Some("audio/webm"));
    assert_eq!([mime(b"fLaC"), mime(b""), mime(b"\0\0")], [None; 3]);
}
