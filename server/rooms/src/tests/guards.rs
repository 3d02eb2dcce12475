use oracle_rooms::{Code, Command, Door, Reach};

use super::*;
use crate::rooms::WRONG_CODES_A_MINUTE;

async fn get<T: serde::de::DeserializeOwned>(client: &mut Client, path: &str) -> client::Result<T> {
    client.call(&format!("GET {path}"), &()).await
}

#[tokio::test]
async fn a_guest_gets_only_into_a_room_that_has_guests_and_sees_only_its_covers() {
    let data = TempDir::new().unwrap();
    let server = Server::start_with(&data, 2, Some("sesame"), |_| {});
    let (mut member, mut guest) = (server.client(), server.client());
    let (head, _) = member.send("POST /sign-in", b"password=sesame").await.unwrap();
    let cookie = head.split("set-cookie: ").nth(1).unwrap().split(';').next().unwrap();
    member.headers = format!("Cookie: {cookie}\r\n");
    assert_eq!(refusal(guest.make(Settings::default()).await), Refusal::SignIn);
    assert_eq!(refusal(get::<Reach>(&mut guest, paths::REACH).await), Refusal::SignIn);

    let mut chosen = settings(|settings| settings.read = Some(vec![20]));
    let host = member.make(chosen.clone()).await.unwrap();
    let bare_cover = format!("{}/covers/0", paths::look_up(&host.code));
    for path in [paths::look_up(&host.code), bare_cover.clone()] {
        assert_eq!(refusal(get::<()>(&mut guest, &path).await), Refusal::SignIn);
    }
    assert_eq!(refusal(guest.join(&host.code, 1).await), Refusal::SignIn);
    member.join(&host.code, 2).await.unwrap();

    chosen.guests = true;
    member.command(&host, Command::Set(chosen)).await.unwrap();
    assert_eq!(get::<Door>(&mut guest, &paths::look_up(&host.code)).await.unwrap().players, 1);
    let pass = guest.join(&host.code, 1).await.unwrap();
    for path in [paths::cover(&pass, 0), bare_cover] {
        let (head, cover) = guest.send(&format!("GET {path}"), &[]).await.unwrap();
        assert!(head.contains("sandbox") && cover == b"0.epub");
    }
    assert!(get::<()>(&mut guest, &paths::cover(&pass, 1)).await.unwrap_err().to_string().contains("404"));
    assert_eq!(refusal(get::<()>(&mut guest, &paths::results(&pass)).await), Refusal::HostOnly);
}

#[tokio::test]
async fn neither_another_site_nor_the_key_in_an_address_can_act() {
    let data = TempDir::new().unwrap();
    let server = Server::start(&data);
    let mut client = server.client();
    let host = client.make(Settings::default()).await.unwrap();
    let with_key = Pass::new(host.code.clone(), host.key.clone(), host.key.clone());
    assert_eq!(refusal(client.command(&with_key, Command::Close).await), Refusal::NoSeat);
    client.headers = "Origin: http://other.example\r\n".into();
    assert!(client.command(&host, Command::Close).await.unwrap_err().to_string().contains("403"));
    assert!(server.client().join(&host.code, 1).await.is_ok());
}

#[tokio::test]
async fn wrong_codes_are_limited_and_right_ones_are_not() {
    let data = TempDir::new().unwrap();
    let server = Server::start(&data);
    let mut client = server.client();
    let host = client.make(Settings::default()).await.unwrap();
    let (stale, wrong) =
        (Pass::new(host.code.clone(), host.key.clone(), host.token.clone()), Code::new("AAAAAA").unwrap());
    for _ in 0..WRONG_CODES_A_MINUTE {
        assert!(get::<Door>(&mut client, &paths::look_up(&host.code).to_lowercase()).await.is_ok());
        assert_eq!(refusal(client.join(&wrong, 1).await), Refusal::NoSuchRoom);
        assert_eq!(refusal(client.command(&stale, Command::Leave).await), Refusal::NoSeat);
    }
    assert!(matches!(refusal(client.join(&host.code, 1).await), Refusal::TooManyTries { .. }));
    assert_eq!(refusal(client.command(&stale, Command::Leave).await), Refusal::NoSuchRoom);
    assert!(client.command(&host, Command::Lock(true)).await.is_ok());
}

#[tokio::test]
async fn rooms_are_limited_in_number_and_in_rate() {
    let data = TempDir::new().unwrap();
    let server = Server::start_with(&data, 1, None, |config| (config.max_rooms, config.rooms_a_minute) = (1, 4));
    let mut client = server.client();
    assert!(matches!(refusal(client.make(settings(|settings| settings.read = Some(vec![]))).await), Refusal::Books(_)));
    let host = client.make(Settings::default()).await.unwrap();
    assert_eq!(refusal(client.make(Settings::default()).await), Refusal::TooManyRooms);
    client.command(&host, Command::Close).await.unwrap();
    client.make(Settings::default()).await.unwrap();
    assert!(matches!(refusal(client.make(Settings::default()).await), Refusal::TooManyTries { .. }));
}

#[tokio::test]
async fn a_bad_request_gets_a_refusal() {
    let data = TempDir::new().unwrap();
    let server = Server::start(&data);
    assert_eq!(refusal(server.client().call::<()>("POST /api/rooms", &[1]).await), Refusal::BadRequest);
    assert_eq!(refusal(server.client().make(settings(|settings| settings.seconds = 1)).await), Refusal::Seconds);
    assert_eq!(refusal(get::<()>(&mut server.client(), "/api/rooms/..%2F..").await), Refusal::NotACode);
}
