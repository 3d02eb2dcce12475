//! A day's board, and getting onto it.

use leptos::prelude::*;
use oracle_quiz::{
    daily::{Attempt, Board, Day, NotEntered, Sign, Submission},
    engine::Points,
    scores::Name,
};

use crate::{
    api::ApiError,
    quiz::rounds::calls,
    quiz::scores::{NameForm, player_name},
    quiz::{journal, stored},
    ui::Load,
    words::{say, t},
};

#[component]
pub fn Signs(points: Vec<Points>) -> impl IntoView {
    let signs = points.into_iter().map(Sign::of);
    let (signs, meanings): (String, Vec<_>) = signs.map(|sign| (sign.symbol(), say(&sign.meaning()))).unzip();
    view! { <span class="signs" role="img" aria-label=meanings.join(&t!("list-comma"))>{signs}</span> }
}

/// `unentered` is this player's attempt, if it may go on the board and isn't there yet.
#[component]
pub fn DayBoard(series: String, day: Day, unentered: Option<Attempt>) -> impl IntoView {
    let (series, unentered) = (StoredValue::new(series), StoredValue::new(unentered));
    let name = RwSignal::new(player_name());
    let choose_name = Callback::new(move |chosen: Name| {
        stored::set_name(chosen.as_str());
        name.set(Some(chosen));
    });
    let name_form = move || view! { <NameForm current=None is_unclaimed=Signal::stored(true) choose_name /> };
    let content = move || {
        let name = name.get();
        let entering = name.clone().zip(unentered.get_value());
        let asks_name = name.is_none() && unentered.read_value().is_some();
        let fetch = move || board(series.get_value(), day, entering.clone());
        let show = move |(board, refusal): (Board, Option<NotEntered>)| {
            view! {
                {refusal.as_ref().map(|refusal| view! { <p class="notice warning" role="alert">{say(refusal)}</p> })}
                {(asks_name || refusal.is_some()).then(name_form)}
                <Entries board />
            }
            .into_any()
        };
        Load::in_browser(fetch).show(t!("loading-board"), show)
    };
    view! {
        <section class="day-board" aria-labelledby="day-board">
            <h2 id="day-board">{t!("daily-board")}</h2>
            {content}
        </section>
    }
    .into_any()
}

/// Enters an attempt first, if there is one. Gives the board, and why the attempt isn't on it.
async fn board(
    series: String,
    day: Day,
    entering: Option<(Name, Attempt)>,
) -> Result<(Board, Option<NotEntered>), ApiError> {
    let Some((name, attempt)) = entering else {
        let own = journal::diary(&series).attempt(day).and_then(|attempt| attempt.entered_as.clone());
        return Ok((calls::daily_board(series, day, own).await?, None));
    };
    let submission = Submission { series: series.clone(), day, name: name.clone(), moves: attempt.moves };
    let mut board = calls::enter_daily(submission).await?;
    let refusal = board.confirm_entry(&name, &attempt.points).err();
    if refusal.is_none() {
        journal::change_diary(&series, |diary| diary.mark_entered(day, name));
    }
    Ok((board, refusal))
}

#[component]
fn Entries(board: Board) -> impl IntoView {
    if board.entries.is_empty() {
        return view! { <p class="muted small">{t!("daily-board-empty")}</p> }.into_any();
    }
    let rows = board.entries.into_iter().map(|entry| {
        let total = entry.points.iter().copied().sum::<Points>().to_string();
        view! {
            <tr aria-current=entry.is_own.then_some("true")>
                <td class="rank">{entry.rank}</td>
                <th scope="row">
                    <bdi>{entry.name}</bdi>
                    {entry.is_own.then(|| view! { " " <span class="tag">{t!("board-you")}</span> })}
                </th>
                <td class="watch"><Signs points=entry.points /></td>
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
