use std::collections::BTreeMap;

use super::*;
use crate::catalog::own_id;

/// What a browser with `mine` has under `key` after it imports a file with `theirs`.
fn merged(key: &str, mine: &str, theirs: &str) -> String {
    let mut browser = Browser::with(&[(key, mine)]);
    browser.import(&Browser::with(&[(key, theirs)]).export());
    browser.records.get(key).unwrap()
}

fn merged_json(key: &str, mine: &Value, theirs: &Value) -> Value {
    serde_json::from_str(&merged(key, &mine.to_string(), &theirs.to_string())).unwrap()
}

fn titles(sets: &BTreeMap<String, String>) -> Vec<String> {
    sets.values().map(|json| guess_it::file::from_json(json).unwrap().title).collect()
}

#[test]
fn the_better_of_two_bests_is_kept() {
    for key in [BEST, "chapterOracle_hs:Oz:normal:limited", "hpOracle_hs_timed"] {
        assert_eq!([merged(key, "9", "10.5"), merged(key, "10.5", "9")], ["10.5", "10.5"]);
    }
}

#[test]
fn a_setting_is_taken_only_where_there_is_none() {
    assert_eq!(merged("chapterOracle_name", "Ann", "Zoë"), "Ann");
    let mut browser = Browser::default();
    let gains = browser.import(&Browser::with(&[("chapterOracle_name", "Zoë")]).export()).gains;
    assert_eq!((browser.records.get("chapterOracle_name").as_deref(), gains.is_empty()), (Some("Zoë"), false));
}

#[test]
fn a_run_gives_way_only_to_itself_played_further() {
    let moves_after = |mine, theirs: &Value| merged_json(RUN, &run(mine), theirs)["moves"].as_array().unwrap().len();
    let mut another = run(7);
    another["setup"]["seed"] = json!("0000000000000008");
    assert_eq!([moves_after(3, &run(7)), moves_after(7, &run(3)), moves_after(3, &another)], [7, 7, 3]);
}

#[test]
fn a_run_that_has_just_ended_here_does_not_come_back() {
    let mut browser = Browser::with(&[("chapterOracle_lastRun", &json!({"run": run(7)}).to_string())]);
    browser.import(&Browser::with(&[(RUN, &run(3).to_string())]).export());
    assert_eq!(browser.records.get(RUN), None);
}

#[test]
fn dailies_add_up_and_a_days_first_attempt_stands() {
    const DIARY: &str = "chapterOracle_daily:Shelf";
    let diary = |days: &[&str], points: u32| {
        let attempt = json!({"points": [points], "on_the_day": true, "moves": []});
        json!({"version": 1, "days": days.iter().map(|&day| (day, attempt.clone())).collect::<BTreeMap<_, _>>()})
    };
    let mut browser = Browser::with(&[(DIARY, &diary(&["2026-12-23"], 1).to_string())]);
    let file = Browser::with(&[(DIARY, &diary(&["2026-12-22", "2026-12-23", "2026-12-24"], 9).to_string())]).export();
    assert_eq!(listed(&browser.import(&file).gains), "2 dailies");
    let days = serde_json::from_str::<Value>(&browser.records.get(DIARY).unwrap()).unwrap()["days"].take();
    assert!(days.as_object().unwrap().values().map(|attempt| attempt["points"][0].as_u64().unwrap()).eq([9, 1, 9]));
}

#[test]
fn maps_and_challenges_add_up() {
    let key = "chapterOracle_history:Shelf";
    let mut later = sample(key);
    later["runs"][0]["at"] = json!(1_799_000_000_000_u64);
    later["books"]["52ba41c0185a9b90"]["chapters"] = json!({"0": [3_598_000_000_001_u64]});
    let history = merged_json(key, &later, &sample(key));
    assert_eq!(history["runs"].as_array().unwrap().len(), 2);
    assert!(history["books"]["52ba41c0185a9b90"]["chapters"].as_object().unwrap().keys().eq(["0", "1"]));

    let key = "chapterOracle_challenges";
    let another =
        json!({"version": 1, "challenges": {"0000000000000001": sample(key)["challenges"]["ce22da59048cbc8f"]}});
    assert_eq!(merged_json(key, &another, &sample(key))["challenges"].as_object().unwrap().len(), 2);
}

#[test]
fn an_import_never_marks_more_as_read() {
    let (key, nothing_read) = ("chapterOracle_reading:Shelf", json!({"version": 1, "books": []}));
    assert_eq!(merged_json(key, &nothing_read, &sample(key)), nothing_read);
}

