//! The browser's services. None of this may run on the server: call it from event handlers, from effects, or from
//! inside [`InBrowser`](crate::ui::InBrowser).

pub mod files;
pub mod offline;
pub mod picked;
pub mod storage;

use std::time::Duration;

pub use gloo_timers::future::sleep;
use leptos::prelude::*;
pub use oracle_worker::database;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Runs `work` once the next frame is drawn, so that it doesn't hold that frame up.
pub fn after_frame(work: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(work, Duration::from_millis(1)));
}

/// Ends once the next frame is drawn.
pub async fn frame_drawn() {
    let (tell, drawn) = futures::channel::oneshot::channel();
    after_frame(move || _ = tell.send(()));
    drawn.await.ok();
}

pub fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    match window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)) {
        Ok(_) => u64::from_le_bytes(bytes),
        Err(_) => js_sys::Math::random().to_bits() ^ now(),
    }
}

/// Whether the main way of pointing is a finger, so that focusing a field would bring up a keyboard.
pub fn is_touch_screen() -> bool {
    window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches())
}

/// Whether this is the site as installed by Safari, whose apps share no storage with the browser.
pub fn is_apple_app() -> bool {
    js_sys::Reflect::get(&window().navigator(), &"standalone".into()).is_ok_and(|it| it.is_truthy())
}

/// Moves the focus without scrolling.
pub fn focus(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}

/// Whether a key press may be taken as a shortcut: it is not typing, a browser command, or meant for a dialog.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    let taken = "input:not([type=checkbox], [type=radio]), textarea, select, dialog";
    !(event.ctrl_key() || event.alt_key() || event.meta_key() || event.is_composing() || happened_in(event, taken))
}

/// Whether the event's target is, or is inside, something that matches a CSS selector.
pub fn happened_in(event: &web_sys::Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Listens to the keyboard for as long as the calling component is shown.
pub fn on_key_down(handler: impl Fn(KeyboardEvent) + 'static) {
    let listener = window_event_listener(leptos::ev::keydown, handler);
    on_cleanup(move || listener.remove());
}
