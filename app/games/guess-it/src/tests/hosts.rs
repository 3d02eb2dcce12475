//! What an export asks of an H5P host, and says of it.

use oracle_words::Worded;
use serde_json::json;

use super::packages::{exported_json, import};
use super::*;
use crate::h5p::{Caveat, caveats, choose_version};

fn minor(set: &Set) -> u64 {
    exported_json(set, "h5p.json")["preloadedDependencies"][0]["minorVersion"].as_u64().unwrap()
}

#[test]
fn an_imported_or_chosen_version_is_kept() {
    for version in [3, 7, 12] {
        let set = import(version, json!({"questions": [{"sentence": "a"}]}), &[]).unwrap().set;
        let mut set = file::from_json(&file::to_json(&set)).unwrap();
        assert_eq!(minor(&set), u64::from(version));
        assert!(h5p::versions(&set).contains(&version));
        choose_version(&mut set, None);
        assert_eq!((minor(&set), caveats(&set)), (5, Vec::new()));
    }
}

#[test]
fn a_version_that_lacks_a_setting_is_warned_of() {
    let with = |aid, version| {
        let mut set = set_of(Kind::Sentences, &["a"], with_aid(aid, 1));
        choose_version(&mut set, Some(version));
        caveats(&set)
    };
    assert_eq!(
        [with(Aid::Help, 5), with(Aid::Solution, 9)],
        [[Caveat::NeedsVersion(9)], [Caveat::SolutionBecomesHelp]]
    );
}

#[test]
fn words_and_tries_that_a_host_will_change_are_named() {
    let mut set = set_of(Kind::Wordle, &["table", "élève"], Settings { max_tries: Some(3), ..Settings::default() });
    assert_eq!((minor(&set), caveats(&set)), (6, vec![Caveat::Tries { here: 3, there: 6 }]));
    choose_version(&mut set, Some(5));
    set.settings.max_tries = Some(9);
    let emptied = Caveat::WordsEmptied { count: 1, first: "ÉLÈVE".to_owned() };
    assert_eq!(caveats(&set), [emptied, Caveat::Tries { here: 9, there: 8 }]);

    let russian = caveats(&set_of(Kind::Wordle, &["книга", "слово"], Settings::default()));
    assert!(russian[0].message().to_string().starts_with("The host will empty 2 words, such as “КНИГА”."));
}

#[test]
fn a_long_title_or_language_is_cut_to_fit_and_that_is_said() {
    let plain = set_of(Kind::Sentences, &["a"], Settings::default());
    for title in ["Слова ".repeat(40), "&amp;".repeat(51)] {
        let set = Set { title, language: "ca-ES-valencia".to_owned(), ..plain.clone() };
        let manifest = exported_json(&set, "h5p.json");
        assert!((240..=255).contains(&manifest["title"].as_str().unwrap().len()));
        assert_eq!(manifest["language"], "ca-ES");
        assert!(
            matches!(&caveats(&set)[..], [Caveat::TitleCut(cut), Caveat::LanguageCut(_)] if set.title.starts_with(cut))
        );
    }
}

#[test]
fn a_slash_that_is_typed_is_plain_for_a_host_and_comes_back_here() {
    let set = set_of(Kind::Sentences, &[r"and\/or"], Settings::default());
    let mut content = exported_json(&set, "content/content.json");
    assert_eq!(content["questions"][0]["sentence"], "and/or");
    assert_eq!(caveats(&set), [Caveat::Slashes { count: 1, first: "and/or".to_owned() }]);
    assert_eq!(import(5, content.clone(), &[]).unwrap().set.items, set.items);
    content["questions"][0]["sentence"] = json!("either");
    assert_eq!(texts(&import(5, content, &[]).unwrap().set), ["either"]);
}
