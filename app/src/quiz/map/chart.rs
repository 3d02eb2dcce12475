//! Accuracy and scores, run by run.

use leptos::prelude::*;
use oracle_quiz::{engine::WallTime, history::PastRun};
use wasm_bindgen::JsValue;

/// In the player's own time zone and style.
pub fn date(at: WallTime) -> String {
    js_sys::Date::new(&JsValue::from_f64(at as f64)).to_locale_date_string("default", &JsValue::UNDEFINED).into()
}

fn accuracy(run: &PastRun) -> u32 {
    run.right.saturating_mul(100).checked_div(run.asked).unwrap_or(0).min(100)
}

#[component]
pub fn Charts(runs: Vec<PastRun>) -> impl IntoView {
    let chosen = RwSignal::new(runs.last()?.name.clone());
    let mut names: Vec<&str> = Vec::new();
    for run in runs.iter().rev() {
        names.extend((!names.contains(&run.name.as_str())).then_some(run.name.as_str()));
    }
    let options = names.into_iter().map(|name| view! { <option>{name.to_owned()}</option> }).collect_view();
    let rows = runs.iter().rev().map(|run| {
        view! {
            <tr>
                <td>{date(run.at)}</td>
                <td>{run.name.clone()}</td>
                <td>{run.score.to_string()}</td>
                <td>{format!("{} of {}", run.right, run.asked)}</td>
            </tr>
        }
    });
    let rows = rows.collect_view();
    let accuracies = chart("Accuracy", runs.iter().map(|run| (run.at, accuracy(run).into())).collect(), 100.0, "%");
    let scores = move || {
        let of_mode = runs.iter().filter(|run| run.name == *chosen.read());
        let scores: Vec<_> = of_mode.map(|run| (run.at, f64::from(run.score.halves()) / 2.0)).collect();
        let best = scores.iter().map(|(_, score)| *score).fold(1.0, f64::max);
        chart("Score", scores, best, "")
    };
    let view = view! {
        <section aria-labelledby="over-time">
            <h2 id="over-time">"Over time"</h2>
            <h3>"Accuracy in each run"</h3>
            {accuracies}
            <label class="chart-choice">
                <span>"Scores in"</span>
                <select on:change=move |event| chosen.set(event_target_value(&event))>{options}</select>
            </label>
            {scores}
            <details>
                <summary>"Every run, as a table"</summary>
                <table class="small">
                    <thead>
                        <tr>
                            {["Date", "Mode", "Score", "Right"].map(|name| view! { <th scope="col">{name}</th> })}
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
fn chart(name: &str, points: Vec<(WallTime, f64)>, top: f64, unit: &str) -> AnyView {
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
        <div class="chart" role="img" aria-label=format!("{name} went from {first}{unit} to {last}{unit}")>
            <div class="chart-scale"><span>{format!("{top}{unit}")}</span><span>"0"</span></div>
            <svg>{lines} {dots}</svg>
            <div class="chart-dates"><span>{date(start)}</span><span>{date(end)}</span></div>
        </div>
    }
    .into_any()
}
