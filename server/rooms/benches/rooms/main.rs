//! Live rooms on loopback, with one made-up book of 360 chapters, whose strip makes an event as large as it gets.
//! It fails if an answer is lost or counted twice. Times and memory are only reported.

#[path = "../../../../app/games/rooms/tests/it/books.rs"]
mod books;
#[path = "../../src/tests/client.rs"]
mod client;
mod server;

use std::{env, net::SocketAddr, time::Instant};

use client::{Client, Events, Result};
use futures::future::try_join_all;
use oracle_quiz::engine::{Action, Points};
use oracle_rooms::{Pass, Phase, Settings, View, paths};
use server::Server;

const CHAPTERS: u32 = 360;
const PASSAGES: u32 = 10;

fn main() -> Result<()> {
    env::var_os(server::FOLDER_VARIABLE).map_or_else(measure, |folder| server::serve(folder.into()))
}

#[tokio::main(flavor = "current_thread")]
async fn measure() -> Result<()> {
    rlimit::increase_nofile_limit(1 << 16)?;
    let verdict = |is_met| if is_met { "met" } else { "MISSED" };
    let server = Server::start()?;
    let (small, large) = (hall(&server, 10).await?, hall(&server, 500).await?);
    let (reveal, bare) = (median(large.reveals), median(large.bare));
    let (few, many) = (small.bytes, large.bytes);
    println!("### Live rooms\n\n| Measure | Result | Beside | Target |\n|---|--:|--:|---|");
    println!(
        "| From the reveal to the last of 500 players | {reveal:.1} ms | {bare:.1} ms, bare | Twice that, plus 20 ms: {} |",
        verdict(reveal <= 2.0 * bare + 20.0)
    );
    println!(
        "| Bytes to a player for a question, with 500 players | {many} | {few}, with 10 | Twice that: {} |",
        verdict(many <= 2 * few)
    );

    let server = Server::start()?;
    let answers: u32 = try_join_all((0..100).map(|_| whole_game(server.rooms, 30))).await?.iter().sum();
    let given = 100 * 30 * PASSAGES;
    println!(
        "| Answers counted in 100 rooms of 30 | {answers} | {given}, each sent twice | Each once: {} |",
        verdict(answers == given)
    );
    if let Some(peak) = server.peak_megabytes() {
        println!("| The server's peak memory in those games | {peak:.0} MB | | 200 MB: {} |", verdict(peak < 200.0));
    }
    Ok(())
}

struct Screen {
    client: Client,
    pass: Pass,
    events: Events,
}

impl Screen {
    async fn of(mut client: Client, pass: Pass) -> Result<Self> {
        Ok(Self { events: client.listen(&paths::events(&pass)).await?, client, pass })
    }

    /// Reads up to a phase without parsing, which would be the clients' time and not the server's.
    async fn reach(&mut self, phase: Phase) -> Result<()> {
        let mark = format!("\"phase\":{}", serde_json::to_string(&phase)?);
        let has_mark = |event: &[u8]| String::from_utf8_lossy(event.get(..600).unwrap_or(event)).contains(&mark);
        while !has_mark(&self.events.last) {
            self.events.next().await?;
        }
        Ok(())
    }

    async fn view_in(&mut self, phase: Phase) -> Result<View> {
        self.reach(phase).await?;
        self.events.view()
    }

    async fn leave(&mut self, phase: Phase) -> Result<()> {
        let go = self.view_in(phase).await?.go();
        self.client.command(&self.pass, go).await
    }
}

/// The host and the players of a new room.
async fn gather(address: SocketAddr, players: u32) -> Result<(Screen, Vec<Screen>)> {
    let (mut client, mut settings) = (Client::new(address), Settings::default());
    (settings.passages, settings.seconds) = (PASSAGES, 600);
    let pass = client.make(settings).await?;
    let mut host = Screen::of(client, pass).await?;
    let mut phones = Vec::new();
    for number in 0..players {
        let mut client = Client::new(address);
        let pass = client.join(&host.pass.code, number).await?;
        phones.push(Screen::of(client, pass).await?);
    }
    host.events.until(|view| view.room.players == players).await?;
    Ok((host, phones))
}

