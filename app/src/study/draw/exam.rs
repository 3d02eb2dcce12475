//! The exam date of the book on show, and the daily pace that is needed to be ready by then.

use leptos::{html, prelude::*};
use oracle_study::{Day, Pace, Step};

use super::desk::{Desk, today};
use crate::{
    study::keep_focus,
    ui::offer_undo,
    words::{say, t},
};

/// How today is going. It stands in the card, where the work is done.
#[component]
pub fn Today(desk: Desk) -> impl IntoView {
    let pace = Memo::new(move |_| desk.sitting.read().pace());
    move || {
        let pace = pace.get()?;
        let news = say(&pace.today()?);
        Some(view! {
            <div class="study-today">
                <p>{news}</p>
                <progress aria-hidden="true" max=pace.a_day() value=pace.done_today></progress>
            </div>
        })
    }
}

#[component]
pub fn Exam(desk: Desk) -> impl IntoView {
    let exam = Memo::new(move |_| desk.sitting.read().progress().exam());
    let (field, is_refused) = (NodeRef::<html::Input>::new(), RwSignal::new(false));
    Effect::new(move || {
        // A date that was typed but not set doesn't pass to the next book.
        let (_, exam) = (desk.id.get(), exam.get());
        field.get().inspect(|field| match exam {
            Some(day) => field.set_value_as_number(day.millis()),
            // WebKit throws an error if the field is emptied with NaN.
            None => field.set_value(""),
        });
        is_refused.set(false);
    });
    let set = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let day =
            field.get_untracked().and_then(|field| Day::at(field.value_as_number())).filter(|&day| day >= today());
        is_refused.set(day.is_none());
        if day.is_some() {
            desk.take(Step::Exam(desk.id.get_untracked(), day));
        }
    };
    let remove = move |_| {
        let (id, removed) = (desk.id.get_untracked(), exam.get_untracked());
        desk.take(Step::Exam(id.clone(), None));
        offer_undo(t!("study-exam-removed", book = id.shown_name()), move || {
            desk.take(Step::Exam(id.clone(), removed))
        });
        keep_focus("#study-exam-date");
    };
    let outlook = Memo::new(move |_| match desk.sitting.with(|sitting| sitting.pace().map(Pace::outlook)) {
        Some(outlook) => say(&outlook),
        None => t!("study-exam-hint", book = desk.id.get().shown_name()),
    });
    view! {
        <section class="study-section" aria-labelledby="study-exam">
            <div class="study-heading">
                <h2 id="study-exam">{t!("study-exam")}</h2>
                <Show when=move || exam.get().is_some()>
                    <button type="button" class="button quiet" on:click=remove>{t!("study-exam-remove")}</button>
                </Show>
            </div>
            <form class="study-range" novalidate on:submit=set>
                <label for="study-exam-date">{t!("study-exam-date")}</label>
                <input id="study-exam-date" type="date" node_ref=field aria-invalid=move || is_refused.get().then_some("true") />
                <button type="submit" class="button">{t!("study-exam-set")}</button>
            </form>
            {move || is_refused.get().then(|| view! { <p class="notice error" role="alert">{t!("study-exam-refused")}</p> })}
            <p class="small" aria-live="polite">{move || outlook.get()}</p>
        </section>
    }
    .into_any()
}
