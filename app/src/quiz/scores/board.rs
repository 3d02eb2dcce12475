//! The board of one series and mode.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use oracle_quiz::{
    engine::RunName,
    scores::{BoardError, BoardId, Entry, Name},
};

use super::{
    calls::{self, CallError, Named},
    outbox,
    save::Progress,
};
use crate::{
    pages::Missing,
    quiz::{Slot, play_address},
    ui::{InBrowser, Load, Page, PageTitle, is_hydrated, series_title, sign},
    urls,
    words::{figure, say, t},
};

#[component]
pub fn BoardPage() -> impl IntoView {
    let params = use_params_map();
    let id = Memo::new(move |_| {
        let params = params.read();
        BoardId::from_ids(&urls::page_param(params.get_str("series")?), params.get_str("mode")?)
    });
    let board = Load::rendered(move || find(id.get())).keeping_content();
    // A score of this player's may arrive while the board shows.
    let hydrated = is_hydrated();
    let on_the_way =
        Memo::new(move |_| id.get().filter(|_| hydrated.get()).map(|id| outbox::on_the_way(&id)).unwrap_or_default());
    Effect::new(move |before: Option<usize>| {
        let now = on_the_way.read().len();
        if before.is_some_and(|before| now < before) {
            board.reload();
        }
        now
    });
    let content = move |outcome| match outcome {
        Ok(Some((id, board))) => view! { <Board id board /> }.into_any(),
        Ok(None) => view! {
            <Missing heading=t!("board-missing") explanation=t!("board-missing-why") />
        }
        .into_any(),
        Err(error) => view! {
            <PageTitle text=t!("board-heading") />
            <h1>{t!("board-heading")}</h1>
            {board.failure(error)}
        }
        .into_any(),
    };
    view! {
        <Page series=Signal::derive(move || id.get().map(|id| id.series_id().to_owned())) class="board-page">
            <InBrowser>
                <div role="status">
                    {move || on_the_way.get().into_iter().map(|delivery| view! { <Progress delivery /> }).collect_view()}
                </div>
            </InBrowser>
            {board.show_outcome(sign(t!("loading-board")), content)}
        </Page>
    }
}

async fn find(id: Option<BoardId>) -> Result<Option<(BoardId, Named<Vec<Entry>>)>, CallError> {
    let Some(id) = id else { return Ok(None) };
    match calls::board(id.clone()).await {
        Ok(board) => Ok(Some((id, board))),
        Err(CallError::Scores(BoardError::NoSuchSeries)) => Ok(None),
        Err(error) => Err(error),
    }
}

#[component]
fn Board(id: BoardId, board: Named<Vec<Entry>>) -> impl IntoView {
    let Named { series_name, content: entries } = board;
    let series_name = series_title(&series_name);
    let title = t!("board-title", mode = id.game().title(), series = &series_name);
    let tabs = BoardId::all_of(id.series_id()).map(|board| {
        view! {
            <a href=urls::board_of(&board) aria-current=(board == id).then_some("page") data-noscroll="">
                {say(&board.game().title())}
            </a>
        }
    });
    let tabs = tabs.collect_view();
    let table = if entries.is_empty() {
        view! { <p class="board-empty">{t!("board-empty")}</p> }.into_any()
    } else {
        view! { <Entries entries caption=title.clone() /> }.into_any()
    };
    let play = match id.game() {
        RunName::Pinpoint(level) => play_address(id.series_id(), Slot::Pinpoint(level)),
        _ if id.mode.has_ticks() => urls::book_ticks(id.series_id()),
        _ => urls::play(id.series_id(), id.mode),
    };
    view! {
        <PageTitle text=title />
        <div class="board-heading">
            <div>
                <a href=urls::series(id.series_id())><bdi>{series_name}</bdi></a>
                <h1>{t!("board-heading")}</h1>
            </div>
            <a class="button primary" href=play>
                {t!("board-play")}
            </a>
        </div>
        <nav class="board-tabs" aria-label=t!("board-modes")>
            {tabs}
        </nav>
        {table}
    }
}

pub fn facts(entry: &Entry) -> String {
    entry.facts().iter().map(say).collect::<Vec<_>>().join(" · ")
}

#[component]
fn Entries(entries: Vec<Entry>, caption: String) -> impl IntoView {
    let own_key = RwSignal::new(None);
    Effect::new(move || own_key.set(outbox::player_name().map(|name| name.key())));
    let rows = entries.into_iter().map(|entry| {
        let key = Name::new(&entry.name).ok().map(|name| name.key());
        let is_own = Memo::new(move |_| key.is_some() && *own_key.read() == key);
        let replay = entry.replay.as_ref().map(|id| {
            view! {
                <a href=urls::replay(id) aria-label=t!("board-replay-of", name = &entry.name)>
                    {t!("replay-heading")}
                </a>
            }
        });
        let facts = facts(&entry);
        view! {
            <tr aria-current=move || is_own.get().then_some("true")>
                <td class="rank">{entry.rank}</td>
                <th scope="row">
                    <bdi>{entry.name}</bdi>
                    {move || is_own.get().then(|| view! { " " <span class="tag">{t!("board-you")}</span> })}
                    <small>{facts}</small>
                </th>
                <td class="points">{figure(entry.score)}</td>
                <td class="watch">{replay}</td>
            </tr>
        }
    });
    view! {
        <table class="board" aria-label=caption>
            <thead>
                <tr>
                    <th scope="col" class="rank">{t!("board-rank")}</th>
                    <th scope="col">{t!("board-name")}</th>
                    <th scope="col" class="points">{t!("board-score")}</th>
                    <th scope="col" class="watch"><span class="visually-hidden">{t!("replay-heading")}</span></th>
                </tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
        <p class="board-note">{t!("board-note")}</p>
    }
}
