//! The button that plays an item's recording. Nothing plays unasked.

use futures::FutureExt;
use js_sys::Uint8Array;
use leptos::{html, prelude::*, task::spawn_local};
use oracle_guess_it::{
    Clip,
    wording::{Phrase, Wording},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlAudioElement, Response, Url};

use super::{origin::Origin, shelf};
use crate::{browser::files, urls};

#[component]
pub fn Listen(clips: Vec<Clip>, origin: Origin, wording: StoredValue<Wording>) -> impl IntoView {
    let player = NodeRef::<html::Audio>::new();
    let source = RwSignal::new(None::<String>);
    let (playing, failed, wanted) = (RwSignal::new(false), RwSignal::new(false), StoredValue::new(false));
    let recording = StoredValue::new((clips, origin));
    let play = move |player: &HtmlAudioElement| {
        // The player gets its address only now. It would start to read at once, and fail if the address were released.
        let Some(url) = source.try_get_untracked().flatten() else { return };
        if player.src() != url {
            player.set_src(&url);
        }
        if let Ok(started) = player.play() {
            // A failure also fires the element's error event.
            spawn_local(JsFuture::from(started).map(drop));
        }
    };
    let load = move |player: HtmlAudioElement| {
        let (clips, origin) = recording.get_value();
        spawn_local(async move {
            let clip = clips.iter().find(|clip| !player.can_play_type(clip.mime()).is_empty()).or(clips.first());
            let url = async { blob_url(clip?, &origin).await }.await;
            failed.try_set(url.is_none());
            let Some(url) = url else { return };
            // Release the blob URL that the new one replaces or, if the button has gone, the new URL itself.
            release(source.try_update(|source| source.replace(url.clone())).unwrap_or(Some(url)));
            if wanted.try_get_value() == Some(true) {
                play(&player);
            }
        });
    };
    // Loaded ahead, because Safari plays only in the very moment of a tap.
    Effect::new(move || player.get().into_iter().for_each(load));
    on_cleanup(move || release(source.try_get_untracked().flatten()));

    let toggle = move |_| {
        let Some(player) = player.get() else { return };
        wanted.set_value(true);
        if playing.get() {
            player.pause().ok();
            player.set_current_time(0.0);
        } else if failed.get() {
            load(player);
        } else {
            play(&player);
        }
    };
    let say = move |phrase| wording.read_value().get(phrase).to_owned();
    view! {
        <button type="button" class="button" on:click=toggle>
            {move || say(if playing.get() { Phrase::Stop } else { Phrase::Listen })}
        </button>
        <audio
            node_ref=player
            on:play=move |_| { playing.try_set(true); }
            on:pause=move |_| { playing.try_set(false); }
            on:error=move |_| {
                playing.try_set(false);
                failed.try_set(true);
            }
        ></audio>
        {move || failed.get().then(|| view! { <span class="small muted" role="status">{say(Phrase::NoAudio)}</span> })}
    }
    .into_any()
}

fn release(blob_url: Option<String>) {
    if let Some(url) = blob_url {
        Url::revoke_object_url(&url).ok();
    }
}

async fn blob_url(clip: &Clip, origin: &Origin) -> Option<String> {
    let bytes = match origin {
        Origin::Hosted(id) => {
            fetch(&format!("/api/guess-it/audio/{}/{}", urls::escape(id), urls::escape(&clip.name))).await?
        }
        _ => shelf::recording(&clip.name).await.ok()??,
    };
    Url::create_object_url_with_blob(&files::blob(clip.mime(), &bytes).ok()?).ok()
}

async fn fetch(path: &str) -> Option<Vec<u8>> {
    let response: Response = JsFuture::from(window().fetch_with_str(&urls::to(path))).await.ok()?.unchecked_into();
    let body = response.ok().then(|| response.array_buffer())?.ok()?;
    Some(Uint8Array::new(&JsFuture::from(body).await.ok()?).to_vec())
}
