//! A room with a clock and a journal, as a server would keep it.

use oracle_quiz::engine::{Action, Seed};
use oracle_rooms::*;

use crate::books::{MadeUp, truth};

pub struct Table {
    pub room: Room,
    pub presence: Presence,
    pub now: u64,
    books: MadeUp,
    start: String,
    journal: Vec<String>,
}

pub fn secret(number: u32) -> Secret {
    Secret::from_random(u128::from(number).to_be_bytes())
}

pub fn settings(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    change(&mut settings);
    settings
}

impl Table {
    /// The host is connected.
    pub fn new(books: u32, settings: Settings) -> Self {
        let (books, now) = (MadeUp::new(books, 20), 1_000_000);
        let deal = books.draw(&settings, Seed::new(0)).unwrap();
        let host = Pass::new(Code::new("cdf-hjk").unwrap(), secret(u32::MAX), secret(u32::MAX - 1));
        let (room, mut presence) = (Room::new(host, settings, deal, now), Presence::default());
        presence.arrive(Who::Host, now);
        Self { start: serde_json::to_string(&room).unwrap(), room, presence, now, books, journal: vec![] }
    }

    pub fn apply(&mut self, event: Event) -> Result<Changed, Refusal> {
        let changed = self.room.apply(&event, self.now)?;
        if changed != Changed::Nothing {
            self.journal.push(serde_json::to_string(&(self.now, event)).unwrap());
        }
        Ok(changed)
    }

    pub fn join_as(&mut self, token: u32, name: &str) -> Result<Who, Refusal> {
        self.apply(Event::Join { token: secret(token), key: secret(token + 1_000_000), name: name.into() })?;
        let (who, _) = self.room.holder(&secret(token)).unwrap();
        self.presence.arrive(who, self.now);
        Ok(who)
    }

    pub fn join(&mut self, name: &str) -> Who {
        self.join_as(self.journal.len() as u32, name).unwrap()
    }

    pub fn send(&mut self, who: Who, command: Command) -> Result<Changed, Refusal> {
        let seed = Seed::new(self.journal.len() as u64);
        let deal = self.room.wants_deal(who, &command).map(|settings| self.books.draw(&settings, seed)).transpose()?;
        self.apply(Event::Command { who, command, deal })
    }

    pub fn go(&mut self) {
        self.send(Who::Host, self.view(Who::Host).go()).unwrap();
    }

    pub fn act(&mut self, who: Who, action: Action) -> Result<Changed, Refusal> {
        self.send(who, self.view(who).act(action))
    }

    /// In a room of one book.
    pub fn pin(&mut self, who: Who, chapters_off: u32) {
        let (_, chapter) = truth(&self.view(who)).unwrap();
        self.act(who, Action::PickChapter((chapter + chapters_off) % 20)).unwrap();
    }

    pub fn wait(&mut self, ms: u64) {
        let end = self.now + ms;
        while let Some(due) = self.room.due(&self.presence).filter(|&due| due <= end) {
            self.now = self.now.max(due);
            assert_eq!(self.apply(Event::Due), Ok(Changed::Everyone));
        }
        self.now = end;
    }

    pub fn restart(&mut self, down_ms: u64) {
        let mut room: Room = serde_json::from_str(&self.start).unwrap();
        for line in &self.journal {
            let (at, event) = serde_json::from_str(line).unwrap();
            room.apply(&event, at).unwrap();
        }
        assert_eq!(serde_json::to_string(&room).unwrap(), serde_json::to_string(&self.room).unwrap());
        (self.room, self.now) = (room, self.now + down_ms);
        self.presence = Presence::after_restart(&self.room, self.now);
        self.apply(Event::Restart).unwrap();
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene::new(&self.room, &self.presence, self.now)
    }

    pub fn view(&self, who: Who) -> View {
        self.scene().view(who)
    }

    pub fn player(&self, who: Who) -> Player {
        self.view(who).seat.unwrap().player
    }

    pub fn score(&self, who: Who) -> u32 {
        self.player(who).score.halves() / 2
    }
}
