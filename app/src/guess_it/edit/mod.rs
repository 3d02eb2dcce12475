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
use oracle_guess_it::{Item, ItemError, Kind, Set, Source};
use oracle_words::Message;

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
            let (set, is_draft) = match shelf::draft(&id).await.map_err(|error| Message::verbatim(error.to_string()))? {
                Some(draft) => (draft, true),
                None if id == shelf::NEW => {
                    (Set { language: "en".into(), items: vec![Item::default()], ..Set::default() }, false)
                }
                None => (own_set(&id).await?, false),
            };
            Ok::<_, LoadError>((id, set, is_draft))
        }
    };
    let title = move || if id.read().is_empty() { "Write a set" } else { "Edit a set" };
    view! {
        <Page title=title class="guess-it">
            <a class="gi-back" href=address("")>
                "All games"
            </a>
            {Load::in_browser(load).show(t!("loading-editor"), move |(id, set, is_draft)| view! { <Editor title=title() id set is_draft /> }.into_any())}
        </Page>
    }
    .into_any()
}

#[component]
fn Editor(title: &'static str, id: String, set: Set, is_draft: bool) -> impl IntoView {
    let set = RwSignal::new(set);
    let draft = Draft {
        set,
        kind: Memo::new(move |_| set.read().kind),
        has_list: Memo::new(move |_| set.read().source == Source::List),
        wanted_item: RwSignal::new(None),
    };
    let id = StoredValue::new(id);
    let (trouble, status) =
        (RwSignal::new(None), RwSignal::new(if is_draft { "This is your unsaved draft." } else { "" }));
    let pending = keep_drafts(id.get_value(), set, status, trouble);
    let (preview, discarding, destination) = (RwSignal::new(None), RwSignal::new(false), go_when_set());
    let checked = move || draft.checked().map_err(|error| trouble.set(Some(error))).ok();

    let finish = move |saved: Option<Set>| {
        let id = id.get_value();
        pending.get_value().iter().for_each(TimeoutHandle::clear);
        spawn_local(async move {
            let next = match saved {
                Some(set) => shelf::save_draft(&id, &set).await.map(|id| address(&format!("/mine/{id}"))),
                None => shelf::discard_draft(&id).await.map(|()| address("")),
            };
            trouble.try_set(next.as_ref().err().map(ToString::to_string));
            destination.try_set(next.ok());
        });
    };
    let show_preview = move |_| {
        trouble.set(None);
        preview.set(checked().map(Arc::new));
    };
    let form = move || {
        view! {
            <h1>{title}</h1>
            <about::About draft />
            <Show when=move || draft.has_list.get()>
                <items::Items draft />
            </Show>
            <settings::SettingsForm draft />
            <settings::WordingForm draft />
            <Trouble message=trouble />
            <div class="row">
                <button type="button" class="button primary" on:click=move |_| checked().into_iter().for_each(|set| finish(Some(set)))>
                    "Save"
                </button>
                <button type="button" class="button" on:click=show_preview>
                    "Preview"
                </button>
                <button type="button" class="button quiet" on:click=move |_| discarding.set(true)>
                    "Discard changes"
                </button>
            </div>
            <p class="small muted" role="status">{status}</p>
        }
    };
    let screen = move || match preview.get() {
        None => view! { <div class="gi-editor stack">{form()}</div> }.into_any(),
        Some(set) => view! {
            <div class="notice dismissible">
                <p>"This is a preview. Nothing is kept or sent."</p>
                <button type="button" class="button" on:click=move |_| preview.set(None)>
                    "Back to the editor"
                </button>
            </div>
            <Activity set origin=Origin::Preview takes_results=false />
        }
        .into_any(),
    };
    view! {
        {screen}
        <Confirm open=discarding title="Discard your changes?" action="Discard" on_confirm=move || finish(None)>
            <p>"All that you did since the set was last saved will be lost."</p>
        </Confirm>
    }
    .into_any()
}

/// Stores the draft after each change. Gives the write that is still to come, which a save must call off.
fn keep_drafts(
    id: String,
    set: RwSignal<Set>,
    status: RwSignal<&'static str>,
    trouble: RwSignal<Option<String>>,
) -> StoredValue<Option<TimeoutHandle>> {
    let pending = StoredValue::new(None::<TimeoutHandle>);
    let changed = move |_: &(), _: Option<&()>, _: Option<()>| {
        // The last change is stored even if the editor has been left by then.
        let (id, set) = (id.clone(), ArcRwSignal::from(set));
        let pause = if set.read_untracked().items.len() > LONG_LIST { LONG_LIST_PAUSE } else { Duration::ZERO };
        let store = move || {
            spawn_local(async move {
                let kept = shelf::keep_draft(&id, &set.get_untracked()).await;
                status.try_set(if kept.is_ok() { "Your draft is kept in this browser." } else { "" });
                trouble.try_set(kept.err().map(|error| error.to_string()));
            });
        };
        pending.get_value().iter().for_each(TimeoutHandle::clear);
        pending.set_value(set_timeout_with_handle(store, pause).ok());
    };
    Effect::watch(move || set.track(), changed, false);
    pending
}

impl Draft {
    /// The set as it would be saved. An import leaves a bad item out, but here the author can mend it.
    fn checked(self) -> Result<Set, String> {
        let set = self.set.get();
        let mut items = set.items.iter().enumerate().filter(|_| set.source == Source::List);
        if let Some((index, error)) = items.find_map(|(index, item)| Some((index, fault(item, set.kind)?))) {
            self.wanted_item.set(Some(index));
            return Err(format!("{} {} can’t be played: {error}.", noun(set.kind), index + 1));
        }
        set.tidy().map(|(set, _)| set).map_err(|error| error.to_string())
    }
}

/// A row with nothing at all in it is just dropped.
fn fault(item: &Item, kind: Kind) -> Option<ItemError> {
    let is_unused = item.text.trim().is_empty() && item.tip.trim().is_empty() && item.audio.is_empty();
    item.tidy(kind).err().filter(|_| !is_unused)
}

fn noun(kind: Kind) -> &'static str {
    if kind == Kind::Wordle { "Word" } else { "Sentence" }
}
