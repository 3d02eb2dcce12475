//! Adds picked files to the player's series, one by one. It belongs to no page, so it goes on if the player leaves.

use leptos::{ev, prelude::*, task::spawn_local};
use oracle_quiz::{catalog::Problem, own::sort_out};
use web_sys::File;

use crate::{
    books::{Listing, OpenError, OwnBooks, use_books},
    browser::picked::{self, Picked},
    words::{say, t},
};

#[derive(Default)]
struct Progress {
    files: u32,
    done: u32,
    added: u32,
    problems: Vec<Problem>,
    /// The other series that have some of the added books too, each with how many.
    copies: Vec<(String, usize)>,
}

impl Progress {
    fn is_busy(&self) -> bool {
        self.done < self.files
    }
}

thread_local! {
    /// `None` until something is picked.
    static PROGRESS: ArcRwSignal<Option<Progress>> = ArcRwSignal::default();
}

fn progress() -> ArcRwSignal<Option<Progress>> {
    PROGRESS.with(Clone::clone)
}

pub fn is_busy() -> bool {
    progress().read().as_ref().is_some_and(Progress::is_busy)
}

pub fn has_begun() -> bool {
    progress().read().is_some()
}

/// The player's series, kept current while books are added, and with other tabs. There are none until the page runs in the browser.
pub fn listings() -> RwSignal<Vec<Listing>> {
    let (listings, own) = (RwSignal::default(), use_books().own());
    let refresh = move || {
        spawn_local(async move {
            listings.try_set(own.list().await);
        });
    };
    Effect::new(move || {
        progress().track();
        refresh();
    });
    Effect::new(move || OwnBooks::on_change(refresh));
    listings
}

pub fn forget_outcome() {
    if !untrack(is_busy) {
        progress().set(None);
    }
}

fn note(change: impl FnOnce(&mut Progress)) {
    change(progress().write().get_or_insert_default());
}

/// Adds the files to the series `into` or, without one, makes new series of them.
pub fn start(own: OwnBooks, picked: Vec<Picked>, into: Option<String>) {
    let (batches, problems) = sort_out(&picked.iter().map(|picked| picked.path.as_str()).collect::<Vec<_>>());
    forget_outcome();
    note(|progress| {
        progress.files += batches.iter().map(|batch| batch.files.len() as u32).sum::<u32>();
        progress.problems.extend(problems);
    });
    spawn_local(async move {
        // Closing or reloading the tab would lose the books that are still to be read, so the browser asks first.
        let guard = window_event_listener(ev::beforeunload, |event| event.prevent_default());
        for batch in batches {
            let batch_files = || batch.files.iter().filter_map(|&index| picked.get(index));
            let files: Vec<&File> = batch_files().filter_map(|picked| picked.file.as_ref()).collect();
            let id = match &into {
                Some(id) => id.clone(),
                None => own.id_for(&files).await,
            };
            let before = own.list().await;
            for Picked { path, file } in batch_files() {
                let outcome = match file {
                    Some(file) => own.add(&id, batch.name.clone(), file).await,
                    None => Err(OpenError::NoAccess),
                };
                note(|progress| {
                    progress.done += 1;
                    match outcome {
                        Ok(()) => progress.added += 1,
                        Err(error) => progress.problems.push(Problem { file: path.clone(), message: say(&error) }),
                    }
                });
            }
            let copies = copies_elsewhere(&id, &before, &own.list().await);
            if let Some(progress) = progress().write().as_mut() {
                progress.copies.extend(copies);
            }
        }
        guard.remove();
    });
}

/// The name of each other series that has books which the series `id` has just gained, and how many.
fn copies_elsewhere(id: &str, before: &[Listing], after: &[Listing]) -> Vec<(String, usize)> {
    let has = |listings: &[Listing], book| {
        listings.iter().any(|it| it.card.id == id && it.books.iter().any(|(key, _)| *key == book))
    };
    let shared = |other: &Listing| other.books.iter().filter(|(key, _)| has(after, *key) && !has(before, *key)).count();
    let others = after.iter().filter(|other| other.card.id != id);
    others.map(|other| (other.card.name.clone(), shared(other))).filter(|(_, count)| *count > 0).collect()
}

/// A button that asks for files, or for a folder.
#[component]
pub fn BookInput(
    label: String,
    #[prop(optional)] folder: bool,
    /// The series to add to.
    #[prop(optional)]
    into: Option<String>,
    #[prop(optional)] primary: Signal<bool>,
) -> impl IntoView {
    let own = use_books().own();
    let input = view! {
        <input
            class="visually-hidden"
            type="file"
            multiple
            accept=(!folder).then(picked::book_types)
            on:change=move |event| start(own, picked::take_all(&event), into.clone())
        />
    };
    view! {
        <label class="button" class:primary=primary>
            {label}
            {input.attr("webkitdirectory", folder)}
        </label>
    }
    .into_any()
}

/// Lets books be dropped anywhere on the page.
#[component]
pub fn DropVeil(on_drop: impl Fn(Vec<Picked>) + Copy + 'static) -> impl IntoView {
    let is_over = picked::on_drop(on_drop);
    move || is_over.get().then(|| view! { <p class="drop-veil">{t!("own-drop")}</p> })
}

/// How far the adding has got, and which files were refused.
#[component]
pub fn Outcome() -> impl IntoView {
    let text = || {
        progress().read().as_ref().map(|progress| match progress {
            Progress { files, done, .. } if done < files => t!("own-reading", number = done + 1, count = files),
            Progress { files: 0, problems, .. } if problems.is_empty() => t!("own-none-picked"),
            Progress { added: 0, .. } => t!("own-none-added"),
            Progress { added, problems, .. } if problems.is_empty() => t!("own-added", count = added),
            Progress { added, problems, .. } => {
                t!("own-added-some", count = added, left_out = problems.len())
            }
        })
    };
    let bar = || {
        let (done, files) = progress().read().as_ref().filter(|it| it.is_busy()).map(|it| (it.done, it.files))?;
        Some(view! { <progress max=files value=done aria-label=t!("own-progress")></progress> })
    };
    let problems = || {
        let problems = progress().read().as_ref()?.problems.clone();
        (!problems.is_empty()).then(|| {
            let items =
                problems.into_iter().map(|problem| view! { <dt>{problem.file}</dt> <dd>{problem.message}</dd> });
            view! {
                <section class="notice warning problems" aria-labelledby="left-out">
                    <h2 id="left-out">{t!("own-left-out")}</h2>
                    <dl>{items.collect_view()}</dl>
                </section>
            }
        })
    };
    let copies = || {
        let copies = progress().read().as_ref()?.copies.clone();
        let warning = |(name, count): (String, usize)| {
            view! { <p class="notice warning" role="alert">{t!("own-copies", name, count)}</p> }
        };
        Some(copies.into_iter().map(warning).collect_view())
    };
    view! {
        <p class="own-status" role="status">
            {text}
        </p>
        {bar}
        {copies}
        {problems}
    }
    .into_any()
}
