//! The learner's name, and their result on its way to the host's learning record store.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use leptos::{html, prelude::*};
use oracle_common::stored::Stored;
use oracle_guess_it::{
    Summary, learners,
    stored::KnownLearner,
    wording::Phrase,
    xapi::{Learner, MAX_NAME, Report},
};
use oracle_words::msg;

use super::{Play, focused};
use crate::{
    browser::{self, storage::keeper},
    guess_it::api::SendResult,
    outbox,
    words::{say, t},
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
        let new_id = format!("{:016x}{:016x}", browser::random_seed(), browser::random_seed());
        let learner = learners::choose(keeper(), &name.read(), new_id);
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
    let activity = play.origin.read_value().activity(&set)?;
    // The summary's time, to the millisecond, tells games apart, and two tabs with one game agree on it.
    let facts = serde_json::to_string(&(&activity, &summary, &learner.id)).ok()?;
    let id = format!("guess-it:{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(facts));
    let duration = browser::now().saturating_sub(play.opened_at);
    let (name, missing) = (learner.name.clone(), msg!("gi-result-missing", name = &learner.name, title = &set.title));
    let call = SendResult { report: Report::new(&set, activity, summary, learner, duration) };
    let mut parcel = outbox::parcel(id.clone(), &call, missing);
    parcel.name = name;
    outbox::post(parcel);

    let parcel = outbox::follow(id.clone());
    let id = StoredValue::new(id);
    let state = Memo::new(move |_| {
        let parcel = parcel.get()?;
        Some((parcel.is_delivered().then(|| parcel.name.clone()), parcel.is_refused(), parcel.cause))
    });
    let status = move || {
        Some(match state.get()? {
            (Some(name), ..) => {
                view! { <p class="notice">{play.wording.read_value().with(Phrase::Sent, name)}</p> }.into_any()
            }
            (None, _, None) => view! { <p class="small muted">{play.say(Phrase::Sending)}</p> }.into_any(),
            (None, is_refused, Some(cause)) => view! {
                <div class="notice" class:error=is_refused>
                    <p>
                        {play.say(Phrase::NotSent)} " "
                        <span lang=oracle_words::language()>
                            {if is_refused { say(&cause) } else { t!("gi-result-kept", cause) }}
                        </span>
                    </p>
                    <button type="button" class="button" on:click=move |_| outbox::retry(&id.read_value())>
                        {play.say(Phrase::SendAgain)}
                    </button>
                </div>
            }
            .into_any(),
        })
    };
    Some(view! { <div role="status">{status}</div> })
}
