use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::*;
use crate::{store::Memory, version::Version};

/// Version 1 was one bare word, and version 2 called its list `words`.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Finds {
    version: Version<3>,
    found: BTreeSet<String>,
}

struct Collection;

impl Stored for Collection {
    type Value = Finds;
    const KEY: &'static str = "finds:*";
    const VERSION: u32 = 3;

    fn migrate(from: u32, text: &str) -> Option<String> {
        let old: Value = serde_json::from_str(text).ok()?;
        match from {
            1 => Some(json!({"version": 2, "words": [old.as_str()?]}).to_string()),
            2 => Some(json!({"version": 3, "found": old.get("words")?}).to_string()),
            _ => None,
        }
    }

    fn merge(mine: &mut Finds, theirs: Finds) {
        mine.found.extend(theirs.found);
    }
}

const KEY: &str = "finds:a";

struct Tab {
    keeper: Keeper,
    told: Rc<RefCell<Vec<Trouble>>>,
}

impl Tab {
    fn on(device: Option<&Rc<Memory>>) -> Self {
        let told = Rc::<RefCell<Vec<_>>>::default();
        let ear = Rc::clone(&told);
        let device = device.map(|device| Rc::clone(device) as Rc<dyn Store>);
        Self { keeper: Keeper::new(device, Box::new(move |trouble| ear.borrow_mut().push(trouble))), told }
    }

    fn add(&self, word: &str) {
        self.keeper
            .update(&Key::<Collection>::new("a"), |finds| finds.get_or_insert_default().found.insert(word.into()));
    }

    fn found(&self) -> Vec<String> {
        self.keeper.load(&Key::<Collection>::new("a")).unwrap_or_default().found.into_iter().collect()
    }
}

fn device_with(text: &str) -> Rc<Memory> {
    let device = Rc::<Memory>::default();
    device.set(KEY, text).unwrap();
    device
}

fn set_aside_in(device: &Memory) -> Vec<String> {
    device.records().into_iter().filter(|(key, _)| key.starts_with(SET_ASIDE)).map(|(_, text)| text).collect()
}

#[test]
fn every_older_version_is_migrated_and_is_rewritten_only_by_a_change() {
    for old in [r#""elm""#, r#"{"version":2,"words":["elm"]}"#] {
        let device = device_with(old);
        let tab = Tab::on(Some(&device));
        assert_eq!((tab.found(), device.get(KEY).as_deref()), (vec!["elm".into()], Some(old)));
        tab.add("oak");
        assert_eq!(device.get(KEY).unwrap(), r#"{"version":3,"found":["elm","oak"]}"#);
        assert_eq!(*tab.told.borrow(), []);
    }
}

#[test]
fn an_import_migrates_both_sides() {
    let merged = Entry::of::<Collection>().imported(&*device_with(r#""elm""#), KEY, r#"{"version":2,"words":["oak"]}"#);
    assert_eq!(merged.unwrap(), r#"{"version":3,"found":["elm","oak"]}"#);
}

#[test]
fn only_a_later_version_is_called_newer() {
    let fault = |text| decode::<Collection>("a", text).unwrap_err();
    assert_eq!(fault(r#"{"version":4}"#), Unreadable::Newer);
    for text in [r#"{"version":2}"#, r#"{"version":0}"#, r#"{"version":3}"#, "[7]", "{", ""] {
        assert_eq!(fault(text), Unreadable::Damaged, "{text}");
    }
    let complaint = |text| serde_json::from_str::<Version<3>>(text).unwrap_err().to_string();
    assert!(complaint("4").contains("newer") && complaint("2").contains("older"));
}

#[test]
fn newer_and_damaged_values_are_set_aside_and_none_replaces_another() {
    let device = Rc::<Memory>::default();
    let tab = Tab::on(Some(&device));
    for text in ["{damaged", r#"{"version":4}"#] {
        device.set(KEY, text).unwrap();
        tab.add("oak");
        assert_eq!(tab.found(), ["oak"]);
    }
    assert_eq!(set_aside_in(&device), [r#"{"version":4}"#, "{damaged"]);
    assert_eq!(*tab.told.borrow(), [Trouble::Unreadable; 2]);
}

#[test]
fn an_unreadable_value_stays_put_until_there_is_room_to_set_it_aside() {
    let damaged = "{".repeat(100);
    let device = device_with(&damaged);
    device.capacity.set(Some(device.size()));
    let tab = Tab::on(Some(&device));
    tab.add("elm");
    tab.keeper.forget(&Key::<Collection>::new("a"));
    tab.add("oak");
    assert_eq!((tab.found(), device.get(KEY)), (vec!["oak".into()], Some(damaged.clone())));

    device.capacity.set(None);
    tab.add("yew");
    assert_eq!(Tab::on(Some(&device)).found(), ["oak", "yew"]);
    assert_eq!(set_aside_in(&device), [damaged]);
}

#[test]
fn two_tabs_never_undo_each_other() {
    let device = Rc::<Memory>::default();
    let (one, two) = (Tab::on(Some(&device)), Tab::on(Some(&device)));
    one.add("elm");
    two.add("oak");
    one.add("yew");
    assert_eq!(two.found(), ["elm", "oak", "yew"]);
}

#[test]
fn a_change_without_room_is_held_and_later_joins_what_another_tab_stored() {
    let device = Rc::<Memory>::default();
    let (one, two) = (Tab::on(Some(&device)), Tab::on(Some(&device)));
    device.capacity.set(Some(0));
    one.add("elm");
    assert_eq!((one.found(), one.keeper.keys()), (vec!["elm".into()], vec![KEY.into()]));
    assert_eq!((device.size(), one.told.take()), (0, vec![Trouble::Full]));

    device.capacity.set(None);
    two.add("oak");
    assert_eq!(one.found(), ["elm", "oak"]);
    one.keeper.replace(&Key::<Collection>::new("another"), Finds::default());
    assert_eq!(two.found(), ["elm", "oak"]);
}

#[test]
fn a_held_change_outlasts_what_a_newer_tab_stored() {
    let device = Rc::<Memory>::default();
    let tab = Tab::on(Some(&device));
    device.capacity.set(Some(0));
    tab.add("elm");
    device.capacity.set(None);
    device.set(KEY, r#"{"version":4}"#).unwrap();
    tab.keeper.replace(&Key::<Collection>::new("another"), Finds::default());
    tab.add("oak");
    assert_eq!(tab.found(), ["elm", "oak"]);
    assert_eq!(set_aside_in(&device), [r#"{"version":4}"#]);
}

#[test]
fn blocked_storage_lasts_for_the_visit() {
    let tab = Tab::on(None);
    tab.add("elm");
    assert_eq!((tab.found(), tab.told.take()), (vec!["elm".into()], vec![Trouble::Blocked]));
}
