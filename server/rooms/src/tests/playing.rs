use futures::future::try_join_all;
use oracle_quiz::engine::{Action, Points, QuestionView};
use oracle_rooms::{Command, Phase, SECONDS};

use super::{books::truth, *};
use crate::audience::MAX_SCREENS;

#[tokio::test]
async fn each_screen_sees_its_own_side_of_a_game() {
    let data = TempDir::new().unwrap();
    let server = Server::start_with(&data, 2, None, |_| {});
    let mut client = server.client();
    let host = client.make(settings(|settings| settings.passages = 1)).await.unwrap();
    let mut tv = server.watch(&host).await;
    assert!(tv.head.contains("x-accel-buffering: no") && tv.head.contains("cache-control: no-store"));
    let passes = [client.join(&host.code, 1).await.unwrap(), client.join(&host.code, 2).await.unwrap()];
    assert_eq!(client.join(&host.code, 1).await.unwrap(), passes[0]);
    let mut phones = [server.watch(&passes[0]).await, server.watch(&passes[1]).await];
    let lobby = tv.until(|view| view.room.players == 2).await.unwrap();
    client.command(&host, lobby.go()).await.unwrap();

    for ((pass, phone), wrong) in passes.iter().zip(&mut phones).zip([0, 1]) {
        let view = phone.until(|view| view.room.phase == Phase::Question).await.unwrap();
        let (book, chapter) = truth(&view).unwrap();
        for action in [Action::PickBook(book ^ wrong), Action::PickChapter(chapter)] {
            client.command(pass, view.act(action)).await.unwrap();
        }
    }
    for (phone, points) in phones.iter_mut().zip([100, 50].map(Points::whole)) {
        let view = phone.until(|view| view.room.phase == Phase::Reveal).await.unwrap();
        let run = view.run().unwrap();
        assert!(matches!(run.question, Some(QuestionView::Pin(pin)) if pin.at_stake == points));
        assert_eq!((run.score, view.host), (points, None));
        assert!(!String::from_utf8_lossy(&phone.last).contains(passes[0].token.as_str()));
    }
    let reveal = tv.until(|view| view.room.phase == Phase::Reveal).await.unwrap();
    client.command(&host, reveal.go()).await.unwrap();
    let podium = tv.until(|view| view.room.phase == Phase::Podium).await.unwrap();
    let (head, csv) = client.send(&format!("GET {}", paths::results(&host)), &[]).await.unwrap();
    assert!(head.contains("attachment") && csv.ends_with(b"1,\"Player 1\",100,100\r\n2,\"Player 2\",50,50\r\n"));

    client.command(&host, Command::Rematch { turn: podium.room.turn }).await.unwrap();
    let again = phones[0].until(|view| view.room.phase == Phase::Lobby).await.unwrap().seat.unwrap().player;
    assert_eq!(again.score, Points::ZERO);
    client.command(&host, Command::Remove(again.id)).await.unwrap();
    assert_eq!(refusal(phones[0].until(|_| false).await), Refusal::NoSeat);
    client.command(&host, Command::Close).await.unwrap();
    assert_eq!(refusal(phones[1].until(|_| false).await), Refusal::NoSuchRoom);
    assert_eq!(data.path().join("rooms").read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn answers_that_come_all_at_once_and_twice_each_count_once() {
    const PLAYERS: u32 = 80;
    let data = TempDir::new().unwrap();
    let server = Server::start(&data);
    let host = server.client().make(settings(|settings| settings.seconds = *SECONDS.end())).await.unwrap();
    let mut phones = Vec::new();
    for number in 0..PLAYERS {
        let pass = server.client().join(&host.code, number).await.unwrap();
        phones.push((server.watch(&pass).await, pass));
    }
    let mut tv = server.watch(&host).await;
    server.client().command(&host, Command::Go { turn: 0 }).await.unwrap();
    let view = tv.until(|view| view.room.phase == Phase::Question).await.unwrap();
    let (_, chapter) = truth(&view).unwrap();

    let answers = phones.iter().flat_map(|(_, pass)| [pass, pass]).map(|pass| {
        let (mut client, answer) = (server.client(), view.act(Action::PickChapter(chapter)));
        async move { client.command(pass, answer).await }
    });
    try_join_all(answers).await.unwrap();
    let reveal = tv.until(|view| view.room.phase == Phase::Reveal).await.unwrap();
    assert_eq!(reveal.room.reveal.unwrap().pins, [(chapter, PLAYERS)]);
    let scores: Vec<_> = reveal.host.unwrap().players.iter().map(|player| player.score).collect();
    assert_eq!(scores, [Points::whole(100); PLAYERS as usize]);
}

#[tokio::test]
async fn the_server_closes_a_question_whose_time_is_up_with_no_host_there() {
    let data = TempDir::new().unwrap();
    let server = Server::start(&data);
    let mut client = server.client();
    let host = client.make(settings(|settings| settings.seconds = *SECONDS.start())).await.unwrap();
    let pass = client.join(&host.code, 1).await.unwrap();
    let mut phone = server.watch(&pass).await;
    client.command(&host, Command::Go { turn: 0 }).await.unwrap();
    let reveal = phone.until(|view| view.room.phase == Phase::Reveal).await.unwrap();
    assert_eq!(reveal.room.answered, 0);
    let late = Command::Act { turn: 1, shown_more: 0, action: Action::PickChapter(0) };
    assert_eq!(refusal(client.command(&pass, late).await), Refusal::TooLate);
}

#[tokio::test]
async fn the_host_sees_a_phone_go_and_come_back() {
    let data = TempDir::new().unwrap();
    let server = Server::start(&data);
    let host = server.client().make(Settings::default()).await.unwrap();
    let pass = server.client().join(&host.code, 1).await.unwrap();
    let mut tv = server.watch(&host).await;
    for _ in 0..2 {
        let phone = server.watch(&pass).await;
        tv.until(|view| view.room.top[0].is_connected).await.unwrap();
        drop(phone);
        tv.until(|view| !view.room.top[0].is_connected).await.unwrap();
    }
}

#[tokio::test]
async fn the_oldest_screen_of_a_pass_makes_way() {
    let data = TempDir::new().unwrap();
    let server = Server::start(&data);
    let host = server.client().make(Settings::default()).await.unwrap();
    let mut screens = Vec::new();
    for _ in 0..=MAX_SCREENS {
        screens.push(server.watch(&host).await);
    }
    assert_eq!(refusal(screens[0].until(|_| false).await), Refusal::TooManyScreens);
    screens[MAX_SCREENS].until(|_| true).await.unwrap();
}

#[tokio::test]
async fn a_server_that_stops_ends_its_streams_and_sends_nobody_away() {
    let data = TempDir::new().unwrap();
    let server = Server::start(&data);
    let host = server.client().make(Settings::default()).await.unwrap();
    let mut tv = server.watch(&host).await;
    server.rooms.stop();
    assert_eq!(tv.until(|_| false).await.unwrap_err().to_string(), "the stream ended");
    assert_eq!(
        refusal(server.client().call::<()>(&format!("GET {}", paths::events(&host)), &()).await),
        Refusal::NotSaved
    );
}
