//! The pages that get a set from somewhere, and then play it.

use std::sync::Arc;

use futures::{FutureExt, future::LocalBoxFuture};
use leptos::{
    prelude::{Set as _, *},
    task::spawn_local,
};
use leptos_router::hooks::{use_location, use_query_map};
use oracle_guess_it::{Kind, Set, Source, file};
use oracle_words::{language, msg};

use super::{
    address, api,
    origin::{BookGame, Origin, kind_name},
    param,
    play::Activity,
    shelf,
    tools::Tools,
};
use crate::{
    books,
    quiz::reading_limit,
    ui::{Load, LoadError, Page, PageTitle},
    words::t,
};

type Opening = LocalBoxFuture<'static, Result<(Set, Origin), LoadError>>;

#[component]
pub fn HostedSet() -> impl IntoView {
    let id = param("id");
    page(None, move || {
        let id = id.get();
        async move {
            let set = api::hosted_set(id.clone()).await?;
            let gone = || LoadError::lasting(msg!("gi-no-such-set"));
            Ok((set.ok_or_else(gone)?, Origin::Hosted(id)))
        }
        .boxed_local()
    })
}

#[component]
pub fn OwnSet() -> impl IntoView {
    let id = param("id");
    let (shown, edits) = (StoredValue::new(None), RwSignal::new(()));
    shelf::on_change(move || {
        let id = id.get_untracked();
        spawn_local(async move {
            let stored = shelf::set(&id).await.ok().flatten();
            if shown.try_with_value(|shown| *shown != stored) == Some(true) {
                edits.set(());
            }
        });
    });
    page(None, move || {
        edits.track();
        let id = id.get();
        async move {
            let set = own_set(&id).await;
            shown.try_set_value(set.as_ref().ok().cloned());
            Ok((set?, Origin::Mine(id)))
        }
        .boxed_local()
    })
}

async fn own_set(id: &str) -> Result<Set, LoadError> {
    shelf::set(id).await.map_err(LoadError::lasting)?.ok_or_else(|| LoadError::lasting(msg!("gi-set-elsewhere")))
}

#[component]
pub fn LinkedSet() -> impl IntoView {
    let fragment = use_location().hash;
    page(None, move || {
        let opened = file::from_link(&fragment.get()).map(|imported| (imported.set, Origin::Link));
        std::future::ready(opened.map_err(LoadError::lasting)).boxed_local()
    })
}

#[component]
pub fn OwnItem() -> impl IntoView {
    let kind = param("kind");
    page(None, move || {
        let (title, kind) = if kind.get() == "word" {
            (t!("gi-own-word"), Kind::Wordle)
        } else {
            (t!("gi-own-sentence"), Kind::Sentences)
        };
        let set = Set { title, kind, source: Source::Player, items: Vec::new(), ..Set::blank(language()) };
        std::future::ready(Ok((set, Origin::Own))).boxed_local()
    })
}

#[component]
pub fn FromBooks() -> impl IntoView {
    let (series, kind, query) = (param("series"), param("kind"), use_query_map());
    let books = books::use_books();
    page(Some(series), move || {
        let id = series.get();
        let kind = if kind.get() == kind_name(Kind::Wordle) { Kind::Wordle } else { Kind::Sentences };
        let number = |name| query.read().get(name).and_then(|number| number.parse::<u32>().ok());
        let book = number("book");
        let mut game = BookGame::current(id.clone(), book, kind);
        game.seed = number("seed").unwrap_or(game.seed);
        async move {
            let series = books.series(id).await?;
            let series = series.ok_or_else(|| LoadError::lasting(msg!("gi-no-such-series")))?;
            let made = books.guess_it(&series, book, reading_limit(&series), kind, game.seed.into()).await?;
            Ok((made.map_err(LoadError::lasting)?, Origin::Books(game)))
        }
        .boxed_local()
    })
}

fn page(series: Option<Memo<String>>, open: impl Fn() -> Opening + Send + 'static) -> AnyView {
    let load = move || {
        let opening = open();
        async move {
            let (opened, takes_results) = futures::join!(opening, api::takes_results());
            let (set, origin) = opened?;
            // Offline, a set on this device still plays, and nothing is sent.
            let takes_results = takes_results.unwrap_or(false) && !origin.is_private();
            Ok::<_, LoadError>((Arc::new(set), origin, takes_results))
        }
    };
    let show = |(set, origin, takes_results): (Arc<Set>, Origin, bool)| {
        view! {
            <PageTitle text=set.title.clone() />
            <Activity set=set.clone() origin=origin.clone() takes_results />
            <Tools set origin />
        }
        .into_any()
    };
    view! {
        <Page title=t!("site-guess-it") class="guess-it" series=Signal::derive(move || series.map(|series| series.get()))>
            <a class="gi-back" href=address("")>
                {t!("gi-back")}
            </a>
            {Load::in_browser(load).show(t!("loading-game"), show)}
        </Page>
    }
    .into_any()
}
