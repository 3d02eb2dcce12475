//! The lobby before a game, which shows how to join the room and who has joined.

use leptos::prelude::*;
use oracle_rooms::{Code, Command, Player, Reach, Settings, stored::Role, team_name};

use super::{passes, room::Room, screen::stage};
use crate::{
    browser, sign_in,
    ui::{copy, qr_code},
    urls,
    words::{say, t, t_view},
};

/// With more players than this, the latest are named.
const SHOWN_NAMES: usize = 48;

/// The site's origin, as phones can reach it.
fn origin(reach: Option<Reach>) -> String {
    match reach {
        Some(Reach::At(origin)) => origin,
        _ => window().location().origin().unwrap_or_default(),
    }
}

/// Where the code is typed. It keeps `http://`, without which a phone may try HTTPS.
pub fn join_address(reach: Option<Reach>) -> String {
    origin(reach).trim_start_matches("https://").to_owned() + &urls::join()
}

pub fn host_lobby(room: Room, reach: Signal<Option<Reach>>) -> AnyView {
    let code = StoredValue::new(room.pass.read_value().code.clone());
    let link = move || origin(reach.get()) + &urls::join_room(&code.read_value());
    let status = RwSignal::new(String::new());
    let copy_link = move |event: web_sys::MouseEvent| {
        let address = untrack(link);
        status.set(if copy(&address) == Ok(true) { t!("ui-copied") } else { t!("footer-copy-failed", address) });
        browser::focus(&event_target(&event));
    };
    let is_other_room = |kept: &Code, role| role == Role::Host && *kept != *code.read_value();
    let content = view! {
        {move || reach.get().and_then(out_of_reach)}
        <div class="invitation">
            <div>
                <h2>{move || t_view!("room-go-to"; address = view! { <strong>{join_address(reach.get())}</strong> })}</h2>
                <p class="room-code" data-testid="room-code">{code.read_value().to_string()}</p>
                <p class="room-terms">{move || room.with(|view| Some(terms(&view.room.settings)))}</p>
                {sign_in::has_password().then(|| guests_switch(room))}
            </div>
            <div class="invitation-link">
                {move || qr_code(&link())}
                <button type="button" class="button quiet" on:click=copy_link>{t!("share-copy")}</button>
                <span class="muted small" role="status">{status}</span>
            </div>
        </div>
        {names(room)}
        {passes::ways_back(&is_other_room)}
    };
    stage("host-lobby", content.into_any())
}

fn out_of_reach(reach: Reach) -> Option<AnyView> {
    let text = match reach {
        Reach::OnlyThisMachine { port } => {
            t_view!("room-loopback"; flag = view! { <code>{format!("--addr 0.0.0.0:{port}")}</code> })
        }
        Reach::Unknown => t!("room-address-unknown").into_any(),
        _ => return None,
    };
    Some(view! { <p class="notice warning">{text}</p> }.into_any())
}

fn guests_switch(room: Room) -> AnyView {
    let change = move |event| {
        room.send_for(|view| {
            let mut settings = view.room.settings.clone();
            settings.guests = event_target_checked(&event);
            Some(Command::Set(settings))
        });
    };
    let has_guests = Memo::new(move |_| room.is(|view| view.room.settings.guests));
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=has_guests on:change=change />
            {t!("room-guests")}
        </label>
    }
    .into_any()
}

/// A room's settings in one line.
pub fn terms(settings: &Settings) -> String {
    let terms = [
        Some(say(&settings.level.name())),
        Some(t!("passage-count", count = settings.passages)),
        Some(t!("room-seconds-each", seconds = settings.seconds)),
        settings.read.as_ref().map(|_| t!("room-not-all-chapters")),
        settings.speed_bonus.then(|| t!("room-speed-counts")),
    ];
    terms.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn names(room: Room) -> AnyView {
    room.draw(|view| {
        let known = view.host.as_ref().map_or(&view.room.top, |host| &host.players);
        let shown = known.get(known.len().saturating_sub(SHOWN_NAMES)..)?;
        let list = |team: Option<u32>| {
            let heading = team.map(|team| view! { <h3>{say(&team_name(team))}</h3> });
            let members = shown.iter().filter(|player| player.team == team).map(name_tag);
            view! { <div data-team=team>{heading} <ul>{members.collect_view()}</ul></div> }
        };
        let lists: Vec<_> = match view.room.settings.teams {
            0 => vec![list(None)],
            teams => (0..teams).map(Some).map(list).collect(),
        };
        let (count, unnamed) = (view.room.players, (view.room.players as usize).saturating_sub(shown.len()));
        let heading = if view.room.is_locked { t!("room-here-locked", count) } else { t!("room-here", count) };
        let names = view! {
            <div class="gathering" class:crowded={shown.len() > SHOWN_NAMES / 3} data-testid="room-players">
                <h2 class="eyebrow" aria-live="polite">{heading}</h2>
                <div class="name-tags">{lists}</div>
                <p class="muted">{(unnamed > 0).then(|| t!("room-and-more", count = unnamed))}</p>
            </div>
        };
        Some(names.into_any())
    })
}

fn name_tag(player: &Player) -> AnyView {
    view! { <li class:away=!player.is_connected><bdi>{player.name.clone()}</bdi></li> }.into_any()
}
