//! Keeps the second half of a double tap from acting, on every button and link of the site.
//!
//! A tap often puts something new under the finger, so a button can't guard itself. Instead, a small unseen shield
//! covers the spot for a moment. A control that is meant to be tapped quickly has the attribute `data-repeats`.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::MouseEvent;

use crate::browser;

const CONTROLS: &str = "button, a[href], summary";
const SHIELD: &str = "tap-shield";

/// Call it once, when the app starts.
pub fn guard_double_taps() {
    Effect::new(|| {
        let listener = Closure::<dyn Fn(MouseEvent)>::new(on_click).into_js_value();
        // In the capturing phase, to come before the control's own listener.
        window().add_event_listener_with_callback_and_bool("click", listener.unchecked_ref(), true).ok();
        // Or the second tap would take the focus from wherever the first has put it.
        window_event_listener(leptos::ev::mousedown, |event| {
            if browser::happened_in(&event, &format!(".{SHIELD}")) {
                event.prevent_default();
            }
        });
    });
}

fn on_click(event: MouseEvent) {
    let is_guarded = browser::happened_in(&event, CONTROLS) && !browser::happened_in(&event, "[data-repeats]");
    // A click that a key made counts no taps.
    let taps = event.detail();
    // A slow double click outlasts the shield, and a dialog that has just opened lies above it.
    if browser::happened_in(&event, &format!(".{SHIELD}")) || (is_guarded && taps == 2) {
        event.prevent_default();
        event.stop_immediate_propagation();
    } else if is_guarded && taps > 0 {
        raise_shield(&event);
    }
}

/// The style sheet lowers it again.
fn raise_shield(tap: &MouseEvent) -> Option<()> {
    let document = document();
    if let Ok(Some(old)) = document.query_selector(&format!(".{SHIELD}")) {
        old.remove();
    }
    let shield = document.create_element("div").ok()?.unchecked_into::<web_sys::HtmlElement>();
    shield.set_class_name(SHIELD);
    let place = format!("{}px {}px", tap.client_x(), tap.client_y());
    web_sys::HtmlElement::style(&shield).set_property("translate", &place).ok()?;
    document.body()?.append_child(&shield).ok().map(drop)
}
