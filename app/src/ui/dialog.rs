//! Modal dialogs. The browser's own `<dialog>` traps the focus, gives it back, and closes on Escape.

use crate::words::t;
use leptos::{html, prelude::*};

#[component]
pub fn Dialog(open: RwSignal<bool>, #[prop(into)] title: TextProp, children: Children) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (dialog.get(), open.get()) {
        (Some(dialog), true) => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let title = Signal::derive(move || title.get().to_string());
    let closed = move |_| {
        open.try_set(false);
    };
    view! {
        <dialog class="dialog" aria-label=title node_ref=dialog on:close=closed>
            <h2>{title}</h2>
            {children()}
        </dialog>
    }
}

/// A dialog that decides nothing, and so ends in one button.
#[component]
pub fn ClosableDialog(
    open: RwSignal<bool>,
    #[prop(into)] title: TextProp,
    /// The label of that button.
    #[prop(into, default = t!("ui-close"))]
    dismiss: String,
    children: Children,
) -> impl IntoView {
    view! {
        <Dialog open title>
            {children()}
            <div class="row end">
                <button type="button" class="button" on:click=move |_| open.set(false)>
                    {dismiss}
                </button>
            </div>
        </Dialog>
    }
}

/// Asks before something that can't be undone. Cancel has the focus.
#[component]
pub fn Confirm(
    open: RwSignal<bool>,
    #[prop(into)] title: TextProp,
    /// The label of the button that goes ahead.
    #[prop(into)]
    action: TextProp,
    #[prop(into, default = t!("ui-cancel"))] cancel: String,
    #[prop(into)] on_confirm: Callback<()>,
    children: Children,
) -> impl IntoView {
    let confirm = move |_| {
        open.set(false);
        on_confirm.run(());
    };
    view! {
        <Dialog open title>
            {children()}
            <div class="row end">
                <button type="button" class="button" on:click=move |_| open.set(false)>
                    {cancel}
                </button>
                <button type="button" class="button primary" on:click=confirm>
                    {move || action.get()}
                </button>
            </div>
        </Dialog>
    }
}
