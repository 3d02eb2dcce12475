//! Keeps the second half of a double tap or a double click from acting, on every control of the site.
//!
//! A tap often puts something new under the finger, so a button can't guard itself. The browser counts a mouse's
//! clicks, and the second is dropped. Its count of a finger's taps can't be trusted, so a small unseen shield covers
//! the spot for a moment. A control that is meant to be tapped quickly has the attribute `data-repeats`.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, HtmlElement, MouseEvent, PointerEvent};

use crate::browser::happened_in;

const CONTROLS: &str = "button, a[href], summary, [type=checkbox], label.check, label.button";
const SHIELD: &str = ".tap-shield";

thread_local! {
    /// Taken from the press, since Safari says of every click that a mouse made it.
    static IS_MOUSE: Cell<bool> = const { Cell::new(true) };
    static LAST_CLICK_WAS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Call it once, when the app starts.
pub fn guard_double_taps() {
    Effect::new(|| {
        let listener = Closure::<dyn Fn(MouseEvent)>::new(guard).into_js_value();
        // The press is stopped too, or it would take the focus from wherever the first tap has put it.
        for name in ["pointerdown", "mousedown", "click"] {
            // In the capturing phase, to come before the control's own listener.
            window().add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true).ok();
        }
    });
}

fn guard(event: MouseEvent) {
    // A click that a key made has a count of 0.
    let (name, count) = (event.type_(), event.detail());
    if name == "pointerdown" {
        IS_MOUSE.set(event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse");
    }
    if happened_in(&event, SHIELD) || (IS_MOUSE.get() && count == 2 && LAST_CLICK_WAS_GUARDED.get()) {
        event.prevent_default();
        event.stop_immediate_propagation();
    } else if name == "click" && count > 0 {
        let is_guarded = happened_in(&event, CONTROLS) && !happened_in(&event, "[data-repeats]");
        LAST_CLICK_WAS_GUARDED.set(is_guarded);
        if is_guarded && !IS_MOUSE.get() {
            shield(&event);
        }
    }
}

/// The style sheet lowers the shield again.
fn shield(tap: &MouseEvent) {
    let find = |selector| document().query_selector(selector).ok().flatten();
    while let Some(old) = find(SHIELD) {
        old.remove();
    }
    let place = format!("{}px {}px", tap.client_x(), tap.client_y());
    raise(find("body"), &place);
    // A dialog lies above the whole page, and the tap may be about to open one.
    request_animation_frame(move || {
        raise(find("dialog[open]"), &place);
    });
}

fn raise(parent: Option<Element>, place: &str) -> Option<()> {
    let shield = document().create_element("div").ok()?.unchecked_into::<HtmlElement>();
    shield.set_class_name(SHIELD.trim_start_matches('.'));
    HtmlElement::style(&shield).set_property("translate", place).ok()?;
    parent?.append_child(&shield).ok().map(drop)
}
