//! All the rooms of a server, by their codes.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use oracle_edge::{RateLimit, Visitor, Wait};
use oracle_quiz::engine::Seed;
use oracle_rooms::{Code, Deal, Make, Pass, Reach, Refusal, Room, Secret, Settings};
use tokio::sync::oneshot;

use crate::{
    Books, Config,
    clock::Clock,
    journal::Journal,
    not_saved, off_thread,
    owner::{Inbox, Message, Owner, Reply},
    random, reach,
};

/// The limit for one IP address. Right codes aren't counted, so a whole hall behind one address can still join.
pub(crate) const WRONG_CODES_A_MINUTE: u32 = 120;

pub struct Rooms {
    pub(crate) config: Config,
    pub(crate) books: Arc<dyn Books>,
    pub(crate) clock: Clock,
    /// A code has no inbox while its room is being made.
    inboxes: Mutex<HashMap<Code, Option<Inbox>>>,
    made: RateLimit,
    wrong_codes: RateLimit,
    wrong_passes: RateLimit,
}

impl Rooms {
    /// Takes up the rooms that the folder holds. It must be called inside a tokio runtime.
    pub fn open(config: Config, books: Arc<dyn Books>) -> Arc<Self> {
        let rooms = Arc::new(Self {
            made: RateLimit::per_minute(config.rooms_a_minute),
            config,
            books,
            clock: Clock::start(),
            inboxes: Mutex::default(),
            wrong_codes: RateLimit::per_minute(WRONG_CODES_A_MINUTE),
            wrong_passes: RateLimit::per_minute(WRONG_CODES_A_MINUTE),
        });
        for (journal, room) in Journal::open_all(&rooms.config.folder) {
            rooms.adopt(room, journal, true);
        }
        rooms
    }

    /// Ends every stream, so that the server needn't wait for them. The rooms stay on disk.
    pub fn stop(&self) {
        for inbox in self.inboxes().values().flatten() {
            inbox.send(Message::Stop).ok();
        }
    }

    pub fn count(&self) -> usize {
        self.inboxes().len()
    }

    /// Where phones can open the site, as told to somebody at the server's own machine. It may block.
    pub fn reach(&self) -> Reach {
        reach::reach(&self.config, None, reach::networks)
    }

    pub(crate) fn adopt(self: &Arc<Self>, room: Room, journal: Journal, is_restart: bool) {
        // Locked first, since a room that is too old forgets itself at once.
        let mut inboxes = self.inboxes();
        inboxes.insert(room.code().clone(), Some(Owner::spawn(self.clone(), room, journal, is_restart)));
    }

    pub(crate) fn forget(&self, code: &Code) {
        self.inboxes().remove(code);
    }

    fn inboxes(&self) -> MutexGuard<'_, HashMap<Code, Option<Inbox>>> {
        self.inboxes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) async fn make(self: Arc<Self>, visitor: Visitor, make: Make) -> Result<Pass, Refusal> {
        make.settings.check()?;
        self.made.take(visitor, Instant::now()).map_err(too_many)?;
        let code = self.reserve_code()?;
        // This runs in a task of its own, so that a client that disconnects can't leave a code reserved.
        let making = async move { self.fill(code.clone(), make).await.inspect_err(|_| self.forget(&code)) };
        tokio::spawn(making).await.map_err(not_saved)?
    }

    fn reserve_code(&self) -> Result<Code, Refusal> {
        let mut inboxes = self.inboxes();
        while inboxes.len() < self.config.max_rooms {
            if let Entry::Vacant(free) = inboxes.entry(Code::from_random(random()?)) {
                return Ok(free.insert_entry(None).key().clone());
            }
        }
        Err(Refusal::TooManyRooms)
    }

    async fn fill(self: &Arc<Self>, code: Code, make: Make) -> Result<Pass, Refusal> {
        let deal = self.deal(make.series, make.settings.clone()).await?;
        let pass = Pass::new(code, Secret::from_random(random()?), Secret::from_random(random()?));
        let (room, folder) =
            (Room::new(pass.clone(), make.settings, deal, self.clock.now()), self.config.folder.clone());
        let (journal, room) = off_thread(move || (Journal::create(&folder, &room), room)).await?;
        self.adopt(room, journal.map_err(not_saved)?, false);
        Ok(pass)
    }

    pub(crate) async fn deal(&self, series: String, settings: Settings) -> Result<Deal, Refusal> {
        let (books, seed) = (self.books.clone(), Seed::new(u64::from_le_bytes(random()?)));
        off_thread(move || books.deal(&series, &settings, seed)).await?
    }

    /// For somebody who has only a code. Past the limit a right code is refused too, or guessing would go on.
    pub(crate) async fn ask_by_code<T>(
        &self,
        visitor: Visitor,
        code: &str,
        message: impl FnOnce(Reply<T>) -> Message,
    ) -> Result<T, Refusal> {
        let inbox = self.inbox(&Code::new(code)?);
        self.wrong_codes.admit(visitor, Instant::now(), inbox.is_none()).map_err(too_many)?;
        ask(inbox, message).await
    }

    /// For somebody with a pass. A right one always works. Past the limit, a wrong one no longer tells whether its
    /// room exists.
    pub(crate) async fn ask_by_pass<T>(
        &self,
        visitor: Visitor,
        code: &str,
        message: impl FnOnce(Reply<T>) -> Message,
    ) -> Result<T, Refusal> {
        let reply = ask(self.inbox(&Code::new(code)?), message).await;
        let is_wrong = matches!(reply, Err(Refusal::NoSuchRoom | Refusal::NoSeat));
        if is_wrong && self.wrong_passes.take(visitor, Instant::now()).is_err() {
            return Err(Refusal::NoSuchRoom);
        }
        reply
    }

    fn inbox(&self, code: &Code) -> Option<Inbox> {
        self.inboxes().get(code).cloned().flatten()
    }
}

async fn ask<T>(inbox: Option<Inbox>, message: impl FnOnce(Reply<T>) -> Message) -> Result<T, Refusal> {
    let (reply, answer) = oneshot::channel();
    inbox.ok_or(Refusal::NoSuchRoom)?.send(message(reply)).ok();
    answer.await.unwrap_or(Err(Refusal::NotSaved))
}

fn too_many(Wait { seconds }: Wait) -> Refusal {
    Refusal::TooManyTries { seconds }
}
