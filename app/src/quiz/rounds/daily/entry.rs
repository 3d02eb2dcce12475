//! Getting an attempt onto its day's board.

use leptos::prelude::*;
use oracle_quiz::{
    daily::{Attempt, Day, Submission},
    scores::Name,
};
use oracle_words::msg;

use crate::{
    outbox::{self, Parcel, Status},
    quiz::rounds::calls::ClaimPlace,
    quiz::scores::{NameForm, player_name},
    quiz::{journal, stored},
    urls,
};

pub fn parcel_id(series: &str, day: Day) -> String {
    format!("daily:{day}:{series}")
}

pub fn send(series: &str, day: Day, attempt: &Attempt, name: Name) {
    let submission = Submission { series: series.to_owned(), day, name: name.clone(), moves: attempt.moves.clone() };
    let missing = msg!("daily-missing", day = day.title(), score = attempt.total());
    let mut parcel = outbox::parcel(parcel_id(series, day), &ClaimPlace { submission }, missing);
    (parcel.page, parcel.name) = (urls::daily_of(series, day), name.to_string());
    outbox::post(parcel);
}

/// The name under which the player is on a day's board.
pub fn entered_as(series: &str, day: Day) -> Option<Name> {
    let delivered = outbox::find(&parcel_id(series, day)).filter(Parcel::is_delivered);
    let Some(name) = delivered.and_then(|parcel| Name::new(&parcel.name).ok()) else {
        return journal::diary(series).attempt(day)?.entered_as.clone();
    };
    // The outbox forgets in time, and the diary doesn't.
    journal::change_diary(series, |diary| diary.mark_entered(day, name.clone()));
    Some(name)
}

/// Asks for a name where one is needed, and says why an attempt isn't on the board.
///
/// `unentered` is this player's attempt, if it may go on the board and isn't there yet.
#[component]
pub fn Entering(series: String, day: Day, unentered: Option<Attempt>) -> impl IntoView {
    let id = parcel_id(&series, day);
    if let Some((attempt, name)) = unentered.as_ref().zip(player_name()).filter(|_| outbox::find(&id).is_none()) {
        send(&series, day, attempt, name);
    }
    let parcel = outbox::follow(id);
    let was_typed = StoredValue::new(false);
    // A name becomes the player's only once the board has taken it.
    Effect::new(move || {
        if let Some(parcel) = parcel.read().as_ref().filter(|parcel| parcel.is_delivered())
            && (was_typed.get_value() || player_name().is_none())
        {
            stored::set_name(&parcel.name);
        }
    });
    let can_enter = unentered.is_some();
    let asks_name = Memo::new(move |_| can_enter && parcel.read().as_ref().is_none_or(Parcel::is_refused));
    let choose_name = Callback::new(move |name| {
        was_typed.set_value(true);
        unentered.as_ref().inspect(|attempt| send(&series, day, attempt, name));
    });
    let form = move || view! { <NameForm current=None is_unclaimed=Signal::stored(true) choose_name /> };
    view! { <Status parcel /> {move || asks_name.get().then(form)} }.into_any()
}
