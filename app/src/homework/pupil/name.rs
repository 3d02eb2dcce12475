//! A pupil gives their name, or picks it.

use leptos::{ev::SubmitEvent, html, prelude::*, task::spawn_local};
use oracle_homework::{
    Seating,
    calls::{Notice, Pupil},
    limits,
    stored::Enrolment,
};
use oracle_quiz::engine::Token;

use super::enrolment_key;
use crate::{
    api::ApiError,
    browser::{self, storage::keeper},
    homework::calls,
    words::{say, t},
};

#[component]
pub fn NameForm(id: Token, notice: Notice, seated: Callback<()>) -> impl IntoView {
    let name = RwSignal::new(String::new());
    let answer = RwSignal::new(None::<Result<Seating, ApiError>>);
    // A name that is sent again has the same key, in case only the reply was lost.
    let last_sent = StoredValue::new(None::<Enrolment>);
    let send = move |insists: bool| {
        let new = Enrolment::new(&name.get_untracked(), Token(browser::random_seed()));
        let enrolment = last_sent.get_value().filter(|last| last.name == new.name).unwrap_or(new);
        last_sent.set_value(Some(enrolment.clone()));
        answer.set(None);
        spawn_local(async move {
            let pupil = Pupil { homework: id, key: enrolment.key };
            match calls::take_seat(pupil, enrolment.name.clone(), insists).await {
                Ok(Seating::Seated) => {
                    keeper().replace(&enrolment_key(id), enrolment);
                    seated.try_run(());
                }
                other => _ = answer.try_set(Some(other)),
            }
        });
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        send(false);
    };
    let question = move || {
        let name = name.get_untracked();
        let (text, yes) = match answer.get()? {
            Err(error) => return Some(view! { <p class="notice error">{say(&error)}</p> }.into_any()),
            Ok(Seating::Taken) => (t!("hw-name-taken", name), t!("hw-that-is-me")),
            Ok(_) => (t!("hw-name-not-listed", name), t!("hw-use-name-anyway")),
        };
        let asked = view! {
            <div class="notice warning">
                <p>{text}</p>
                <button type="button" class="button" on:click=move |_| send(true)>{yes}</button>
            </div>
        };
        Some(asked.into_any())
    };
    let pick = move |event| {
        name.set(event_target_value(&event));
        answer.set(None);
    };
    let has_list = !notice.names.is_empty();
    let list = has_list.then(|| {
        let options = notice.names.into_iter().map(|name| view! { <option value=name.clone()>{name.clone()}</option> });
        view! {
            <label class="field">
                {t!("hw-pick-name")}
                <select on:change=pick>
                    <option value="">{t!("hw-pick-nobody")}</option>
                    {options.collect_view()}
                </select>
            </label>
        }
    });
    let field = NodeRef::<html::Input>::new();
    if !has_list {
        field.on_load(|field| browser::focus(&field));
    }
    view! {
        <form class="stack" on:submit=submit>
            {list}
            <label class="field">
                {t!("hw-your-name")}
                <input
                    type="text"
                    data-testid="player-name"
                    required
                    maxlength=limits::NAME
                    autocomplete="off"
                    autocapitalize="words"
                    spellcheck="false"
                    enterkeyhint="go"
                    dir="auto"
                    aria-describedby="hw-who-sees"
                    node_ref=field
                    bind:value=name
                    on:input=move |_| answer.set(None)
                />
            </label>
            <div aria-live="assertive">{question}</div>
            <button type="submit" class="button primary">{t!("hw-start")}</button>
            <p id="hw-who-sees" class="small muted">
                {t!("hw-first-try-counts")} " "
                {if notice.is_recorded { t!("hw-teacher-and-store-see") } else { t!("hw-teacher-sees") }}
            </p>
        </form>
    }
    .into_any()
}
