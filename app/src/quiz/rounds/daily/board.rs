//! A day's board, and getting onto it.

use leptos::prelude::*;
use oracle_quiz::{
    daily::{Attempt, Board, Day, Scale},
    engine::Points,
};

use super::entry::{self, Entering};
use crate::{
    outbox,
    quiz::rounds::calls,
    ui::Load,
    words::{figure, say, t},
};

#[component]
pub fn Signs(points: Vec<Points>, scale: Scale) -> impl IntoView {
    let signs = points.into_iter().map(|points| scale.sign(points));
    let (signs, meanings): (String, Vec<_>) = signs.map(|sign| (sign.symbol(), say(&sign.meaning()))).unzip();
    view! { <span class="signs" role="img" aria-label=meanings.join(&t!("list-comma"))>{signs}</span> }
}

/// `unentered` is this player's attempt, if it may go on the board and isn't there yet.
#[component]
pub fn DayBoard(series: String, day: Day, scale: Scale, unentered: Option<Attempt>) -> impl IntoView {
    let entering = view! { <Entering series=series.clone() day unentered /> };
    let id = entry::parcel_id(&series, day);
    let board = Load::in_browser(move || calls::daily_board(series.clone(), day, entry::entered_as(&series, day)));
    outbox::on_delivery(id, move || board.reload());
    view! {
        <section class="day-board" aria-labelledby="day-board">
            <h2 id="day-board">{t!("daily-board")}</h2>
            {entering}
            {board.show(t!("loading-board"), move |board| view! { <Entries board scale /> }.into_any())}
        </section>
    }
    .into_any()
}

#[component]
fn Entries(board: Board, scale: Scale) -> impl IntoView {
    if board.entries.is_empty() {
        return view! { <p class="muted small">{t!("daily-board-empty")}</p> }.into_any();
    }
    let rows = board.entries.into_iter().map(|entry| {
        let total = figure(entry.points.iter().copied().sum::<Points>());
        view! {
            <tr aria-current=entry.is_own.then_some("true")>
                <td class="rank">{entry.rank}</td>
                <th scope="row">
                    <bdi>{entry.name}</bdi>
                    {entry.is_own.then(|| view! { " " <span class="tag">{t!("board-you")}</span> })}
                </th>
                <td class="watch"><Signs points=entry.points scale /></td>
                <td class="points">{total}</td>
            </tr>
        }
    });
    view! {
        <table class="board" aria-labelledby="day-board">
            <thead>
                <tr>
                    <th scope="col" class="rank">{t!("board-rank")}</th>
                    <th scope="col">{t!("board-name")}</th>
                    <th scope="col">{t!("daily-board-answers")}</th>
                    <th scope="col" class="points">{t!("board-score")}</th>
                </tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
        <p class="board-note">{t!("daily-board-note", count = board.players)}</p>
    }
    .into_any()
}
