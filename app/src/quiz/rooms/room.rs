//! A screen's live copy of a room, and its way to send commands. It reconnects by itself when the connection drops.

use futures::future::abortable;
use leptos::{prelude::*, task::spawn_local};
use oracle_quiz::engine::ClockView;
use oracle_rooms::{Command, Pass, Phase, Refusal, View, paths};
use oracle_words::{Message, Worded, msg};

use super::{
    calls::{self, CallError},
    events::{Event, Events},
    passes,
};
use crate::browser;

/// A stream that has been quiet for longer than this has missed a beat.
const QUIET_MS: u64 = (paths::BEAT_SECONDS as u64 + 2) * 1000;

type Drawing = Box<dyn Fn(&View) -> Option<AnyView> + Send>;

#[derive(Clone, Copy)]
pub struct Room {
    pub pass: StoredValue<Pass>,
    /// `None` until the first has come.
    view: RwSignal<Option<View>>,
    view_came_at: StoredValue<u64>,
    heard_at: StoredValue<u64>,
    /// Why the pass is of no more use.
    pub gone: RwSignal<Option<Refusal>>,
    pub is_cut_off: RwSignal<bool>,
    /// Why the last command was refused, or why it hasn't arrived yet.
    pub fault: RwSignal<Option<Message>>,
    /// Set off by each refusal.
    pub refused: Trigger,
    /// The commands that the server has yet to answer. The first is on its way.
    queue: StoredValue<Vec<Command>>,
}

impl Room {
    /// Listens for as long as the calling component is shown.
    pub fn connect(pass: Pass) -> Self {
        let room = Self {
            pass: StoredValue::new(pass),
            view: RwSignal::new(None),
            view_came_at: StoredValue::new(0),
            heard_at: StoredValue::new(browser::now()),
            gone: RwSignal::new(None),
            is_cut_off: RwSignal::new(false),
            fault: RwSignal::new(None),
            refused: Trigger::new(),
            queue: StoredValue::new(Vec::new()),
        };
        let afresh = Trigger::new();
        Effect::new(move || {
            afresh.track();
            let (listening, stop) = abortable(room.listen());
            on_cleanup(move || stop.abort());
            spawn_local(async move { listening.await.unwrap_or_default() });
        });
        // A phone that wakes, or changes its network, may hold a dead stream and not know it.
        for occasion in ["visibilitychange", "pageshow", "online"] {
            let listener = window_event_listener_untyped(occasion, move |_| {
                let is_quiet = browser::now().saturating_sub(room.heard_at.get_value()) > QUIET_MS;
                let is_in_doubt = occasion == "online" || is_quiet || room.is_cut_off.get_untracked();
                if is_in_doubt && room.gone.read_untracked().is_none() {
                    afresh.notify();
                }
            });
            on_cleanup(move || listener.remove());
        }
        room
    }

    async fn listen(self) {
        let mut failures = 0;
        loop {
            let mut events = Events::open(&self.pass.read_value());
            while let Some(stream) = &mut events
                && let Some(event) = stream.next().await
            {
                failures = 0;
                self.heard_at.set_value(browser::now());
                match event {
                    Event::View(view) => self.take(*view),
                    Event::Gone(why) => return self.end(why),
                    Event::Beat => {}
                }
            }
            drop(events);
            self.is_cut_off.set(true);
            browser::sleep(calls::pause_after(failures)).await;
            failures += 1;
        }
    }

    fn take(self, view: View) {
        // "Nobody has joined yet" is out of date once somebody has.
        let stage = |view: &View| (view.room.turn, view.room.players == 0);
        if self.view.read_untracked().as_ref().is_some_and(|last| stage(last) != stage(&view)) {
            self.fault.set(None);
        }
        self.view_came_at.set_value(browser::now());
        self.is_cut_off.set(false);
        self.view.set(Some(view));
    }

    fn end(self, why: Refusal) {
        if matches!(why, Refusal::NoSuchRoom | Refusal::NoSeat) {
            passes::change(|passes| passes.forget(&self.pass.read_value()));
        }
        self.gone.set(Some(why));
    }

    /// Reads the latest view.
    pub fn with<T>(self, read: impl FnOnce(&View) -> Option<T>) -> Option<T> {
        read(self.view.read().as_ref()?)
    }

    pub fn is(self, test: fn(&View) -> bool) -> bool {
        self.view.read().as_ref().is_some_and(test)
    }

    pub fn phase(self) -> Option<Phase> {
        self.with(|view| Some(view.room.phase))
    }

    /// Draws from each new view. Markup is changed in place, so it should hold no component with a state of its own.
    pub fn draw(self, draw: impl Fn(&View) -> Option<AnyView> + Send + 'static) -> AnyView {
        // Boxed, so that the WASM has the code below once.
        let draw: Drawing = Box::new(draw);
        (move || self.with(&draw)).into_any()
    }

    /// Takes a clock from the latest view, and subtracts the time that has passed since that view arrived.
    pub fn as_of_now(self, mut clock: ClockView) -> ClockView {
        clock.left = clock.left_after(browser::now().saturating_sub(self.view_came_at.get_value()));
        clock
    }

    /// Sends the command that `make` gives for the latest view.
    pub fn send_for(self, make: impl FnOnce(&View) -> Option<Command>) {
        if let Some(command) = untrack(|| self.with(make)) {
            self.send(command);
        }
    }

    /// Commands go one at a time, and each is sent again until the server has answered it.
    pub fn send(self, command: Command) {
        let is_first = self.queue.try_update_value(|queue| {
            let was_empty = queue.is_empty();
            if queue.last() != Some(&command) {
                queue.push(command);
            }
            was_empty
        });
        if is_first == Some(true) {
            self.fault.set(None);
            spawn_local(self.deliver(self.pass.get_value()));
        }
    }

    async fn deliver(self, pass: Pass) {
        let mut failures = 0;
        while let Some(command) = self.queue.try_with_value(|queue| queue.first().cloned()).flatten() {
            let outcome = calls::command(&pass.code, &pass.request(command)).await;
            match outcome {
                _ if self.queue.is_disposed() => return,
                Err(CallError::Unanswered(why)) => {
                    self.fault.set(Some(msg!("room-sending-again", why)));
                    browser::sleep(calls::pause_after(failures)).await;
                    failures += 1;
                    continue;
                }
                Ok(()) | Err(CallError::Refused(Refusal::Answered)) if failures > 0 => self.fault.set(None),
                Ok(()) | Err(CallError::Refused(Refusal::Answered)) => {}
                Err(refusal) => {
                    self.fault.set(Some(refusal.message()));
                    self.refused.notify();
                }
            }
            failures = 0;
            self.queue.write_value().remove(0);
        }
    }
}
