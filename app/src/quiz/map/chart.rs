//! Accuracy and scores, run by run.

use leptos::prelude::*;
use oracle_quiz::{
    daily::Day,
    engine::{Points, RunName, WallTime},
    history::PastRun,
};
use wasm_bindgen::JsValue;

use crate::words::{figure, say, t};

/// In the player's own time zone.
pub fn date(at: WallTime) -> String {
    let date = js_sys::Date::new(&JsValue::from_f64(at as f64));
    let day = Day::new(date.get_full_year() as u16, date.get_month() as u8 + 1, date.get_date() as u8);
    day.map(|day| say(&day.short_title())).unwrap_or_default()
}

/// Whatever is charted is a whole or a half number.
fn value_in_words(value: f64) -> String {
    figure(Points::from_f64(value).unwrap_or_default())
}

/// A mode of a later release goes by its id.
fn title(run: &PastRun) -> String {
    run.run_name().map_or_else(|| run.name.clone(), |name| say(&name.title()))
}

#[component]
pub fn Charts(runs: Vec<PastRun>) -> impl IntoView {
    let chosen = RwSignal::new(runs.last()?.run_name());
    let (mut names, mut options) = (Vec::new(), Vec::new());
    for run in runs.iter().rev() {
        if !names.contains(&run.run_name()) {
            names.push(run.run_name());
            options.push(view! { <option value=run.run_name().map_or("", RunName::id)>{title(run)}</option> });
        }
    }
    let rows = runs.iter().rev().map(|run| {
        view! {
            <tr>
                <td>{date(run.at)}</td>
                <td>{title(run)}</td>
                <td>{figure(run.score)}</td>
                <td>{t!("map-table-right-of", right = run.right, asked = run.asked)}</td>
            </tr>
        }
    });
    let rows = rows.collect_view();
    let accuracies = runs.iter().map(|run| (run.at, run.accuracy().into())).collect();
    let accuracies =
        chart(accuracies, 100.0, t!("map-percent", number = 100), |first, last| t!("map-accuracy-went", first, last));
    let scores = move || {
        let of_mode = runs.iter().filter(|run| run.run_name() == chosen.get());
        let scores: Vec<_> = of_mode.map(|run| (run.at, f64::from(run.score.halves()) / 2.0)).collect();
        let best = scores.iter().map(|(_, score)| *score).fold(1.0, f64::max);
        chart(scores, best, value_in_words(best), |first, last| t!("map-score-went", first, last))
    };
    let columns = [t!("map-table-date"), t!("map-table-mode"), t!("map-table-score"), t!("map-table-right")];
    let view = view! {
        <section aria-labelledby="over-time">
            <h2 id="over-time">{t!("map-over-time")}</h2>
            <h3>{t!("map-accuracy")}</h3>
            {accuracies}
            <label class="chart-choice">
                <span>{t!("map-scores-in")}</span>
                <select on:change=move |event| chosen.set(RunName::from_id(&event_target_value(&event)))>{options}</select>
            </label>
            {scores}
            <details>
                <summary>{t!("map-table")}</summary>
                <table class="small">
                    <thead>
                        <tr>
                            {columns.map(|name| view! { <th scope="col">{name}</th> })}
                        </tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
            </details>
        </section>
    };
    Some(view.into_any())
}

/// Runs are spaced evenly, so that one evening's don't fall on each other. Lengths are shares of the box, so that
/// dots and text keep their size on any screen.
fn chart(points: Vec<(WallTime, f64)>, top: f64, top_label: String, describe: fn(String, String) -> String) -> AnyView {
    let (Some(&(start, first)), Some(&(end, last))) = (points.first(), points.last()) else { return ().into_any() };
    let place = |(index, &(_, value)): (usize, &(WallTime, f64))| {
        let across = (index as f64 + 0.5) / points.len() as f64;
        (format!("{:.2}%", across * 100.0), format!("{:.2}%", 100.0 - value / top * 100.0))
    };
    let places: Vec<_> = points.iter().enumerate().map(place).collect();
    let steps = places.iter().cloned().zip(places.iter().skip(1).cloned());
    let lines = steps.map(|((x1, y1), (x2, y2))| view! { <line x1=x1 y1=y1 x2=x2 y2=y2 /> }).collect_view();
    let radius = if places.len() > 50 { "1.5" } else { "3.5" };
    let dots = places.into_iter().map(|(x, y)| view! { <circle cx=x cy=y r=radius /> }).collect_view();
    view! {
        <div class="chart" role="img" aria-label=describe(value_in_words(first), value_in_words(last))>
            <div class="chart-scale"><span>{top_label}</span><span>"0"</span></div>
            <svg>{lines} {dots}</svg>
            <div class="chart-dates"><span>{date(start)}</span><span>{date(end)}</span></div>
        </div>
    }
    .into_any()
}
