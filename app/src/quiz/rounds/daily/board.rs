//! A day's board, and getting onto it.

use leptos::prelude::*;
use oracle_quiz::{
    daily::{self, Attempt, Board, Day, MAX_ENTRIES, Submission},
    engine::Points,
    scores::Name,
};

use crate::{
    api::ApiError,
    quiz::rounds::calls,
    quiz::scores::{NameForm, player_name},
    quiz::{journal, stored},
    ui::{Load, count},
    words::t,
};

#[component]
pub fn Signs(points: Vec<Points>) -> impl IntoView {
    let (signs, meanings): (String, Vec<_>) = points.into_iter().map(daily::sign).unzip();
    view! { <span class="signs" role="img" aria-label=meanings.join(", ")>{signs}</span> }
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
        let show = move |(board, refusal): (Board, Option<String>)| {
            view! {
                {refusal.clone().map(|refusal| view! { <p class="notice warning" role="alert">{refusal}</p> })}
                {(asks_name || refusal.is_some()).then(name_form)}
                <Entries board />
            }
            .into_any()
        };
        Load::in_browser(fetch).show(t!("loading-board"), show)
    };
    view! {
        <section class="day-board" aria-labelledby="day-board">
            <h2 id="day-board">"The day’s board"</h2>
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
) -> Result<(Board, Option<String>), ApiError> {
    let Some((name, attempt)) = entering else {
        let own = journal::diary(&series).attempt(day).and_then(|attempt| attempt.entered_as.clone());
        return Ok((calls::daily_board(series, day, own).await?, None));
    };
    let submission = Submission { series: series.clone(), day, name: name.clone(), moves: attempt.moves };
    let mut board = calls::enter_daily(submission).await?;
    let refusal = match board.entries.iter_mut().find(|entry| entry.is_own) {
        Some(own) if own.points == attempt.points => {
            journal::change_diary(&series, |diary| diary.mark_entered(day, name));
            None
        }
        Some(other) => {
            other.is_own = false;
            Some(format!(
                "{name} has already played this day, and a name’s first attempt counts. If that wasn’t you, choose another name."
            ))
        }
        None => {
            Some(format!("This board is full, at {}. Your result and streak are kept.", count(MAX_ENTRIES, "name")))
        }
    };
    Ok((board, refusal))
}

#[component]
fn Entries(board: Board) -> impl IntoView {
    if board.entries.is_empty() {
        return view! { <p class="muted small">"Nobody is on it yet."</p> }.into_any();
    }
    let rows = board.entries.into_iter().map(|entry| {
        let total = entry.points.iter().copied().sum::<Points>().to_string();
        view! {
            <tr aria-current=entry.is_own.then_some("true")>
                <td class="rank">{entry.rank}</td>
                <th scope="row">
                    <bdi>{entry.name}</bdi>
                    {entry.is_own.then(|| view! { " " <span class="tag">"You"</span> })}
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
                    <th scope="col" class="rank">"Rank"</th>
                    <th scope="col">"Name"</th>
                    <th scope="col">"Answers"</th>
                    <th scope="col" class="points">"Score"</th>
                </tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
        <p class="board-note">{format!("{}. 🎯 exact, 🔶 near, 📘 right book, ❌ missed.", count(board.players, "player"))}</p>
    }
    .into_any()
}
