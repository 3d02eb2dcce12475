//! What a player sees of results that haven't reached the server yet.

use leptos::prelude::*;

use super::{Parcel, Stage, courier::send_what_is_due, parcels, refresh, retry, stored};
use crate::{
    ui::offer_undo,
    words::{say, t},
};

thread_local! {
    /// The parcels that the page itself tells of, and that its frame therefore leaves out.
    static FOLLOWED: ArcRwSignal<Vec<String>> = ArcRwSignal::default();
}

fn followed() -> ArcRwSignal<Vec<String>> {
    FOLLOWED.with(Clone::clone)
}

fn watch(id: String) -> Memo<Option<Parcel>> {
    Memo::new(move |_| parcels().read().iter().find(|parcel| parcel.id == id).cloned())
}

/// A parcel as it changes, for a component that tells the player how it fares.
pub fn follow(id: String) -> Memo<Option<Parcel>> {
    followed().write().push(id.clone());
    let parcel = watch(id.clone());
    on_cleanup(move || {
        stored().dismiss(&id);
        refresh();
        followed().update(|ids| drop(ids.iter().position(|other| *other == id).map(|at| ids.remove(at))));
    });
    parcel
}

/// Calls `then` when a parcel that is on its way arrives.
pub fn on_delivery(id: String, then: impl Fn() + 'static) {
    let parcel = watch(id);
    Effect::new(move |before: Option<bool>| {
        let is_delivered = parcel.read().as_ref().is_some_and(Parcel::is_delivered);
        if is_delivered && before == Some(false) {
            untrack(&then);
        }
        is_delivered
    });
}

/// Says why a result hasn't arrived. It shows nothing while all goes well.
#[component]
pub fn Status(parcel: Memo<Option<Parcel>>) -> impl IntoView {
    // A try that changes nothing leaves the button where it is.
    let told = Memo::new(move |_| parcel.read().as_ref().map(|it| (it.id.clone(), it.is_refused(), sentence(it))));
    move || {
        // `track` would never run the memo.
        told.with(|_| ());
        parcel.read_untracked().as_ref().and_then(hindrance)
    }
}

fn sentence(parcel: &Parcel) -> Option<String> {
    let (missing, cause) = (&parcel.missing, parcel.cause.as_ref()?);
    Some(if parcel.is_refused() { t!("outbox-refused", missing, cause) } else { t!("outbox-kept", missing, cause) })
}

/// What [`Status`] shows at one moment.
pub fn hindrance(parcel: &Parcel) -> Option<AnyView> {
    let (id, is_refused, text) = (parcel.id.clone(), parcel.is_refused(), sentence(parcel)?);
    let notice = view! {
        <div class="notice" class:error=is_refused>
            <p role=is_refused.then_some("alert")>{text}</p>
            <button type="button" class="button" on:click=move |_| retry(&id)>
                {t!("save-retry")}
            </button>
        </div>
    };
    Some(notice.into_any())
}

/// The line on every page that counts what waits, and the refusals that came after the player had moved on.
#[component]
pub fn Unsent(
    /// Gives only the count, and takes no room.
    bare: bool,
) -> impl IntoView {
    let hindered = move |is_listed: fn(&Parcel) -> bool| {
        Memo::new(move |_| {
            let (parcels, followed) = (parcels(), followed());
            let (parcels, followed) = (parcels.read(), followed.read());
            let listed = parcels.iter().filter(|it| it.cause.is_some() && is_listed(it) && !followed.contains(&it.id));
            listed.map(|parcel| (parcel.id.clone(), sentence(parcel))).collect::<Vec<_>>()
        })
    };
    let (waiting, refused) = (hindered(Parcel::is_on_the_way), hindered(|parcel| parcel.stage == Stage::Refused));
    let any_waits = Memo::new(move |_| !waiting.read().is_empty());
    let count = move || t!("outbox-count", count = waiting.read().len());
    let rows = move |list: Memo<Vec<(String, Option<String>)>>| {
        move || list.get().into_iter().filter_map(|(id, text)| Some(row(stored().parcel(&id)?, text?))).collect_view()
    };
    let line = move || {
        any_waits.get().then(|| {
            if bare {
                view! { <p class="unsent afloat">{count}</p> }.into_any()
            } else {
                view! { <details class="unsent"><summary>{count}</summary> {rows(waiting)}</details> }.into_any()
            }
        })
    };
    view! { <div class="outbox" aria-live="polite">{(!bare).then(|| rows(refused))} {line}</div> }.into_any()
}

fn row(parcel: Parcel, text: String) -> AnyView {
    let is_refused = parcel.is_refused();
    let link = Some(parcel.page.clone()).filter(|page| !page.is_empty());
    let id = parcel.id.clone();
    let put_away = move |_| {
        if is_refused {
            stored().dismiss(&parcel.id);
        } else {
            stored().discard(&parcel.id);
            let parcel = parcel.clone();
            offer_undo(t!("outbox-discarded", missing = say(&parcel.missing)), move || {
                stored().restore(parcel.clone());
                send_what_is_due();
            });
        }
        refresh();
    };
    view! {
        <div class="notice" class:error=is_refused>
            <p>{text}</p>
            <div class="row">
                <button type="button" class="button" on:click=move |_| retry(&id)>
                    {t!("save-retry")}
                </button>
                <button type="button" class="button quiet" on:click=put_away>
                    {if is_refused { t!("ui-dismiss") } else { t!("outbox-discard") }}
                </button>
                {link.map(|page| view! { <a href=page>{t!("outbox-open")}</a> })}
            </div>
        </div>
    }
    .into_any()
}
