//! Seats, answers and scores.

use oracle_quiz::engine::{Action, Outcome, Points};
use oracle_rooms::*;

use crate::{
    books::truth,
    table::{Table, settings},
};

#[test]
fn a_game_runs_from_the_lobby_to_a_rematch() {
    let mut table = Table::new(1, settings(|settings| settings.passages = 2));
    assert_eq!(table.send(Who::Host, Command::Go { turn: 0 }), Err(Refusal::NoPlayers));
    let ada = table.join("Ada");
    table.go();
    let first = table.view(ada);
    table.pin(ada, 0);
    table.wait(0);
    let reveal = table.view(Who::Host).room.reveal.unwrap();
    let (_, chapter) = truth(&first).unwrap();
    assert_eq!((reveal.truth.spot.chapter, reveal.pins), (chapter, vec![(chapter, 1)]));
    assert_eq!(table.view(ada).run().unwrap().feedback.unwrap().record.outcome, Outcome::Correct);

    table.go();
    assert_eq!(table.room.phase(), Phase::Standings);
    let late = table.join("=Late");
    table.go();
    table.pin(late, 0);
    table.go();
    table.go();
    let recap = table.view(ada).seat.unwrap().recap;
    let recap: Vec<_> = recap.iter().map(|record| (record.outcome, record.points)).collect();
    assert_eq!(recap, [(Outcome::Correct, Points::whole(100)), (Outcome::Timeout, Points::ZERO)]);
    assert_eq!(table.view(ada).room.language.as_deref(), Some("en"));
    let rows = "1,\"Ada\",100,100,\r\n1,\"'=Late\",100,,100\r\n";
    assert_eq!(table.scene().results_csv().split_once("\r\n").unwrap().1, rows);

    let rematch = Command::Rematch { turn: table.view(ada).room.turn };
    assert_eq!(table.send(Who::Host, rematch.clone()), Ok(Changed::Everyone));
    assert_eq!(table.send(Who::Host, rematch), Ok(Changed::Nothing));
    table.go();
    assert_eq!((table.score(ada), table.view(ada).room.players), (0, 2));
    assert_ne!(table.view(ada).question, first.question);
    assert_eq!(table.send(ada, first.act(Action::PickChapter(chapter))), Err(Refusal::TooLate));
}

#[test]
fn no_screen_can_tell_a_right_answer_from_a_wrong_one_before_the_reveal() {
    let screens = |chapters_off| {
        let mut table = Table::new(1, settings(|settings| (settings.speed_bonus, settings.teams) = (true, 2)));
        let (ada, bob) = (table.join("Ada"), table.join("Bob"));
        table.go();
        table.pin(ada, chapters_off);
        let mut views = [ada, bob, Who::Host].map(|who| table.view(who));
        assert!(views[0].seat.as_mut().unwrap().pinned.take().is_some());
        assert!(!serde_json::to_string(&views).unwrap().contains("Earlier"));
        (views, table.scene().results_csv())
    };
    assert_eq!(screens(0), screens(10));
}

#[test]
fn help_and_a_wrong_book_cost_what_they_do_alone_and_only_once() {
    let mut table = Table::new(2, Settings::default());
    let ada = table.join("Ada");
    table.go();
    let view = table.view(ada);
    let (book, chapter) = truth(&view).unwrap();
    for action in [Action::AddWord, Action::PickBook(1 - book), Action::PickChapter(chapter)] {
        assert_eq!(table.send(ada, view.act(action.clone())), Ok(Changed::One(ada)));
        assert_eq!(table.send(ada, view.act(action)), Ok(Changed::Nothing));
    }
    assert_eq!(table.act(ada, Action::PickChapter((chapter + 1) % 20)), Err(Refusal::Answered));
    table.wait(0);
    assert_eq!(table.send(ada, view.act(Action::PickChapter(chapter))), Ok(Changed::Nothing));
    assert_eq!(table.score(ada), 40);
}

#[test]
fn a_player_can_do_nothing_but_play() {
    let mut table = Table::new(1, settings(|settings| settings.teams = 2));
    let (ada, bob) = (table.join("Ada"), table.join("Bob"));
    let seat = table.player(bob).id;
    let rename = Command::Rename { seat, name: "X".into() };
    let others = [Command::Close, Command::Lock(true), Command::Remove(seat), Command::SetTeam { seat, team: 0 }];
    for command in others.into_iter().chain([rename, Command::Go { turn: 0 }, Command::Set(Settings::default())]) {
        assert_eq!(table.send(ada, command), Err(Refusal::HostOnly));
    }
    table.go();
    for action in [Action::End, Action::Next, Action::Hint, Action::PickChapter(20)] {
        assert!(matches!(table.act(ada, action), Err(Refusal::Move(_))));
    }
    assert_eq!(table.send(bob, Command::SetTeam { seat, team: 0 }), Err(Refusal::LobbyOnly));
}

