//! The task that owns a room.

use std::{collections::HashSet, mem, sync::Arc};

use oracle_quiz::engine::WallTime;
use oracle_rooms::{Changed, Event, Join, Pass, Phase, Presence, Refusal, Request, Room, Scene, Secret, Who};
use tokio::sync::{mpsc, oneshot};

use crate::{
    Rooms,
    audience::{Audience, Screen},
    journal::{self, Journal},
    not_saved, off_thread, random,
};

/// How many requests one write to the disk may hold.
const BATCH: usize = 512;
/// How long news of other players may wait for more: on the host's screen, and on phones in the lobby.
const HOST_DELAY_MS: u64 = 200;
const LOBBY_DELAY_MS: u64 = 700;
/// How long the room's clock rests after a write has failed.
const RETRY_MS: u64 = 2000;

pub type Inbox = mpsc::UnboundedSender<Message>;
pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;
type Question = Box<dyn FnOnce(&Room, &Presence) + Send>;

pub enum Message {
    Join {
        join: Join,
        is_guest: bool,
        reply: Reply<Pass>,
    },
    Command(Request, Reply<Pass>),
    Watch(Secret, Reply<Screen>),
    ScreenClosed(Who),
    /// Runs a query, which is given the room as it is saved on disk.
    Read(Question),
    Stop,
}

pub struct Owner {
    rooms: Arc<Rooms>,
    inbox: Inbox,
    room: Room,
    presence: Presence,
    audience: Audience,
    batch: Batch,
    host_refresh: Option<WallTime>,
    lobby_refresh: Option<WallTime>,
    rests_until: WallTime,
}

/// What has been done since the last write.
#[derive(Default)]
struct Batch {
    lines: Vec<u8>,
    replies: Vec<(Reply<Pass>, Result<Pass, Refusal>)>,
    questions: Vec<Question>,
    changed: HashSet<Who>,
    changed_all: bool,
    is_closed: bool,
    is_stopped: bool,
}

impl Owner {
    pub fn spawn(rooms: Arc<Rooms>, room: Room, journal: Journal, is_restart: bool) -> Inbox {
        let (inbox, messages) = mpsc::unbounded_channel();
        let mut owner = Self {
            presence: Presence::after_restart(&room, rooms.clock.now()),
            rooms,
            inbox: inbox.clone(),
            room,
            audience: Audience::default(),
            batch: Batch::default(),
            host_refresh: None,
            lobby_refresh: None,
            rests_until: 0,
        };
        if is_restart {
            owner.apply(&Event::Restart).ok();
        }
        tokio::spawn(owner.run(journal, messages));
        inbox
    }

    /// Requests that are unanswered when it ends are told to try again.
    async fn run(mut self, mut journal: Journal, mut inbox: mpsc::UnboundedReceiver<Message>) -> Result<(), Refusal> {
        let (clock, mut messages) = (self.rooms.clock, Vec::new());
        while !self.batch.is_closed && clock.now() < self.room.expiry() {
            if self.due().is_some_and(|due| due <= clock.now()) {
                self.apply(&Event::Due).ok();
            }
            journal = self.commit(journal).await?;
            let batch = mem::take(&mut self.batch);
            self.publish(&batch);
            batch.questions.into_iter().for_each(|question| question(&self.room, &self.presence));
            answer(batch.replies);
            if batch.is_stopped {
                return Ok(());
            }
            let times = [self.due(), self.host_refresh, self.lobby_refresh].into_iter().flatten();
            tokio::select! {
                _ = inbox.recv_many(&mut messages, BATCH) => {}
                () = clock.reach(times.fold(self.room.expiry(), WallTime::min)) => {}
            }
            for message in mem::take(&mut messages) {
                self.handle(message).await;
            }
        }
        if let Err(error) = off_thread(|| journal.delete()).await? {
            tracing::warn!("The journal of a room that has ended can't be deleted: {error}");
        }
        self.rooms.forget(self.room.code());
        self.audience.everyone().into_iter().for_each(|who| self.audience.dismiss(who, &Refusal::NoSuchRoom));
        answer(self.batch.replies);
        Ok(())
    }

    fn due(&self) -> Option<WallTime> {
        self.room.due(&self.presence).map(|due| due.max(self.rests_until))
    }

    async fn handle(&mut self, message: Message) {
        match message {
            Message::Join { join, is_guest, reply } => {
                let result = self.join(join, is_guest);
                self.batch.replies.push((reply, result));
            }
            Message::Command(request, reply) => {
                let result = self.obey(request).await;
                self.batch.replies.push((reply, result));
            }
            Message::Watch(key, reply) => {
                reply.send(self.room.watcher(&key).map(|who| self.add_screen(who)).ok_or(Refusal::NoSeat)).ok();
            }
            Message::ScreenClosed(who) => {
                if self.audience.has_lost(who) {
                    self.change_presence(who, Presence::depart);
                }
            }
            Message::Read(question) => self.batch.questions.push(question),
            Message::Stop => self.batch.is_stopped = true,
        }
    }

