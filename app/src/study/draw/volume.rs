//! The volume knob, its slider and its keys.

use leptos::{ev, html, prelude::*};
use oracle_study::Volume;

use crate::{
    browser::{self, happened_in},
    study::stored::shelf,
    ui::ClosableDialog,
    words::t,
};

/// The keys for each effect.
fn keys() -> [(Vec<String>, String); 5] {
    let named = |keys: &[&str]| keys.iter().map(|&key| key.to_owned()).collect();
    [
        (named(&["+", "w", "↑"]), t!("study-louder")),
        (named(&["-", "s", "↓"]), t!("study-softer")),
        (vec![t!("study-digit-keys")], t!("study-digit-volumes")),
        (named(&["m", "0"]), t!("study-mute")),
        (named(&["x", &t!("study-escape-key")]), t!("study-close-slider")),
    ]
}

#[component]
pub fn VolumeKnob(volume: RwSignal<Volume>) -> impl IntoView {
    let (is_open, lists_keys) = (RwSignal::new(false), RwSignal::new(false));
    let knob = NodeRef::<html::Button>::new();
    let percent = move || volume.get().percent();
    let set = move |new: Volume| {
        volume.set(new);
        // A full store is reported when there is work to lose.
        shelf().change_settings(|settings| settings.volume = new).ok();
    };
    let close = move || {
        let is_in_slider = document().active_element().is_some_and(|element| element.id() == "study-volume");
        if let Some(knob) = knob.get_untracked().filter(|_| is_in_slider) {
            browser::focus(&knob);
        }
        is_open.set(false);
    };

    browser::on_key_down(move |event| {
        let (key, is_here) = (event.key(), happened_in(&event, ".study-volume"));
        let is_command = event.ctrl_key() || event.alt_key() || event.meta_key();
        if is_command || (!is_here && happened_in(&event, "input, select, textarea, dialog")) {
            return;
        }
        // Up and Down scroll the page, unless the slider is in use.
        let scrolls = key.starts_with("Arrow") && !is_here && !is_open.get_untracked();
        if let Some(new) = volume.get_untracked().after_key(&key).filter(|_| !scrolls) {
            event.prevent_default();
            set(new);
            is_open.set(true);
        } else if key == "?" {
            close();
            lists_keys.set(true);
        // On the knob and the slider, Tab, Enter and the other arrows have work of their own.
        } else if !is_here || ["x", "X", "Escape"].contains(&key.as_str()) {
            close();
        }
    });
    let elsewhere = move |event: &web_sys::Event| {
        if !happened_in(event, ".study-volume") {
            is_open.set(false);
        }
    };
    let listeners = [
        window_event_listener(ev::pointerdown, move |event| elsewhere(&event)),
        window_event_listener(ev::focusin, move |event| elsewhere(&event)),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    // A finger leaves at the end of every touch.
    let leave = move |event: ev::PointerEvent| {
        if event.pointer_type() == "mouse" {
            close();
        }
    };
    let slide = move |event| event_target_value(&event).parse().map_or((), |percent| set(Volume::new(percent)));

    let keys = keys().into_iter().map(|(keys, effect)| {
        let keys = keys.into_iter().map(|key| view! { <kbd>{key}</kbd> " " }).collect_view();
        view! { <tr><th scope="row">{keys}</th><td>{effect}</td></tr> }
    });
    view! {
        <div class="study-volume" on:pointerleave=leave>
            <button
                type="button"
                class="study-knob"
                aria-label=t!("study-volume")
                aria-expanded=move || is_open.get().to_string()
                node_ref=knob
                on:click=move |_| is_open.update(|open| *open = !*open)
            >
                <svg viewBox="0 0 24 24" aria-hidden="true">
                    <path d="M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z" />
                    <path d=move || waves(percent()) />
                </svg>
            </button>
            <div class="study-slider" hidden=move || !is_open.get()>
                <span aria-hidden="true">{move || t!("study-volume-percent", percent = percent())}</span>
                <input
                    id="study-volume"
                    type="range"
                    min="0"
                    max="100"
                    aria-label=t!("study-volume")
                    aria-orientation="vertical"
                    prop:value=move || percent().to_string()
                    on:input=slide
                />
            </div>
        </div>
        <ClosableDialog open=lists_keys title=t!("study-volume-keys")>
            <table><tbody>{keys.collect_view()}</tbody></table>
        </ClosableDialog>
    }
    .into_any()
}

/// What comes out of the loudspeaker on the knob: a cross, one wave or two.
fn waves(percent: u8) -> &'static str {
    match percent {
        0 => "M16 9.5l5 5m0-5l-5 5",
        1..=50 => "M15.5 9a4.2 4.2 0 0 1 0 6",
        _ => "M15.5 9a4.2 4.2 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12",
    }
}
