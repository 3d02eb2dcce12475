//! The form that sets homework.

use leptos::{ev::SubmitEvent, prelude::*, task::spawn_local};
use leptos_router::hooks::use_query_map;
use oracle_guess_it::file::Recordings;
use oracle_homework::{
    HomeworkError,
    calls::{Draft, Wanted},
    class_list, limits,
    stored::PrivateLink,
};
use oracle_words::{Message, Worded, msg};

use super::{
    choice::{BookChoice, HOSTED, OWN, SetChoice},
    remember,
};
use crate::{
    guess_it::for_homework,
    homework::{calls, dates},
    words::{say, t},
};

#[component]
pub fn Form(made: RwSignal<Option<PrivateLink>>) -> impl IntoView {
    let asked_for = use_query_map().read_untracked().get("set");
    let (is_set, passages) = (RwSignal::new(asked_for.is_some()), RwSignal::new(None));
    let set = RwSignal::new(asked_for.unwrap_or_default());
    let [title, due, names] = [(); 3].map(|()| RwSignal::new(String::new()));
    let (offers_names, is_busy, failure) = (RwSignal::new(false), RwSignal::new(false), RwSignal::new(None));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if is_busy.get_untracked() {
            return;
        }
        is_busy.set(true);
        failure.set(None);
        let (title, due, names) = (title.get_untracked(), dates::end_of(&due.get_untracked()), names.get_untracked());
        let (set, offers_names) = (is_set.get_untracked().then(|| set.get_untracked()), offers_names.get_untracked());
        let passages = passages.get_untracked();
        spawn_local(async move {
            let outcome = async {
                let (wanted, recordings) = match set {
                    Some(set) => chosen_set(&set).await?,
                    None => (Wanted::Passages(passages.ok_or_else(|| msg!("hw-no-such-book"))?), Recordings::new()),
                };
                make(Draft { wanted, title, due, names, offers_names }, &recordings).await
            };
            match outcome.await {
                Ok(link) => _ = made.try_set(Some(link)),
                Err(message) => _ = failure.try_set(Some(say(&message))),
            }
            is_busy.try_set(false);
        });
    };
    let kind = move |label: String, value: bool| {
        view! {
            <label class="check">
                <input type="radio" name="kind" prop:checked=move || is_set.get() == value on:change=move |_| is_set.set(value) />
                {label}
            </label>
        }
    };
    let choice = move || match is_set.get() {
        true => view! { <SetChoice chosen=set /> }.into_any(),
        false => view! { <BookChoice wanted=passages /> }.into_any(),
    };
    let has_no_choice = move || if is_set.get() { set.read().is_empty() } else { passages.read().is_none() };
    view! {
        <form class="stack" aria-labelledby="hw-new" on:submit=submit>
            <h2 id="hw-new">{t!("hw-new")}</h2>
            <fieldset>
                <legend class="visually-hidden">{t!("hw-kind")}</legend>
                {kind(t!("hw-kind-book"), false)}
                {kind(t!("hw-kind-set"), true)}
            </fieldset>
            {choice}
            <div class="hw-pair">
                <label class="field">
                    {t!("hw-title")} <input type="text" maxlength=limits::TITLE dir="auto" bind:value=title />
                </label>
                <label class="field">{t!("hw-due-date")} <input type="date" max="9999-12-31" bind:value=due /></label>
            </div>
            <Names names offers_names />
            {move || failure.get().map(|text| view! { <p class="notice error" role="alert">{text}</p> })}
            <button type="submit" class="button primary" data-testid="homework-make" disabled=has_no_choice>
                {move || if is_busy.get() { t!("hw-making") } else { t!("hw-make") }}
            </button>
        </form>
    }
    .into_any()
}

/// The class list, with the names that it is read as.
#[component]
fn Names(names: RwSignal<String>, offers_names: RwSignal<bool>) -> impl IntoView {
    let read = Memo::new(move |_| class_list::read(&names.read()).map_err(|error| say(&error)));
    let verdict = move || match read.get() {
        Ok(names) if names.is_empty() => t!("hw-names-hint"),
        Ok(names) => t!("hw-names-read", count = names.len()),
        Err(text) => text,
    };
    let found = move || read.get().unwrap_or_default();
    view! {
        <label class="field">
            {t!("hw-names")}
            <textarea
                rows="4"
                dir="auto"
                autocomplete="off"
                spellcheck="false"
                aria-describedby="hw-names-verdict"
                aria-invalid=move || read.read().is_err().then_some("true")
                bind:value=names
            ></textarea>
        </label>
        <p id="hw-names-verdict" class="small muted" role="status">{verdict}</p>
        <Show when=move || !found().is_empty()>
            <ul class="hw-names" aria-labelledby="hw-names-verdict">
                {move || found().into_iter().map(|name| view! { <li class="tag" dir="auto">{name}</li> }).collect_view()}
            </ul>
            <label class="check"><input type="checkbox" bind:checked=offers_names /> {t!("hw-offer-names")}</label>
        </Show>
    }
    .into_any()
}

async fn chosen_set(value: &str) -> Result<(Wanted, Recordings), Message> {
    if let Some(id) = value.strip_prefix(HOSTED) {
        return Ok((Wanted::HostedSet(id.to_owned()), Recordings::new()));
    }
    let set = for_homework::own_set(value.strip_prefix(OWN).unwrap_or(value)).await.map_err(|error| error.message())?;
    let set = set.ok_or_else(|| msg!("gi-set-elsewhere"))?;
    // Asked here too, since a very long set would be more than a request may carry.
    if set.items.len() > limits::ITEMS {
        return Err(HomeworkError::TooManyItems(set.items.len()).message());
    }
    let recordings = for_homework::recordings(&set).await.map_err(|error| error.message())?;
    if recordings.values().map(Vec::len).sum::<usize>() > limits::AUDIO {
        return Err(HomeworkError::TooMuchAudio.message());
    }
    Ok((Wanted::OwnSet(Box::new(set)), recordings))
}

/// Sets the homework with all its recordings, or not at all.
async fn make(draft: Draft, recordings: &Recordings) -> Result<PrivateLink, Message> {
    let link = calls::make(draft).await.map_err(|error| error.message())?;
    for (name, bytes) in recordings {
        for (part, bytes) in (0..).zip(bytes.chunks(limits::AUDIO_PART)) {
            if let Err(error) = calls::add_audio(link.secret.clone(), name.clone(), part, calls::to_text(bytes)).await {
                // If deleting fails too, no harm is done: nobody has the homework's link, and it expires in time.
                calls::delete(link.secret).await.ok();
                return Err(error.message());
            }
        }
    }
    remember(&link);
    Ok(link)
}