#[test]
fn a_team_scores_its_mean_and_speed_adds_up_to_half() {
    let mut table = Table::new(1, settings(|settings| (settings.speed_bonus, settings.teams) = (true, 2)));
    let [ada, bob, _idle] = ["Ada", "Bob", "Cy"].map(|name| table.join(name));
    table.go();
    table.pin(ada, 0);
    table.wait(30_000);
    table.pin(bob, 0);
    table.go();
    assert_eq!([table.score(ada), table.score(bob)], [150, 125]);
    let teams: Vec<_> = table.view(ada).room.teams.iter().map(|team| (team.team, team.members, team.score)).collect();
    assert_eq!(teams, [(1, 1, Points::whole(125)), (0, 2, Points::whole(75))]);
}

#[test]
fn the_host_plays_renames_removes_and_locks() {
    let mut table = Table::new(1, Settings::default());
    let ada = table.join_as(1, "Ada").unwrap();
    assert_eq!(table.join_as(2, " ADA "), Err(Refusal::NameTaken));
    assert!(matches!(table.join_as(2, " "), Err(Refusal::Name(_))));
    table.send(Who::Host, Command::Lock(true)).unwrap();
    assert_eq!((table.join_as(2, "Bob"), table.join_as(1, "Ada")), (Err(Refusal::Locked), Ok(ada)));
    table.send(Who::Host, Command::Play { name: "Host".into() }).unwrap();
    let seat = table.player(ada).id;
    table.send(Who::Host, Command::Rename { seat, name: "Eve".into() }).unwrap();
    assert_eq!(table.player(ada).name, "Eve");
    table.go();
    table.pin(Who::Host, 0);
    table.send(Who::Host, Command::Remove(seat)).unwrap();
    assert_eq!(table.act(ada, Action::AddWord), Err(Refusal::NoSeat));
    table.wait(0);
    assert_eq!(table.score(Who::Host), 100);
}

#[test]
fn settings_are_checked_and_the_last_chapter_is_kept_to() {
    let mut table = Table::new(2, Settings::default());
    let mut set = |change: fn(&mut Settings)| table.send(Who::Host, Command::Set(settings(change)));
    assert_eq!(set(|settings| settings.passages = 31), Err(Refusal::Passages));
    assert_eq!(set(|settings| settings.seconds = 0), Err(Refusal::Seconds));
    assert_eq!(set(|settings| settings.teams = 1), Err(Refusal::Teams));
    assert!(matches!(set(|settings| settings.read = Some(vec![])), Err(Refusal::Books(_))));
    set(|settings| settings.read = Some(vec![3])).unwrap();
    assert_eq!((table.room.cover(0).is_some(), table.room.cover(1)), (true, None));
    let ada = table.join("Ada");
    table.go();
    let sent = serde_json::to_string(&table.view(ada)).unwrap();
    assert!(sent.contains("Chapter 2") && !sent.contains("Chapter 3") && !sent.contains("Book 1"));
    assert_eq!(table.send(Who::Host, Command::Set(Settings::default())), Err(Refusal::LobbyOnly));
}

#[test]
fn a_full_room_refuses_the_next_and_sends_a_player_little_more_than_a_small_one() {
    let bytes = |players: u32| {
        let mut table = Table::new(1, Settings::default());
        let seats: Vec<_> = (0..players).map(|index| table.join(&format!("Player {index}"))).collect();
        assert_eq!(table.room.door().err(), (players == MAX_PLAYERS).then_some(Refusal::Full));
        table.go();
        let view = table.view(seats[0]);
        for (index, &who) in (0..).zip(&seats) {
            table.send(who, view.act(Action::PickChapter(index % 20))).unwrap();
        }
        table.wait(0);
        assert_eq!(table.join_as(5000, "One more").is_err(), players == MAX_PLAYERS);
        serde_json::to_string(&table.view(seats[0])).unwrap().len()
    };
    assert!(bytes(MAX_PLAYERS) < bytes(10) * 11 / 10);
}