#[derive(Default)]
struct Hall {
    reveals: Vec<f64>,
    bare: Vec<f64>,
    bytes: usize,
}

/// All but one player answer, each another chapter, and the host closes the question.
async fn hall(server: &Server, players: u32) -> Result<Hall> {
    let (mut host, mut phones) = gather(server.rooms, players).await?;
    let (mut bare, mut listeners, mut hall) = (Client::new(server.bare), Vec::new(), Hall::default());
    for _ in 0..players {
        listeners.push(bare.listen("/events").await?);
    }
    host.leave(Phase::Lobby).await?;
    for number in 1..=PASSAGES {
        let view = host.view_in(Phase::Question).await?;
        try_join_all(phones.iter_mut().map(|phone| phone.reach(Phase::Question))).await?;
        if number == 1 {
            phones.iter_mut().for_each(|phone| phone.events.bytes = phone.events.last.len());
        }
        let answers = (0..).zip(&mut phones).skip(1).map(async |(index, phone): (u32, &mut Screen)| {
            phone.client.command(&phone.pass, view.act(Action::PickChapter(index % CHAPTERS))).await?;
            phone.events.next().await
        });
        try_join_all(answers).await?;
        host.events.until(|view| view.room.answered == players - 1).await?;

        let started = Instant::now();
        let reveals = try_join_all(phones.iter_mut().map(|phone| phone.events.next()));
        tokio::try_join!(host.client.command(&host.pass, view.go()), reveals)?;
        hall.reveals.push(started.elapsed().as_secs_f64() * 1000.0);

        let last = &phones.last().ok_or("no players")?.events;
        last.view()?.room.reveal.ok_or("what was timed is no reveal")?;
        bare.send("POST /load", &last.last).await?;
        let started = Instant::now();
        tokio::try_join!(bare.send("POST /send", &[]), try_join_all(listeners.iter_mut().map(Events::next)))?;
        hall.bare.push(started.elapsed().as_secs_f64() * 1000.0);

        if number < PASSAGES {
            host.leave(Phase::Reveal).await?;
            try_join_all(phones.iter_mut().map(|phone| phone.reach(Phase::Standings))).await?;
            host.leave(Phase::Standings).await?;
        }
    }
    hall.bytes = phones.iter().map(|phone| phone.events.bytes).max().unwrap_or(0) / PASSAGES as usize;
    Ok(hall)
}

/// Each pin is exact or half the book away, so each score is known. Gives the number of answers that were counted.
async fn whole_game(address: SocketAddr, players: u32) -> Result<u32> {
    let (mut host, mut phones) = gather(address, players).await?;
    let is_exact = |player: u32, number: u32| !(player + number).is_multiple_of(3);
    host.leave(Phase::Lobby).await?;
    for number in 1..=PASSAGES {
        let view = host.view_in(Phase::Question).await?;
        let (_, chapter) = books::truth(&view).ok_or("no passage")?;
        let answers = (0..).zip(&mut phones).map(async |(player, phone): (u32, &mut Screen)| {
            let pin = if is_exact(player, number) { chapter } else { (chapter + CHAPTERS / 2) % CHAPTERS };
            phone.reach(Phase::Question).await?;
            for _ in 0..2 {
                phone.client.command(&phone.pass, view.act(Action::PickChapter(pin))).await?;
            }
            phone.reach(Phase::Reveal).await
        });
        try_join_all(answers).await?;
        host.leave(Phase::Reveal).await?;
        if number < PASSAGES {
            host.leave(Phase::Standings).await?;
        }
    }
    let mut counted = 0;
    for (player, phone) in (0..).zip(&mut phones) {
        let seat = phone.view_in(Phase::Podium).await?.seat.ok_or("no seat")?;
        let due = Points::whole(100 * (1..=PASSAGES).filter(|&number| is_exact(player, number)).count() as u32);
        let answers = seat.recap.iter().filter(|record| record.spot.picked.is_some()).count() as u32;
        if (seat.player.score, answers) != (due, PASSAGES) {
            return Err(format!(
                "a player has {} points for {answers} answers, and should have {due}",
                seat.player.score
            )
            .into());
        }
        counted += answers;
    }
    Ok(counted)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times.get(times.len() / 2).copied().unwrap_or(f64::NAN)
}
