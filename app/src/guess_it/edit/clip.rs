//! Gives an item its audio, from a file or the microphone.

use futures::channel::oneshot;
use js_sys::{Promise, Uint8Array};
use leptos::{prelude::*, task::spawn_local};
use oracle_guess_it::{Clip, Item, Millis, clock_text, limits, wording::Wording};
use oracle_words::{Message, Worded, language, msg};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{BlobEvent, MediaRecorder, MediaStream, MediaStreamConstraints, MediaStreamTrack};

use super::Draft;
use crate::{
    browser::{self, files},
    guess_it::{audio::Listen, clock::use_now, origin::Origin, shelf, trouble::Trouble},
    ui::{Dialog, offer_undo},
    words::t,
};

/// The dialog is open while `item` is `Some`. It is modal, so the list can't change during a recording.
#[component]
pub fn ClipDialog(draft: Draft, item: RwSignal<Option<usize>>) -> impl IntoView {
    let open = RwSignal::new(false);
    Effect::new(move || open.set(item.get().is_some()));
    Effect::watch(
        move || open.get(),
        move |&open, _, _| {
            if !open && item.get_untracked().is_some() {
                item.set(None)
            }
        },
        false,
    );
    let title =
        move || t!("gi-item-audio-label", kind = draft.kind.get(), number = (item.get().unwrap_or(0) + 1).to_string());
    view! {
        <Dialog open title>
            {move || item.get().map(|index| view! { <ClipForm draft index /> })}
            <div class="row end">
                <button type="button" class="button primary" on:click=move |_| open.set(false)>
                    {t!("gi-clip-done")}
                </button>
            </div>
        </Dialog>
    }
    .into_any()
}

#[component]
fn ClipForm(draft: Draft, index: usize) -> impl IntoView {
    let clips =
        Memo::new(move |_| draft.set.read().items.get(index).map(|item| item.audio.clone()).unwrap_or_default());
    let trouble = RwSignal::new(None);
    let set_clips = move |clips: Vec<Clip>| {
        let swap = |item: &mut Item| (std::mem::replace(&mut item.audio, clips), item.clone());
        let swapped = draft.set.try_update(|set| set.items.get_mut(index).map(swap)).flatten();
        if let Some((old, item)) = swapped.filter(|(old, _)| !old.is_empty()) {
            offer_undo(t!("gi-clip-removed"), move || {
                _ = draft.set.try_update(|set| set.restore_audio(index, &item, &old))
            });
        }
    };
    let attach = move |bytes: Result<Vec<u8>, Message>| async move {
        let kept = async { keep(&bytes?).await }.await;
        trouble.try_set(kept.map(|clip| set_clips(vec![clip])).err());
    };
    let pick = move |event| {
        if let Some(file) = files::take_picked(&event) {
            spawn_local(async move {
                attach(files::read(&file, limits::CLIP).await.map_err(|error| error.message())).await
            });
        }
    };

    // Dropping the sender stops the recording, so closing the dialog does too, and what was said is kept.
    let stopper = RwSignal::new(None::<oneshot::Sender<()>>);
    let started_at = RwSignal::new(None);
    let toggle_recording = move |_| {
        if stopper.write().take().is_none() {
            let (sender, stop) = oneshot::channel();
            stopper.set(Some(sender));
            spawn_local(async move {
                let recorded = record(stop, started_at).await;
                stopper.try_set(None);
                started_at.try_set(None);
                attach(recorded).await;
            });
        }
    };
    let microphone = if window().navigator().media_devices().is_ok_and(|devices| !devices.is_undefined()) {
        let label = move || if stopper.read().is_some() { t!("gi-clip-stop") } else { t!("gi-clip-record") };
        view! { <button type="button" class="button" on:click=toggle_recording>{label}</button> }.into_any()
    } else {
        view! { <p class="small muted">{t!("gi-clip-needs-https")}</p> }.into_any()
    };
    let wording = StoredValue::new(Wording::built_in(language()));
    let current = move || match clips.get() {
        clips if clips.is_empty() => view! { <p>{t!("gi-clip-none")}</p> }.into_any(),
        clips => view! {
            <Listen clips origin=Origin::Preview wording />
            <button type="button" class="button quiet" on:click=move |_| set_clips(Vec::new())>
                {t!("gi-clip-remove")}
            </button>
        }
        .into_any(),
    };
    view! {
        <div class="stack">
            <div class="row" aria-live="polite">{current}</div>
            <div class="row">
                <label class="button">
                    {t!("gi-clip-choose")} <input class="visually-hidden" type="file" accept="audio/*,.mp3,.m4a,.ogg,.wav,.webm" on:change=pick />
                </label>
                {microphone}
                {move || started_at.get().map(|since| view! { <Elapsed since /> })}
            </div>
            <Trouble message=trouble />
        </div>
    }
    .into_any()
}

#[component]
fn Elapsed(since: Millis) -> impl IntoView {
    let now = use_now();
    view! { <span role="timer" aria-label=t!("gi-clip-elapsed")>{move || clock_text(now.get().saturating_sub(since))}</span> }
}

async fn keep(bytes: &[u8]) -> Result<Clip, Message> {
    let clip = Clip::checked(bytes).map_err(|error| error.message())?;
    shelf::keep_recording(&clip.name, bytes).await.map_err(|error| error.message())?;
    Ok(clip)
}

/// `started_at` is set once the browser has let us use the microphone, so that the author knows when to speak.
async fn record(stop: oneshot::Receiver<()>, started_at: RwSignal<Option<Millis>>) -> Result<Vec<u8>, Message> {
    let refused = |_| msg!("gi-clip-no-microphone");
    let constraints = MediaStreamConstraints::new();
    constraints.set_audio(&JsValue::TRUE);
    let asked =
        window().navigator().media_devices().and_then(|devices| devices.get_user_media_with_constraints(&constraints));
    let stream: MediaStream = JsFuture::from(asked.map_err(refused)?).await.map_err(refused)?.unchecked_into();
    started_at.try_set(Some(browser::now()));
    let recorded = record_stream(&stream, stop).await;
    // Stop the tracks, or the browser would go on showing that the microphone is in use.
    stream.get_tracks().iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    recorded.ok().filter(|bytes| !bytes.is_empty()).ok_or_else(|| msg!("gi-clip-silent"))
}

async fn record_stream(stream: &MediaStream, stop: oneshot::Receiver<()>) -> Result<Vec<u8>, JsValue> {
    let recorder = MediaRecorder::new_with_media_stream(stream)?;
    let data = Promise::new(&mut |resolve, reject| {
        recorder.set_ondataavailable(Some(&resolve));
        recorder.set_onerror(Some(&reject));
    });
    recorder.start()?;
    stop.await.ok();
    recorder.stop()?;
    let blob = JsFuture::from(data).await?.unchecked_into::<BlobEvent>().data().ok_or(JsValue::NULL)?;
    Ok(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?).to_vec())
}