#[test]
fn bests_on_own_books_find_the_series_that_those_books_are_in_here() {
    let (theirs, mine) = (own_id(1), own_id(2));
    let best = |series: &str| format!("chapterOracle_hs:{series}:normal");
    let (first, second) = ("chapterOracle_own:7:a.epub", "chapterOracle_own:9:b.epub");
    let file = Browser::with(&[(first, &theirs), (second, &theirs), (&best(&theirs), "5")]).export();
    let mut browser = Browser::with(&[(second, &mine), (&best(&mine), "3")]);
    browser.import(&file);
    assert_eq!(browser.holdings(), Browser::with(&[(first, &mine), (second, &mine), (&best(&mine), "5")]).holdings());
}

fn game(guessed: u32) -> Value {
    let outcomes: Vec<_> = (0..guessed).map(|item| json!({"item": item, "guessed": true})).collect();
    json!({
        "version": 1, "fingerprint": "f", "lineup": [0, 1, 2], "outcomes": outcomes, "revealed": [],
        "rounds": guessed, "millis": guessed * 1000,
    })
}

#[test]
fn the_game_that_is_further_on_is_kept() {
    let rounds_after =
        |mine, theirs| merged_json("guessIt.progress.sets/a", &game(mine), &game(theirs))["rounds"].take();
    assert_eq!([rounds_after(1, 2), rounds_after(2, 1)], [2, 2]);
}

#[test]
fn a_set_that_was_edited_is_kept_in_both_versions_and_takes_its_draft_and_game_along() {
    let mut there = Browser::with(&[("guessIt.progress.mine/a", &game(1).to_string())]);
    there.sets.saved.insert("a".into(), set("Theirs", Some(TONE)));
    there.sets.drafts.insert("a".into(), set("Their draft", None));
    there.sets.recordings.insert(Clip::of(TONE).unwrap().name, TONE.to_vec());
    let mut here = Browser::default();
    here.sets.saved.insert("a".into(), set("Mine", None));

    let outcome = here.import(&there.export());
    assert_eq!(listed(&outcome.gains), "1 set, 1 draft, 1 recording, 1 game in progress");
    assert!(matches!(&outcome.notes[..], [note] if note.contains("both versions")));
    assert_eq!(titles(&here.sets.saved), ["Mine", "Theirs"]);
    let copy = here.sets.saved.keys().next_back().unwrap().clone();
    assert!(here.sets.drafts.keys().eq([&copy]));
    assert_eq!(here.records.keys(), [format!("guessIt.progress.mine/{copy}")]);
    assert_eq!(here.sets.recordings, there.sets.recordings);

    there.import(&here.export());
    here.import(&there.export());
    assert_eq!([titles(&here.sets.saved), titles(&there.sets.saved)], [["Mine", "Theirs"], ["Theirs", "Mine"]]);
}

#[test]
fn a_draft_never_replaces_another_or_comes_back_once_it_is_saved() {
    let with_draft = |title| {
        let mut browser = Browser::default();
        browser.sets.drafts.insert("new".into(), set(title, None));
        browser
    };
    let file = with_draft("Theirs").export();
    let mut here = with_draft("Mine");
    assert!(matches!(&here.import(&file).notes[..], [note] if note.contains("“Theirs” was left out")));
    assert_eq!(titles(&here.sets.drafts), ["Mine"]);

    let mut saved_since = Browser::default();
    saved_since.sets.saved.insert("a".into(), set("Theirs", None));
    assert!(saved_since.import(&file).gains.is_empty());
}

#[test]
fn wherever_storage_fills_nothing_has_changed() {
    let before = Browser::with(&[(BEST, "1"), (RUN, "{damaged"), ("study.built-in", "a copy")]).records.records();
    let mut refusals = 0;
    for room in (0..).step_by(25) {
        let mut browser = Browser { records: before.clone().into(), sets: Sets::default() };
        browser.records.capacity.set(Some(browser.records.size() + room));
        let Err(error) = browser.try_import(VERSION_1) else { break };
        assert_eq!((error, browser.records.records()), (ImportError::Full, before.clone()));
        refusals += 1;
    }
    assert!(refusals > 20);
}

#[test]
fn what_cannot_be_read_here_is_never_written_over() {
    let mut browser = Browser::with(&[(BEST, "{damaged")]);
    browser.import(VERSION_1);
    assert_eq!(browser.records.get(BEST).as_deref(), Some("12"));
    assert_eq!(browser.records.get(&format!("chapterOracle_unreadable:import:{BEST}")).as_deref(), Some("{damaged"));

    let mut browser = Browser::with(&[("study.books", "{damaged")]);
    assert_eq!(browser.try_import(VERSION_1), Err(ImportError::Study));
    assert_eq!(browser.records.keys(), ["study.books"]);
}
