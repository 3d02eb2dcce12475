//! The editor. Every change goes into a draft in this browser, which Save turns into the set.

mod about;
mod clip;
mod items;
mod settings;

use std::{sync::Arc, time::Duration};

use leptos::{
    prelude::{Set as _, *},
    task::spawn_local,
};
use oracle_guess_it::{DraftError, Kind, Set, Source};
use oracle_words::{Message, Worded, language};

use super::{
    address, open::own_set, origin::Origin, param, play::Activity, shelf, tools::go_when_set, trouble::Trouble,
};
use crate::{
    ui::{Confirm, Load, LoadError, Page},
    words::t,
};

/// A list this long takes too long to store at every keystroke.
const LONG_LIST: usize = 500;
const LONG_LIST_PAUSE: Duration = Duration::from_millis(600);

/// What every part of the editor shares.
#[derive(Clone, Copy)]
struct Draft {
    set: RwSignal<Set>,
    kind: Memo<Kind>,
    has_list: Memo<bool>,
    /// The item that the list should turn to and focus.
    wanted_item: RwSignal<Option<usize>>,
}

#[component]
pub fn EditorPage() -> impl IntoView {
    let id = param("id");
    let load = move || {
        let id = Some(id.get()).filter(|id| !id.is_empty()).unwrap_or_else(|| shelf::NEW.to_owned());
        async move {
            let (set, is_draft) = match shelf::draft(&id).await? {
                Some(draft) => (draft, true),
                None if id == shelf::NEW => (Set::blank(language()), false),
                None => (own_set(&id).await?, false),
            };
            Ok::<_, LoadError>((id, set, is_draft))
        }
    };
    let title = move || if id.read().is_empty() { t!("gi-write") } else { t!("gi-edit-heading") };
    view! {
        <Page title=title class="guess-it">
            <a class="gi-back" href=address("")>
                {t!("gi-back")}
            </a>
            {Load::in_browser(load).show(t!("loading-editor"), move |(id, set, is_draft)| view! { <Editor title=title() id set is_draft /> }.into_any())}
        </Page>
    }
    .into_any()
}

#[component]
fn Editor(title: String, id: String, set: Set, is_draft: bool) -> impl IntoView {
    let set = RwSignal::new(set);
    let draft = Draft {
        set,
        kind: Memo::new(move |_| set.read().kind),
        has_list: Memo::new(move |_| set.read().source == Source::List),
        wanted_item: RwSignal::new(None),
    };
    let id = StoredValue::new(id);
    let (trouble, status) = (RwSignal::new(None), RwSignal::new(is_draft.then(|| t!("gi-edit-is-draft"))));
    let pending = keep_drafts(id.get_value(), set, status, trouble);
    let (preview, discarding, destination) = (RwSignal::new(None), RwSignal::new(false), go_when_set());
    let checked = move || draft.checked().map_err(|error| trouble.set(Some(error.message()))).ok();

    let finish = move |saved: Option<Set>| {
        let id = id.get_value();
        pending.get_value().iter().for_each(TimeoutHandle::clear);
        spawn_local(async move {
            let next = match saved {
                Some(set) => shelf::save_draft(&id, &set).await.map(|id| address(&format!("/mine/{id}"))),
                None => shelf::discard_draft(&id).await.map(|()| address("")),
            };
            trouble.try_set(next.as_ref().err().map(Worded::message));
            destination.try_set(next.ok());
        });
    };
    let show_preview = move |_| {
        trouble.set(None);
        preview.set(checked().map(Arc::new));
    };
    let form = move || {
        view! {
            <h1>{title.clone()}</h1>
            <about::About draft />
            <Show when=move || draft.has_list.get()>
                <items::Items draft />
            </Show>
            <settings::SettingsForm draft />
            <settings::WordingForm draft />
            <Trouble message=trouble />
            <div class="row">
                <button type="button" class="button primary" on:click=move |_| checked().into_iter().for_each(|set| finish(Some(set)))>
                    {t!("gi-edit-save")}
                </button>
                <button type="button" class="button" on:click=show_preview>
                    {t!("gi-edit-preview")}
                </button>
                <button type="button" class="button quiet" on:click=move |_| discarding.set(true)>
                    {t!("gi-edit-discard")}
                </button>
            </div>
            <p class="small muted" role="status">{move || status.get()}</p>
        }
    };
    let screen = move || match preview.get() {
        None => view! { <div class="gi-editor stack">{form()}</div> }.into_any(),
        Some(set) => view! {
            <div class="notice dismissible">
                <p>{t!("gi-edit-preview-notice")}</p>
                <button type="button" class="button" on:click=move |_| preview.set(None)>
                    {t!("gi-edit-preview-leave")}
                </button>
            </div>
            <Activity set origin=Origin::Preview takes_results=false />
        }
        .into_any(),
    };
    view! {
        {screen}
        <Confirm open=discarding title=t!("gi-edit-discard-question") action=t!("gi-edit-discard-confirm") on_confirm=move || finish(None)>
            <p>{t!("gi-edit-discard-warning")}</p>
        </Confirm>
    }
    .into_any()
}

/// Stores the draft after each change. Gives the write that is still to come, which a save must call off.
fn keep_drafts(
    id: String,
    set: RwSignal<Set>,
    status: RwSignal<Option<String>>,
    trouble: RwSignal<Option<Message>>,
) -> StoredValue<Option<TimeoutHandle>> {
    let pending = StoredValue::new(None::<TimeoutHandle>);
    let changed = move |_: &(), _: Option<&()>, _: Option<()>| {
        // The last change is stored even if the editor has been left by then.
        let (id, set) = (id.clone(), ArcRwSignal::from(set));
        let pause = if set.read_untracked().items.len() > LONG_LIST { LONG_LIST_PAUSE } else { Duration::ZERO };
        let store = move || {
            spawn_local(async move {
                let kept = shelf::keep_draft(&id, &set.get_untracked()).await;
                status.try_set(kept.is_ok().then(|| t!("gi-edit-draft-kept")));
                trouble.try_set(kept.err().map(|error| error.message()));
            });
        };
        pending.get_value().iter().for_each(TimeoutHandle::clear);
        pending.set_value(set_timeout_with_handle(store, pause).ok());
    };
    Effect::watch(move || set.track(), changed, false);
    pending
}

impl Draft {
    /// The set as it would be saved. The list turns to an item that is in the way.
    fn checked(self) -> Result<Set, DraftError> {
        self.set.get().checked().inspect_err(|error| {
            if let DraftError::Item { index, .. } = error {
                self.wanted_item.set(Some(*index));
            }
        })
    }
}
