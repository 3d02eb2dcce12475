use std::rc::Rc;

use super::*;
use crate::{
    store::{Memory, Store},
    stored::decode,
};

const NOW: u64 = 1_000_000;
const FIRST_FORMAT: &str = r#"{"version":1,"id":"score:7","endpoint":"/api/scores/save","body":"{\"run\":1}",
    "missing":{"id":"verbatim","arguments":[["text",{"text":"Not there."}]]},"page":"/boards/Oz/normal","name":"Ada",
    "group":"Oz:normal:ada","worth":6,"wants_reply":true,"reply":"","stage":"put-off","cause":null,
    "ticket":"00000000000000ff","posted_at":5,"due":9,"failures":1}"#;

fn tab(device: &Rc<Memory>) -> Keeper {
    Keeper::new(Some(device.clone()), Box::new(|_| ()))
}

fn parcel(id: &str) -> Parcel {
    Parcel::new(id.into(), "/api/test", "{}".into(), Message::verbatim("Not there."))
}

fn cause() -> Message {
    Message::verbatim("No.")
}

fn try_next(outbox: Outbox, outcome: Outcome, now: u64) -> Parcel {
    let sent = outbox.claim(now).unwrap();
    outbox.settle(&sent, outcome, now);
    sent
}

fn ids(outbox: Outbox) -> Vec<String> {
    outbox.parcels().into_iter().map(|parcel| parcel.id).collect()
}

#[test]
fn parcels_go_in_the_order_of_posting_and_the_first_with_an_id_stands() {
    let keeper = tab(&Rc::default());
    let outbox = Outbox::new(&keeper);
    for (dice, id) in [(1, "b"), (2, "a"), (3, "b")] {
        outbox.post(parcel(id), dice, NOW);
    }
    let sent = [(); 2].map(|()| try_next(outbox, Outcome::Taken("null".into()), NOW));
    assert_eq!(sent.map(|parcel| parcel.id + &parcel.ticket), ["b0000000000000001", "a0000000000000002"]);
    outbox.post(parcel("a"), 4, NOW);
    assert_eq!(outbox.next_try(NOW), None);
}

#[test]
fn one_tab_sends_at_a_time_and_another_takes_over_from_one_that_died() {
    let device = Rc::default();
    let (one, other) = (tab(&device), tab(&device));
    let (one, other) = (Outbox::new(&one), Outbox::new(&other));
    one.post(parcel("a"), 1, NOW);
    let first = one.claim(NOW).unwrap();
    other.hurry();
    other.retry("a");
    assert_eq!(other.claim(NOW + CLAIM_MS - 1), None);
    assert_eq!(try_next(other, Outcome::Taken("null".into()), NOW + CLAIM_MS).ticket, first.ticket);
    one.settle(&first, Outcome::Failed(cause()), NOW + CLAIM_MS);
    assert!(one.parcel("a").unwrap().is_delivered());
}

#[test]
fn a_tab_that_closes_leaves_its_parcel_due() {
    let keeper = tab(&Rc::default());
    let outbox = Outbox::new(&keeper);
    outbox.post(parcel("a"), 1, NOW);
    outbox.release(&outbox.claim(NOW).unwrap().id);
    assert_eq!(outbox.next_try(NOW), Some(0));
}

#[test]
fn pauses_double_and_end_when_the_server_answers_or_the_clock_goes_back() {
    let keeper = tab(&Rc::default());
    let outbox = Outbox::new(&keeper);
    outbox.post(parcel("a"), 1, NOW);
    let pauses = [(); 7].map(|()| {
        outbox.hurry();
        try_next(outbox, Outcome::Failed(cause()), NOW);
        outbox.next_try(NOW).unwrap() / 1000
    });
    assert_eq!(pauses, [2, 4, 8, 16, 32, 60, 60]);
    assert_eq!(outbox.next_try(0), Some(0));
}

#[test]
fn a_wait_that_the_server_asks_for_is_not_cut_short() {
    let keeper = tab(&Rc::default());
    let outbox = Outbox::new(&keeper);
    outbox.post(parcel("a"), 1, NOW);
    try_next(outbox, Outcome::PutOff { cause: cause(), seconds: 9 }, NOW);
    outbox.hurry();
    assert_eq!(outbox.next_try(NOW), Some(9000));
}

#[test]
fn a_refusal_is_kept_with_its_cause_until_it_is_seen() {
    let keeper = tab(&Rc::default());
    let outbox = Outbox::new(&keeper);
    outbox.post(parcel("refused"), 1, NOW);
    try_next(outbox, Outcome::Refused(cause()), NOW);
    for number in 0..REMEMBERED + 3 {
        let mut later = parcel(&number.to_string());
        later.wants_reply = true;
        outbox.post(later, 1, NOW);
        outbox.hurry();
        try_next(outbox, Outcome::Taken("[]".into()), NOW);
    }
    let parcels = outbox.parcels();
    assert_eq!((parcels[0].stage, &parcels[0].cause), (Stage::Refused, &Some(cause())));
    assert_eq!(parcels.len(), REMEMBERED + 1);
    assert_eq!(parcels.iter().filter(|parcel| parcel.reply == "[]").count(), KEPT_WHOLE);
    outbox.dismiss("refused");
    outbox.retry("refused");
    assert_eq!(outbox.claim(NOW).unwrap().body, "{}");
}

#[test]
fn of_a_group_only_the_best_and_the_latest_wait() {
    let keeper = tab(&Rc::default());
    let outbox = Outbox::new(&keeper);
    for (id, group, worth) in
        [("alone", "", 0), ("other", "h", 0), ("2", "g", 2), ("5", "g", 5), ("3", "g", 3), ("1", "g", 1)]
    {
        let mut parcel = parcel(id);
        (parcel.group, parcel.worth) = (group.into(), worth);
        outbox.post(parcel, 1, NOW);
    }
    assert_eq!(ids(outbox), ["alone", "other", "5", "1"]);
}

#[test]
fn a_parcel_is_sent_even_with_no_room_to_store_it() {
    let device = Rc::<Memory>::default();
    device.capacity.set(Some(0));
    let keeper = tab(&device);
    let outbox = Outbox::new(&keeper);
    outbox.post(parcel("a"), 1, NOW);
    try_next(outbox, Outcome::Taken("null".into()), NOW);
    assert_eq!(outbox.claim(NOW + CLAIM_MS), None);
}

#[test]
fn a_parcel_of_the_first_format_is_sent() {
    let device = Rc::<Memory>::default();
    device.set("chapterOracle_outbox:score:7", FIRST_FORMAT).unwrap();
    assert_eq!(Outbox::new(&tab(&device)).claim(NOW).unwrap().body, r#"{"run":1}"#);
}

#[test]
fn a_parcel_that_leads_off_the_site_is_not_read() {
    for (ours, theirs) in [("/api/scores", "//example.org"), ("/api/scores", "/api/.."), ("/boards", "//example.org")] {
        assert!(decode::<Parcels>("score:7", &FIRST_FORMAT.replace(ours, theirs)).is_err(), "{theirs}");
    }
}
