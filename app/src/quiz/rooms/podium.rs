//! The end of a game: the podium, the final standings, and a player's recap.

use leptos::prelude::*;
use oracle_common::language::TextLanguage;
use oracle_quiz::engine::{Outcome, Prompt, Record};
use oracle_rooms::View;

use super::{
    room::Room,
    screen::stage,
    standings::{Entrant, ladder, place, players, teams},
};
use crate::{
    quiz::where_it_was::WhereItWas,
    ui::book_text,
    words::{say, t},
};

const STEPS: usize = 3;

pub fn podium(room: Room, below: AnyView) -> AnyView {
    stage("finale", (room.draw(results), below, room.draw(recap)).into_any())
}

fn results(view: &View) -> Option<AnyView> {
    let (teams, players) = (teams(view), players(view));
    let leaders = if teams.is_empty() { &players } else { &teams };
    let heading = match leaders.as_slice() {
        [first, second, ..] if first.rank == second.rank => t!("room-tie"),
        [first, ..] => t!("room-winner", name = &first.name),
        [] => t!("room-over-spoken"),
    };
    let mine = view.seat.as_ref().map(|seat| view! {
        <p class="my-place" data-testid="run-over">{place(view)} " " {t!("room-your-score", points = seat.player.score.in_words())}</p>
    });
    let has_more = !teams.is_empty() || players.len() > STEPS;
    let results = view! {
        <div class="results-of-room">
            <div class="podium-side">
                <h2>{heading}</h2>
                <ol class="podium" data-testid="podium">{leaders.iter().take(STEPS).map(step).collect_view()}</ol>
                {mine}
            </div>
            {has_more.then(|| view! {
                <div class="final-ladders">
                    {(teams.len() > STEPS).then(|| ladder(t!("room-teams-by-mean"), &teams, false))}
                    {ladder(t!("room-players"), &players, false)}
                </div>
            })}
        </div>
    };
    Some(results.into_any())
}

fn step(entrant: &Entrant) -> AnyView {
    view! {
        <li data-rank=entrant.rank>
            <bdi>{entrant.name.clone()}</bdi>
            " " <span class="podium-score">{say(&entrant.score.in_words())}</span>
            " " <span class="podium-step">{entrant.rank}</span>
        </li>
    }
    .into_any()
}

fn recap(view: &View) -> Option<AnyView> {
    let records = &view.seat.as_ref()?.recap;
    let language = TextLanguage::of(view.room.language.as_deref());
    let items = records.iter().map(|record| recap_item(record, language));
    let recap = view! {
        <div class="recap" data-testid="recap">
            <h2 class="eyebrow">{t!("room-recap")}</h2>
            <ol>{items.collect_view()}</ol>
        </div>
    };
    Some(recap.into_any())
}

fn recap_item(record: &Record, language: TextLanguage) -> AnyView {
    let text = if let Prompt::Passage(text) = &record.prompt { Some(text.clone()) } else { None };
    let (answer, source) = record.answer();
    let verdict = if record.outcome == Outcome::Timeout { t!("room-no-pin") } else { say(&record.nearness()) };
    view! {
        <li class="card">
            <blockquote lang=language.tag() dir=language.direction()>{text}</blockquote>
            <p class="recap-verdict"><span>{verdict}</span> " " <b>{say(&record.points.in_words())}</b></p>
            <p><strong>{book_text(&say(&answer), language)}</strong> " " <cite>{book_text(&say(&source), language)}</cite></p>
            <WhereItWas spot=record.spot outcome=record.outcome />
        </li>
    }
    .into_any()
}
