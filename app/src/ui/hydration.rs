//! The first render in the browser must match the server's, so what needs the browser waits until after it.

use leptos::prelude::*;

#[derive(Clone, Copy)]
struct Hydrated(RwSignal<bool>);

pub fn provide_hydration_signal() {
    let hydrated = RwSignal::new(false);
    provide_context(Hydrated(hydrated));
    Effect::new(move || {
        hydrated.set(true);
        // Tells styles and tests that controls now answer.
        document().document_element().map(|root| root.set_attribute("data-hydrated", ""));
    });
}

/// False on the server and during the browser's first render.
pub fn is_hydrated() -> Signal<bool> {
    use_context::<Hydrated>().map_or_else(|| Signal::stored(false), |hydrated| hydrated.0.into())
}

/// Its children are made only in the browser, so they may read storage, the clock or dice.
#[component]
pub fn InBrowser(#[prop(optional, into)] fallback: ViewFn, children: ChildrenFn) -> impl IntoView {
    let hydrated = is_hydrated();
    move || if hydrated.get() { untrack(|| children()) } else { fallback.run() }
}
