//! The editor. Every change goes into a draft in this browser, which Save turns into the set.

mod about;
mod clip;
mod items;
mod paste;
mod place;
mod settings;
mod trail;

use std::{sync::Arc, time::Duration};

use leptos::{
    prelude::{Set as _, *},
    task::spawn_local,
};
use leptos_router::hooks::use_query_map;
use oracle_guess_it::{DraftError, Kind, Listing, Set, Source};
use oracle_words::{Message, Worded, language, msg};
use place::{Kept, Place};
pub(super) use settings::pick;
use trail::Trail;

use super::{
    address,
    drafts::{self, UnsavedDrafts},
    origin::Origin,
    param,
    play::Activity,
    shelf,
    tools::go_when_set,
    trouble::Trouble,
};
use crate::{
    ui::{Confirm, Load, LoadError, Page, withdraw_undo},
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
    pasted: RwSignal<String>,
    wants_paste_box: RwSignal<bool>,
}

/// What the editor opens with.
#[derive(Clone)]
struct Opened {
    id: String,
    /// `None` for a new set.
    stored: Option<Set>,
    is_draft: bool,
    other_drafts: Vec<Listing>,
}

#[component]
pub fn EditorPage() -> impl IntoView {
    let (id, query) = (param("id"), use_query_map());
    let load = move || {
        // The editor itself puts a draft into the address, and must not load again for that.
        let (named, draft) = (id.get(), query.read_untracked().get("draft"));
        async move {
            let id = draft
                .filter(|id| id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'))
                .unwrap_or_else(|| named.clone());
            let stored = shelf::latest(&id).await?;
            Ok::<_, LoadError>(match stored {
                Some(_) => {
                    Opened { is_draft: shelf::draft(&id).await?.is_some(), id, stored, other_drafts: Vec::new() }
                }
                None if !named.is_empty() => return Err(LoadError::lasting(msg!("gi-set-elsewhere"))),
                None => Opened { id: shelf::new_id(), stored, is_draft: false, other_drafts: drafts::unsaved().await },
            })
        }
    };
    let title = move || if id.read().is_empty() { t!("gi-write") } else { t!("gi-edit-heading") };
    view! {
        <Page title=title class="guess-it">
            <a class="gi-back" href=address("")>
                {t!("gi-back")}
            </a>
            {Load::in_browser(load).show(t!("loading-editor"), move |opened| view! { <Editor title=title() opened /> }.into_any())}
        </Page>
    }
    .into_any()
}

#[component]
fn Editor(title: String, opened: Opened) -> impl IntoView {
    let Opened { id, stored, is_draft, other_drafts } = opened;
    let is_new = stored.is_none();
    // The editor's list has languages, and not their regions.
    let blank = || Set::blank(language().split('-').next().unwrap_or_default());
    let set = RwSignal::new(stored.clone().unwrap_or_else(blank));
    let (place, id) = (StoredValue::new(Place::new(id.clone(), stored)), RwSignal::new(id));
    let draft = Draft {
        set,
        kind: Memo::new(move |_| set.read().kind),
        has_list: Memo::new(move |_| set.read().source == Source::List),
        wanted_item: RwSignal::new(None),
        pasted: paste::kept_text(id),
        wants_paste_box: RwSignal::new(false),
    };
    let (trouble, status) = (RwSignal::new(None), RwSignal::new(is_draft.then(|| t!("gi-edit-is-draft"))));
    let (trail, moved, unkept) = (Trail::new(), RwSignal::new(false), RwSignal::new(None));
    keep_drafts(place.get_value(), set, move |kept| {
        if let Ok(kept) = &kept {
            if kept.moved {
                moved.set(true);
                id.set(kept.id.clone());
            }
            if is_new || kept.moved {
                trail.name_draft(&kept.id);
            }
        }
        status.set(kept.is_ok().then(|| t!("gi-edit-draft-kept")));
        unkept.set(kept.err());
    });
    Effect::watch(move || set.track(), move |(), _, _| trouble.set(None), false);
    let changed_elsewhere = follow_other_tabs(place, set);

    let (discarding, destination) = (RwSignal::new(false), go_when_set());
    let checked = move || draft.checked().map_err(|error| trouble.set(Some(error))).ok();
    let finish = move |saved: Option<Set>| {
        let (place, current) = (place.get_value(), set.get());
        spawn_local(async move {
            let next = match saved {
                Some(set) => place.save(&set).await.map(|id| address(&format!("/mine/{id}"))),
                None => place.discard(current).await.map(|()| address("")),
            };
            trouble.try_set(next.as_ref().err().map(Worded::message));
            destination.try_set(next.ok());
        });
    };
    let show_preview = move |_| {
        trouble.set(None);
        if checked().is_some() {
            trail.enter_preview();
        }
    };
    let form = move || {
        view! {
            <h1>{title.clone()}</h1>
            <UnsavedDrafts drafts=other_drafts.clone() />
            <Show when=move || moved.get()>
                <p class="notice warning" role="alert">{t!("gi-edit-moved")}</p>
            </Show>
            <about::About draft />
            <Show when=move || draft.has_list.get()>
                <items::Items draft />
            </Show>
            <settings::SettingsForm draft />
            <settings::WordingForm draft />
            <Trouble message=trouble />
            <Trouble message=unkept />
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
    let preview = move || {
        changed_elsewhere.track();
        trail.is_preview.get().then(|| set.get_untracked().checked().ok()).flatten().map(Arc::new)
    };
    let screen = move || match preview() {
        None => view! { <div class="gi-editor stack">{form()}</div> }.into_any(),
        Some(set) => view! {
            <div class="notice dismissible">
                <p>{t!("gi-edit-preview-notice")}</p>
                <button type="button" class="button" on:click=move |_| trail.leave_preview()>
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

/// Stores the draft after each change. `report` hears of each write, for as long as the editor is open.
fn keep_drafts(place: Place, set: RwSignal<Set>, report: impl Fn(Result<Kept, Message>) + Send + Sync + 'static) {
    let (pending, report) = (StoredValue::new(None::<TimeoutHandle>), Callback::new(report));
    let changed = move |_: &(), _: Option<&()>, _: Option<()>| {
        // The last change is stored even if the editor has been left by then.
        let (place, set) = (place.clone(), ArcRwSignal::from(set));
        let pause = if set.read_untracked().items.len() > LONG_LIST { LONG_LIST_PAUSE } else { Duration::ZERO };
        let store = move || {
            spawn_local(async move {
                if let Some(kept) = place.keep(|| set.get_untracked()).await.transpose() {
                    report.try_run(kept.map_err(|error| error.message()));
                }
            });
        };
        pending.get_value().iter().for_each(TimeoutHandle::clear);
        pending.set_value(set_timeout_with_handle(store, pause).ok());
    };
    Effect::watch(move || set.track(), changed, false);
}

/// Takes over what other tabs write to the same draft. The form must then be drawn again.
fn follow_other_tabs(place: StoredValue<Place>, set: RwSignal<Set>) -> Trigger {
    let changed = Trigger::new();
    shelf::on_change(move || {
        let place = place.get_value();
        spawn_local(async move {
            if let Some(news) = place.news(|| set.try_get_untracked()).await
                && set.try_set(news).is_none()
            {
                withdraw_undo();
                changed.notify();
            }
        });
    });
    changed
}

impl Draft {
    /// The set as it would be saved. The editor turns to whatever is in the way.
    fn checked(self) -> Result<Set, Message> {
        let waiting = oracle_guess_it::paste::parse(&self.pasted.read(), self.kind.get()).items;
        if self.has_list.get() && !waiting.is_empty() {
            self.wants_paste_box.set(true);
            return Err(msg!("gi-paste-waiting"));
        }
        self.set.get().checked().map_err(|error| {
            if let DraftError::Item { index, .. } = &error {
                self.wanted_item.set(Some(*index));
            }
            error.message()
        })
    }
}
