use std::{fs, io::Write};

use oracle_quiz::engine::{Action, Points};
use oracle_rooms::{Code, Command, Event, Phase, Presence, Room, Scene, Secret, Who};

use super::{books::truth, *};
use crate::journal::{self, Journal};

const SAMPLE: &str = include_str!("samples/journal-1.jsonl");

fn room(made: u64) -> (Room, Pass) {
    let host = Pass::new(Code::new("CDFHJK").unwrap(), Secret::from_random([1; 16]), Secret::from_random([2; 16]));
    let deal = MadeUp::new(1, 20).draw(&Settings::default(), Seed::new(1)).unwrap();
    (Room::new(host.clone(), Settings::default(), deal, made), host)
}

#[tokio::test]
async fn a_room_goes_on_after_a_crash_with_every_acknowledged_answer() {
    let data = TempDir::new().unwrap();
    let server = Server::start(&data);
    let mut client = server.client();
    let host = client.make(settings(|settings| settings.passages = 2)).await.unwrap();
    let (ada, bob) = (client.join(&host.code, 1).await.unwrap(), client.join(&host.code, 2).await.unwrap());
    client.command(&host, Command::Go { turn: 0 }).await.unwrap();
    let view = server.watch(&ada).await.until(|_| true).await.unwrap();
    let (_, chapter) = truth(&view).unwrap();
    let answer = view.act(Action::PickChapter(chapter));
    client.command(&ada, answer.clone()).await.unwrap();
    drop(server);
    let path = data.path().join(format!("rooms/{}.jsonl", host.code));
    fs::File::options().append(true).open(&path).unwrap().write_all(b"[17,{\"comm").unwrap();

    // With other books, and a line that the crash cut short.
    let server = Server::start_with(&data, 3, None, |_| {});
    let back = server.watch(&ada).await.until(|_| true).await.unwrap();
    assert_eq!((back.room.phase, &back.question), (Phase::Question, &view.question));
    assert_eq!(back.seat.unwrap().pinned, Some(chapter));
    for pass in [&ada, &bob] {
        server.client().command(pass, answer.clone()).await.unwrap();
    }
    drop(server);

    let server = Server::start(&data);
    let reveal = server.watch(&host).await.until(|view| view.room.phase == Phase::Reveal).await.unwrap();
    assert_eq!(reveal.room.top.iter().map(|player| player.score).collect::<Vec<_>>(), [Points::whole(100); 2]);
    assert!(
        fs::read_to_string(path).unwrap().lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok())
    );
}

#[tokio::test]
async fn what_can_t_be_written_is_refused_and_undone() {
    let data = TempDir::new().unwrap();
    let server = Server::start(&data);
    let (room, host) = room(server.rooms.clock.now());
    let journal = Journal::create(data.path(), &room).unwrap().read_only().unwrap();
    server.rooms.adopt(room, journal, false);
    assert_eq!(refusal(server.client().join(&host.code, 1).await), Refusal::NotSaved);
    assert_eq!(server.watch(&host).await.until(|_| true).await.unwrap().room.players, 0);
}

#[tokio::test]
async fn an_idle_room_is_cleared_away_and_a_newer_version_s_is_left() {
    let data = TempDir::new().unwrap();
    let (folder, (room, host)) = (data.path().join("rooms"), room(0));
    Journal::create(&folder, &room).unwrap();
    fs::write(folder.join("NEWERR.jsonl"), "{\"version\":2,\"room\":7}\n").unwrap();
    fs::write(folder.join(".tmp123"), "{").unwrap();
    let server = Server::start(&data);
    while refusal(server.client().join(&host.code, 1).await) != Refusal::NoSuchRoom {}
    let left: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(left, ["NEWERR.jsonl"]);
}

#[test]
fn a_long_journal_starts_afresh_and_loses_nothing() {
    let (data, (mut room, _)) = (TempDir::new().unwrap(), room(0));
    let mut journal = Journal::create(data.path(), &room).unwrap();
    let mut lock = |is_locked, times| {
        let event = Event::Command { who: Who::Host, command: Command::Lock(is_locked), deal: None };
        room.apply(&event, 1).unwrap();
        (journal::line(1, &event).unwrap().repeat(times), journal::head(&room).unwrap())
    };
    journal.commit(&lock(true, 30_000).0, None).unwrap();
    assert!(journal.is_long());
    let (lines, head) = lock(false, 1);
    journal.commit(&lines, Some(&head)).unwrap();
    assert!(!journal.is_long() && journal.read().unwrap().door().is_ok());
    journal.commit(&lock(true, 1).0, None).unwrap();
    assert_eq!(Journal::open_all(data.path())[0].1.door(), Err(Refusal::Locked));
}

#[test]
fn a_journal_of_version_1_opens() {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("room.jsonl"), SAMPLE).unwrap();
    let (_, room) = Journal::open_all(data.path()).pop().unwrap();
    let rows = "1,\"Ada\",150,\"Team 1\",150,150,\r\n2,\"Bea\",120,\"Team 2\",120,120,\r\n";
    assert_eq!(Scene::new(&room, &Presence::default(), 0).results_csv().split_once("\r\n").unwrap().1, rows);
}
