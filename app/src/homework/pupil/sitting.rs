//! A pupil at work, and the sending of that work. It waits in the outbox as one parcel, which each update replaces.

use leptos::{prelude::*, server_fn::ServerFn};
use oracle_homework::calls::{Position, Pupil};
use oracle_words::Message;
use serde::Serialize;

use super::enrolment_key;
use crate::{
    browser::storage::keeper,
    outbox::{self, Parcel},
    urls,
    words::t,
};

#[derive(Clone, Copy)]
pub struct Sitting {
    pub pupil: Pupil,
    pub title: StoredValue<String>,
    pub position: RwSignal<Position>,
    pub parcel: Memo<Option<Parcel>>,
    name: StoredValue<String>,
    reopen: Callback<()>,
}

fn parcel_id(pupil: Pupil) -> String {
    format!("homework:{}", pupil.key)
}

impl Sitting {
    pub fn new(pupil: Pupil, name: String, title: String, position: Position, reopen: Callback<()>) -> Self {
        let sitting = Self {
            pupil,
            title: StoredValue::new(title),
            position: RwSignal::new(position),
            parcel: outbox::follow(parcel_id(pupil)),
            name: StoredValue::new(name),
            reopen,
        };
        Effect::new(move || {
            let delivered = sitting.parcel.get().filter(Parcel::is_delivered);
            if let Some(position) = delivered.and_then(|parcel| serde_json::from_str(&parcel.reply).ok()) {
                sitting.move_to(position);
            }
        });
        sitting
    }

    /// A reply from an earlier visit may be older than what the page has.
    pub fn move_to(self, new: Position) {
        let order = |position: &Position| (position.attempt, position.moves, position.is_finished);
        if self.position.try_with_untracked(|old| order(old) < order(&new)) == Some(true) {
            self.position.set(new);
        }
    }

    pub fn is_waiting(self) -> bool {
        outbox::find(&parcel_id(self.pupil)).is_some_and(|parcel| parcel.is_on_the_way())
    }

    pub fn send<F: ServerFn + Serialize>(self, call: &F, missing: Message) {
        let mut parcel = outbox::parcel(parcel_id(self.pupil), call, missing);
        parcel.page = urls::homework_to_do(self.pupil.homework);
        parcel.wants_reply = true;
        outbox::take_back(&parcel.id);
        outbox::post(parcel);
    }

    /// Says whose homework this is, and lets the next pupil at this device take over.
    pub fn name_line(self) -> AnyView {
        let hand_over = move |_| {
            keeper().forget(&enrolment_key(self.pupil.homework));
            self.reopen.run(());
        };
        let name = self.name.get_value();
        let is_practice = move || self.position.read().practice.is_some();
        view! {
            <p class="hw-name-line small muted">
                <span>
                    {move || if is_practice() { t!("hw-practising-as", name = &name) } else { t!("hw-working-as", name = &name) }}
                </span>
                <button type="button" class="button quiet" on:click=hand_over>{t!("hw-not-you")}</button>
            </p>
        }
        .into_any()
    }

    /// Says that the result has arrived, once it has.
    pub fn receipt(self) -> Option<AnyView> {
        let position = self.position.read();
        let text = match position.score {
            _ if !position.is_finished => return None,
            Some(score) => t!("hw-arrived", points = score.points, out_of = score.out_of),
            None => t!("hw-arrived-elsewhere"),
        };
        let late = position.is_late.then(|| t!("hw-arrived-late"));
        let receipt = view! {
            <p class="notice hw-receipt"><strong>{text}</strong> " " {late} " " {t!("hw-rest-is-practice")}</p>
        };
        Some(receipt.into_any())
    }
}
