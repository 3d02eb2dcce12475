//! What the host's screen and a player's have in common.

use leptos::{html, prelude::*};
use leptos_router::hooks::use_params_map;
use oracle_common::language::TextLanguage;
use oracle_rooms::{Code, Phase, Refusal};
use oracle_words::{Message, Worded, msg};

use super::room::Room;
use crate::{
    browser,
    languages::picker_line,
    sign_in,
    ui::{InBrowser, Loading, Page, series_text},
    urls,
    words::{figure, say, t},
};

/// The id of the series whose theme the page wears.
pub type Theme = RwSignal<Option<String>>;

/// The page of the room in the address. It has no masthead, whose links a guest couldn't follow.
pub fn room_page(content: fn(Code, Theme) -> AnyView) -> AnyView {
    let params = use_params_map();
    let typed = Memo::new(move |_| params.read().get("code").unwrap_or_default());
    let series = RwSignal::new(None);
    let content = move || match Code::new(&typed.get()) {
        Ok(code) => untrack(|| content(code, series)),
        Err(why) => dead_end(why.message(), None),
    };
    view! {
        <Page title=t!("room-title") series class="play room" bare=true>
            <InBrowser fallback=waiting>{content}</InBrowser>
        </Page>
    }
    .into_any()
}

pub fn waiting() -> AnyView {
    porch(t!("room-title"), view! { <Loading text=t!("room-loading") /> }.into_any())
}

/// A screen that comes before a room, or after it.
pub fn porch(heading: String, content: AnyView) -> AnyView {
    view! {
        <div class="porch">
            <div class="ornament"></div>
            <h1>{heading}</h1>
            {content}
        </div>
    }
    .into_any()
}

/// Says why there is no room here, with any `cure`, and offers the ways out.
pub fn dead_end(why: Message, cure: Option<AnyView>) -> AnyView {
    let content = view! {
        <p class="notice" role="alert">{say(&why)}</p>
        {cure}
        <div class="row centre">
            <a class="button quiet" href=urls::join()>{t!("room-other-code")}</a>
            {way_home()}
        </div>
        {picker_line()}
    };
    porch(t!("room-title"), content.into_any())
}

/// On a site with a password, the visitor may be a guest to whom the first page is locked.
pub fn way_home() -> Option<AnyView> {
    (!sign_in::has_password())
        .then(|| view! { <a class="button quiet" href=urls::home()>{t!("site-name")}</a> }.into_any())
}

/// Shows `inside` from the room's first view until its pass is of no more use, and then `outside`.
pub fn follow(
    room: Room,
    theme: Theme,
    inside: fn(Room) -> AnyView,
    outside: impl Fn(Refusal) -> AnyView + Send + 'static,
) -> AnyView {
    let series = Memo::new(move |_| room.with(|view| Some(view.room.series_id.clone())));
    Effect::new(move || theme.set(series.get()));
    let screen = move || match (room.gone.get(), series.get()) {
        (Some(why), _) => untrack(|| outside(why)),
        (None, Some(_)) => untrack(|| inside(room)),
        (None, None) => waiting(),
    };
    let news = Memo::new(move |_| news(room).as_ref().map(say));
    view! {
        {trouble(room)}
        {screen}
        <p class="visually-hidden" role="status">{news}</p>
    }
    .into_any()
}

/// What a screen reader is told as the room moves on. The play screen tells a player of their own answer.
fn news(room: Room) -> Option<Message> {
    room.with(|view| match (view.room.phase, &view.seat, &view.room.reveal) {
        (Phase::Question, ..) => Some(msg!("room-passage", number = view.room.number, length = view.room.length)),
        (Phase::Reveal, None, Some(reveal)) => {
            Some(msg!("room-truth-spoken", chapter = &reveal.truth.chapter, book = &reveal.truth.book.title))
        }
        (Phase::Podium, ..) => Some(msg!("room-over-spoken")),
        _ => None,
    })
}

/// Says that the connection is lost, or why a command failed. A dialog hides the page, so each has its own.
pub fn trouble(room: Room) -> AnyView {
    let text = Memo::new(move |_| match (room.gone.read().is_some(), room.is_cut_off.get()) {
        (true, _) => None,
        (false, true) => Some(t!("room-cut-off")),
        (false, false) => room.fault.get().as_ref().map(say),
    });
    view! { <p class="room-trouble" role="alert">{text}</p> }.into_any()
}

/// The part of the screen that changes with the phase, and scrolls.
pub fn stage(class: &'static str, content: AnyView) -> AnyView {
    let stage = NodeRef::<html::Section>::new();
    stage.on_load(|stage| {
        if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
            browser::focus(&stage);
        }
    });
    view! {
        <section class=format!("stage {class}") aria-label=t!("room-title") tabindex="0" node_ref=stage>
            {content}
        </section>
    }
    .into_any()
}

/// The head of every screen but the play screen, which has its own.
pub fn head(room: Room) -> AnyView {
    let content = room.draw(|view| {
        let (number, length) = (view.room.number, view.room.length);
        let is_under_way = !matches!(view.room.phase, Phase::Lobby | Phase::Podium);
        let score = view.seat.as_ref().map(|seat| {
            view! {
                <p class="tally">
                    <span class="eyebrow">{t!("play-score")} " "</span>
                    <span class="tally-number" data-testid="score">{figure(seat.player.score)}</span>
                </p>
            }
        });
        let content = view! {
            <h1>{series_text(&view.room.series_name, TextLanguage::default())}</h1>
            <p class="eyebrow">{if is_under_way { t!("play-position", number, length) } else { t!("room-title") }}</p>
            {score}
        };
        Some(content.into_any())
    });
    view! { <div class="room-head">{content}</div> }.into_any()
}

/// A number that is sent to a style sheet, from 0 to 1.
pub fn fraction(part: u32, whole: u32) -> String {
    format!("{:.3}", f64::from(part) / f64::from(whole.max(1)))
}