    fn join(&mut self, Join { token, name, .. }: Join, is_guest: bool) -> Result<Pass, Refusal> {
        if self.room.holder(&token).is_none() {
            self.room.admits(is_guest)?;
            self.apply(&Event::Join { token: token.clone(), key: Secret::from_random(random()?), name })?;
        }
        self.room.holder(&token).map(|(_, pass)| pass).ok_or(Refusal::NoSeat)
    }

    async fn obey(&mut self, Request { token, command, .. }: Request) -> Result<Pass, Refusal> {
        let (who, pass) = self.room.holder(&token).ok_or(Refusal::NoSeat)?;
        let deal = match self.room.wants_deal(who, &command) {
            Some(settings) => Some(self.rooms.deal(self.room.series_id().into(), settings).await?),
            None => None,
        };
        self.apply(&Event::Command { who, command, deal })?;
        Ok(pass)
    }

    fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        let now = self.rooms.clock.now();
        let line = journal::line(now, event).map_err(not_saved)?;
        match self.room.apply(event, now)? {
            Changed::Nothing => return Ok(()),
            Changed::One(who) => self.note_change_of(who),
            Changed::Everyone => self.batch.changed_all = true,
            Changed::Closed => self.batch.is_closed = true,
        }
        self.batch.lines.extend(line);
        Ok(())
    }

    fn add_screen(&mut self, who: Who) -> Screen {
        self.change_presence(who, Presence::arrive);
        let inbox = self.inbox.clone();
        self.audience.add(who, move || drop(inbox.send(Message::ScreenClosed(who))))
    }

    fn change_presence(&mut self, who: Who, change: fn(&mut Presence, Who, WallTime)) {
        // Between questions, every screen shows when the room will move on.
        let pause = |owner: &Self| (owner.room.phase() != Phase::Question).then(|| owner.due());
        let before = pause(self);
        change(&mut self.presence, who, self.rooms.clock.now());
        self.batch.changed_all |= pause(self) != before;
        self.note_change_of(who);
    }

    fn note_change_of(&mut self, who: Who) {
        let now = self.rooms.clock.now();
        self.batch.changed.insert(who);
        self.host_refresh.get_or_insert(now + HOST_DELAY_MS);
        if self.room.phase() == Phase::Lobby {
            self.lobby_refresh.get_or_insert(now + LOBBY_DELAY_MS);
        }
    }

    /// If the write fails, the room goes back to what is on disk, and the whole batch is refused.
    async fn commit(&mut self, mut journal: Journal) -> Result<Journal, Refusal> {
        let lines = mem::take(&mut self.batch.lines);
        if lines.is_empty() {
            return Ok(journal);
        }
        let head = journal.is_long().then(|| journal::head(&self.room).ok()).flatten();
        let (journal, on_disk) = off_thread(move || {
            let failure = journal.commit(&lines, head.as_deref()).map_err(not_saved).err();
            let on_disk = failure.map(|_| journal.read());
            (journal, on_disk)
        })
        .await?;
        if let Some(room) = on_disk {
            self.room = room.map_err(not_saved)?;
            self.batch.replies.iter_mut().for_each(|(_, result)| *result = Err(Refusal::NotSaved));
            self.rests_until = self.rooms.clock.now() + RETRY_MS;
        }
        Ok(journal)
    }

    fn publish(&mut self, batch: &Batch) {
        let now = self.rooms.clock.now();
        let has_come = |time: &mut Option<WallTime>| time.take_if(|time| batch.changed_all || *time <= now).is_some();
        let (for_host, for_lobby) = (has_come(&mut self.host_refresh), has_come(&mut self.lobby_refresh));
        let mut whom = batch.changed.clone();
        whom.extend(for_host.then_some(Who::Host));
        if batch.changed_all || for_lobby {
            whom.extend(self.audience.everyone());
        }
        for who in whom.extract_if(|&who| !self.room.has(who)) {
            self.audience.dismiss(who, &Refusal::NoSeat);
            self.presence.depart(who, now);
        }
        if !whom.is_empty() {
            self.audience.show(&Scene::new(&self.room, &self.presence, now), whom);
        }
    }
}

fn answer(replies: Vec<(Reply<Pass>, Result<Pass, Refusal>)>) {
    for (reply, result) in replies {
        reply.send(result).ok();
    }
}
