//! Fits the play screen above a phone's keyboard.
//!
//! Safari lays a page out as if the keyboard weren't there, so only `visualViewport` tells how much can be seen.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};

use crate::browser;

/// With less height than this, in CSS pixels, a search needs the room more than the passage does.
const CRAMPED: f64 = 480.0;

/// From now on, `<html>` has the visible height and top as variables, and a class when that is little.
pub fn follow_keyboard() {
    let (Some(viewport), Some(root)) = (window().visual_viewport(), document().document_element()) else { return };
    let seen = viewport.clone();
    let measure = move || {
        let style = web_sys::HtmlElement::style(root.unchecked_ref());
        // A page that is pinched larger keeps its layout.
        let is_zoomed = seen.scale() > 1.01;
        for (name, pixels) in [("--seen-height", seen.height()), ("--seen-top", seen.offset_top())] {
            style.set_property(name, &if is_zoomed { String::new() } else { format!("{pixels}px") }).ok();
        }
        root.class_list().toggle_with_force("cramped", !is_zoomed && seen.height() < CRAMPED).ok();
    };
    // Measuring lays the page out, which would be wasted on the screen that is about to go.
    browser::after_frame(measure.clone());
    let listener = Closure::<dyn Fn()>::new(measure).into_js_value();
    viewport.set_onresize(Some(listener.unchecked_ref()));
    viewport.set_onscroll(Some(listener.unchecked_ref()));
}
