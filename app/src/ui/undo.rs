//! The Undo bar, which offers to take back a removal. All the activities share it.

use std::rc::Rc;

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use send_wrapper::SendWrapper;
use wasm_bindgen::JsCast;

use crate::{browser, words::t};

struct Offer {
    text: String,
    undo: SendWrapper<Rc<dyn Fn()>>,
}

thread_local! {
    /// Oldest first, so that several removals are undone in reverse.
    static OFFERS: ArcRwSignal<Vec<Offer>> = ArcRwSignal::default();
}

/// Says what was just removed, and offers to bring it back until the player leaves the page.
pub fn offer_undo(text: String, undo: impl Fn() + 'static) {
    let offer = Offer { text, undo: SendWrapper::new(Rc::new(undo)) };
    OFFERS.with(|offers| offers.write().push(offer));
}

/// For a change after which the earlier removals can no longer be undone.
pub fn withdraw_undo() {
    OFFERS.with(|offers| offers.write().clear());
}

/// The bar's buttons are about to be hidden, which would send a keyboard back to the top of the site.
fn hand_focus_back() {
    if let Ok(Some(main)) = document().query_selector("main") {
        browser::focus(main.unchecked_ref());
    }
}

#[component]
pub(super) fn UndoBar() -> impl IntoView {
    let offers = RwSignal::from(OFFERS.with(Clone::clone));
    let path = use_location().pathname;
    Effect::new(move || {
        path.track();
        withdraw_undo();
    });
    let undo = move |_| {
        let offer = offers.try_update(Vec::pop).flatten();
        if offers.read_untracked().is_empty() {
            hand_focus_back();
        }
        if let Some(offer) = offer {
            (offer.undo)();
        }
    };
    let dismiss = move |_| {
        hand_focus_back();
        withdraw_undo();
    };
    let text = move || offers.read().last().map(|offer| offer.text.clone());
    view! {
        <div class="undo-bar" class:offered=move || text().is_some()>
            <p aria-live="polite">{text}</p>
            <button type="button" class="button" on:click=undo>
                {t!("ui-undo")}
            </button>
            <button type="button" class="button quiet" aria-label=t!("ui-dismiss") on:click=dismiss>
                "×"
            </button>
        </div>
    }
    .into_any()
}
