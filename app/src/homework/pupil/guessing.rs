//! Homework on a Guess It set. It is played on the device, and each finished item is sent as soon as it can be.

use std::sync::Arc;

use leptos::prelude::{Set as _, *};
use oracle_guess_it::{Game, Set};
use oracle_homework::{calls::Guesses, limits};
use oracle_quiz::engine::Token;
use oracle_words::msg;

use super::{enrolment_key, sitting::Sitting};
use crate::{
    api::ApiError,
    areas::scoped,
    browser::storage::keeper,
    guess_it::for_homework,
    homework::calls::{self, SendGuesses},
    outbox::{self, Parcel},
    ui::Page,
    words::t,
};

/// Brings the set's recordings onto the device, so that they play offline too.
pub async fn fetch_recordings(id: Token, set: &Set) -> Result<(), ApiError> {
    for clip in set.clips() {
        // Where the browser allows no storage, the set is played without sound.
        if !matches!(for_homework::recording(&clip.name).await, Ok(None)) {
            continue;
        }
        let mut bytes = Vec::new();
        for part in 0.. {
            let more = calls::to_bytes(&calls::audio(id, clip.name.clone(), part).await?)?;
            bytes.extend(&more);
            if more.len() < limits::AUDIO_PART {
                break;
            }
        }
        // The name is a hash, and the player's own sets share the store.
        if oracle_guess_it::Clip::of(&bytes).is_some_and(|found| found.name == clip.name) {
            for_homework::keep_recording(&clip.name, &bytes).await.ok();
        }
    }
    Ok(())
}

#[component]
pub fn Guessing(sitting: Sitting, set: Set, seat: u32) -> impl IntoView {
    let attempt = Memo::new(move |_| sitting.position.read().attempt);
    let set = Arc::new(set);
    let page = view! {
        <Page title=sitting.title.get_value() class="guess-it" bare=true>
            {sitting.name_line()}
            {move || view! { <Attempt sitting set=set.clone() seat attempt=attempt.get() /> }}
        </Page>
    };
    scoped("guess-it", None, page)
}

#[component]
fn Attempt(sitting: Sitting, set: Arc<Set>, seat: u32, attempt: u32) -> impl IntoView {
    let (game, has_all, length) = (RwSignal::new(None::<Game>), RwSignal::new(false), set.items.len());
    let pupil = sitting.pupil;
    Effect::new(move |has_run: Option<()>| {
        let game = game.read();
        let Some(game) = game.as_ref().filter(|_| !sitting.position.read_untracked().is_finished) else { return };
        let to_send = keeper().update(&enrolment_key(pupil.homework), |enrolment| {
            let guesses = &mut enrolment.as_mut().filter(|enrolment| enrolment.key == pupil.key)?.guesses;
            if guesses.attempt != attempt {
                *guesses = Guesses::of_attempt(attempt);
            }
            // What an earlier visit finished is sent again, in case it was refused or discarded.
            let has_news = guesses.note(game) || (has_run.is_none() && !guesses.marks.is_empty());
            has_news.then(|| guesses.clone())
        });
        if let Some(guesses) = to_send {
            has_all.set(guesses.marks.len() == length);
            sitting.send(&SendGuesses { pupil, guesses }, msg!("hw-result-missing", title = sitting.title.get_value()));
        }
    });
    // A result that is only partly there waits in silence.
    let told = Memo::new(move |_| sitting.parcel.get().filter(|parcel| has_all.get() || parcel.is_refused()));
    let is_first_try = |parcel: &Parcel| parcel.is_on_the_way() && parcel.cause.is_none();
    let sending = move || told.read().as_ref().is_some_and(is_first_try).then(|| t!("hw-sending"));
    // Practice can begin as soon as every item has its mark, even if the marks are still in the outbox.
    let is_marked = Memo::new(move |_| !has_all.get() && !sitting.position.read().is_finished);
    view! {
        <div class="hw-standing" role="status">
            {move || sitting.receipt()}
            <p class="small muted">{sending}</p>
            <outbox::Status parcel=told />
        </div>
        {for_homework::play(set, &format!("{}-{seat}-{attempt}", pupil.homework), game, is_marked.into())}
    }
    .into_any()
}
