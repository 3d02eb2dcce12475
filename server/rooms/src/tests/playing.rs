use oracle_quiz::engine::{Action, Points, QuestionView};
use oracle_rooms::{Command, Phase};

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
