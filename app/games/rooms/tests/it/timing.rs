//! What a room does unasked.

use oracle_quiz::engine::Action;
use oracle_rooms::*;

use crate::table::{Table, settings};

/// Ada has answered the first question, and Bob hasn't.
fn waiting_for_bob(settings: Settings) -> (Table, Who, Who) {
    let mut table = Table::new(1, settings);
    let (ada, bob) = (table.join("Ada"), table.join("Bob"));
    table.go();
    table.pin(ada, 0);
    (table, ada, bob)
}

#[track_caller]
fn lasts(table: &mut Table, phase: Phase, ms: u64) {
    table.wait(ms - 1);
    assert_eq!(table.room.phase(), phase);
    table.wait(1);
    assert_ne!(table.room.phase(), phase);
}

#[test]
fn a_question_waits_for_a_connected_player_until_its_time_is_up() {
    let (mut table, _, bob) = waiting_for_bob(Settings::default());
    lasts(&mut table, Phase::Question, 60_000);
    assert_eq!(table.act(bob, Action::PickChapter(0)), Err(Refusal::TooLate));
    assert_eq!(table.room.due(&table.presence), None);
}

#[test]
fn an_answer_is_late_by_the_clock_even_if_the_question_is_still_open() {
    let (mut table, _, bob) = waiting_for_bob(Settings::default());
    table.now += 60_000;
    assert_eq!(table.act(bob, Action::PickChapter(0)), Err(Refusal::TooLate));
}

#[test]
fn a_question_waits_out_a_reload_but_not_a_player_who_has_gone() {
    let (mut table, _, bob) = waiting_for_bob(Settings::default());
    table.wait(10_000);
    table.presence.depart(bob, table.now);
    lasts(&mut table, Phase::Question, SEAT_GRACE_MS);
}

#[test]
fn the_game_goes_on_without_its_host_but_not_without_everyone() {
    let (mut table, ada, bob) = waiting_for_bob(Settings::default());
    table.go();
    table.presence.depart(Who::Host, table.now);
    lasts(&mut table, Phase::Reveal, HOST_GRACE_MS);
    for who in [ada, bob] {
        table.presence.depart(who, table.now);
    }
    table.wait(600_000);
    table.presence.arrive(ada, table.now);
    lasts(&mut table, Phase::Standings, STANDINGS_MS.into());
}

#[test]
fn a_room_can_move_on_by_itself() {
    let (mut table, _, bob) = waiting_for_bob(settings(|settings| settings.moves_on = true));
    table.pin(bob, 1);
    lasts(&mut table, Phase::Reveal, REVEAL_MS.into());
    lasts(&mut table, Phase::Standings, STANDINGS_MS.into());
}

#[test]
fn a_restart_costs_no_time_and_waits_for_phones_to_come_back() {
    let (mut table, ada, _) = waiting_for_bob(Settings::default());
    table.restart(3_600_000);
    table.presence.arrive(ada, table.now);
    assert_eq!(table.view(ada).room.clock.unwrap().left, 60_000);
    lasts(&mut table, Phase::Question, RESTART_GRACE_MS);
    assert_eq!(table.score(ada), 100);
}

#[test]
fn use_keeps_a_room_up_to_its_greatest_age_and_a_restart_does_not() {
    let mut table = Table::new(1, Settings::default());
    let (made, hour) = (table.now, 3_600_000);
    table.restart(hour);
    assert_eq!(table.room.expiry(), made + 6 * hour);
    table.wait(46 * hour);
    table.join("Ada");
    assert_eq!(table.room.expiry(), made + 48 * hour);
}
