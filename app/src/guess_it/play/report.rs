//! The learner's name, and their result on its way to the host's learning record store.

use leptos::{html, prelude::*, task::spawn_local};
use oracle_common::stored::Stored;
use oracle_guess_it::{
    Summary,
    stored::KnownLearner,
    wording::Phrase,
    xapi::{Learner, MAX_NAME, Report},
};

use super::{Play, focused};
use crate::{
    browser::{self, storage::keeper},
    guess_it::api,
    words::say,
};

pub fn known_learner() -> Option<Learner> {
    keeper().load(&KnownLearner::key())
}

#[component]
pub fn NameForm(play: Play, #[prop(into)] done: Callback<()>) -> impl IntoView {
    let name = RwSignal::new(play.learner.get().map(|learner| learner.name).unwrap_or_default());
    let field = focused::<html::Input>();
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let new_id = || format!("{:016x}{:016x}", browser::random_seed(), browser::random_seed());
        let learner = keeper().update(&KnownLearner::key(), |known| {
            let id = known.take().map_or_else(new_id, |learner| learner.id);
            known.insert(Learner { id, name: name.read().trim().to_owned() }).clone()
        });
        play.learner.set(Some(learner));
        done.run(());
    };
    view! {
        <form class="stack" on:submit=submit>
            <p id="gi-will-send">{play.say(Phrase::WillSend)}</p>
            <label class="field">
                {play.say(Phrase::YourName)}
                <input
                    type="text"
                    required
                    pattern=r".*\S.*"
                    maxlength=MAX_NAME
                    autocomplete="name"
                    aria-describedby="gi-will-send"
                    node_ref=field
                    bind:value=name
                />
            </label>
            <div class="row">
                <button type="submit" class="button primary">
                    {play.say(Phrase::Continue)}
                </button>
            </div>
        </form>
    }
    .into_any()
}

#[component]
pub fn PlayingAs(play: Play) -> impl IntoView {
    let changing = RwSignal::new(false);
    move || {
        let name = play.learner.get()?.name;
        Some(if changing.get() {
            view! { <NameForm play done=move || changing.set(false) /> }.into_any()
        } else {
            view! {
                <p class="small muted gi-learner">
                    {play.wording.read_value().with(Phrase::PlayingAs, name)}
                    <button type="button" class="button quiet" on:click=move |_| changing.set(true)>
                        {play.say(Phrase::ChangeName)}
                    </button>
                </p>
            }
            .into_any()
        })
    }
}

/// Sends the result once, when the summary opens, and says how that went.
#[component]
pub fn Sending(play: Play, summary: Summary) -> impl IntoView {
    let (set, learner) = (play.set.get_value(), play.learner.get()?);
    let sent = play.wording.read_value().with(Phrase::Sent, &learner.name);
    let activity = play.origin.read_value().activity(&set)?;
    let report =
        StoredValue::new(Report::new(&set, activity, summary, learner, browser::now().saturating_sub(play.opened_at)));
    let answer = RwSignal::new(None);
    let send = move || {
        answer.set(None);
        let report = report.get_value();
        spawn_local(async move { _ = answer.try_set(Some(api::send_result(report).await)) });
    };
    send();
    let status = move || match answer.get() {
        None => view! { <p class="small muted">{play.say(Phrase::Sending)}</p> }.into_any(),
        Some(Ok(())) => view! { <p class="notice">{sent.clone()}</p> }.into_any(),
        Some(Err(error)) => view! {
            <div class="notice error">
                <p>{play.say(Phrase::NotSent)} " " <span lang=oracle_words::language()>{say(&error)}</span></p>
                <button type="button" class="button" on:click=move |_| send()>
                    {play.say(Phrase::SendAgain)}
                </button>
            </div>
        }
        .into_any(),
    };
    Some(view! { <div role="status">{status}</div> })
}
