//! The chapter step: the pin is moved by a finger, by keys or by the search, and then confirmed.

use leptos::{
    ev::{KeyboardEvent, PointerEvent},
    html,
    prelude::*,
};
use oracle_quiz::engine::{Action, ChapterManifest, Naming, Strip, search_chapters};

use super::strip::{chapter_card, share, spine};
use crate::{
    browser,
    quiz::play::{
        choices::{choose_by_keyboard, key_at},
        game::Game,
        search::Search,
    },
    ui::book_text,
    words::{t, t_view},
};

/// A book with more chapters than this gets a search field.
const FEW_CHAPTERS: usize = 6;
const SHOWN_MATCHES: usize = 12;
/// The width of the slider's thumb in the style sheet. Its track is that much shorter than the slider.
const THUMB_PIXELS: f64 = 32.0;

/// `start` is the chapter that the pin starts at, if not the middle one.
#[component]
pub fn Placing(game: Game, strip: Strip, start: Option<u32>) -> impl IntoView {
    let Strip { book_title, naming, chapters, options, .. } = strip;
    let book = view! { <cite>{book_text(&book_title, game.language())}</cite> };
    let question = match naming {
        Naming::Wrong => t_view!("pin-where-after-wrong-book"; book = book).into_any(),
        _ => t_view!("pin-where"; book = book).into_any(),
    };
    let takes_focus = naming != Naming::Skipped;
    let chapters = StoredValue::new(chapters);
    let choice = match options {
        Some(options) => view! { <Options game chapters options takes_focus /> }.into_any(),
        None => view! { <Slider game chapters start takes_focus /> }.into_any(),
    };
    view! {
        <div class="step placing" role="group" aria-labelledby="question">
            <h2 id="question" class:named=naming == Naming::Right class:misnamed=naming == Naming::Wrong>
                {question}
            </h2>
            {choice}
        </div>
    }
    .into_any()
}

/// Easy's four chapters.
#[component]
fn Options(
    game: Game,
    chapters: StoredValue<Vec<ChapterManifest>>,
    options: Vec<u32>,
    takes_focus: bool,
) -> impl IntoView {
    let (all, language) = (chapters.read_value(), game.language());
    let buttons = options.iter().enumerate().filter_map(|(position, &index)| {
        let chapter = all.get(index as usize)?;
        Some(view! {
            <button
                type="button"
                class="choice"
                data-testid="chapter-choice"
                data-title=chapter.title.clone()
                data-key=key_at(position)
                aria-keyshortcuts=key_at(position)
                on:click=move |_| game.send(Action::PickChapter(index))
            >
                {chapter_card(chapter, language)}
            </button>
        })
    });
    let list = NodeRef::<html::Div>::new();
    choose_by_keyboard(list);
    if takes_focus {
        list.on_load(|list| browser::focus(&list));
    }
    view! {
        <div class="choices options" dir=language.direction() tabindex="-1" node_ref=list>
            {buttons.collect_view()}
        </div>
    }
}

#[component]
fn Slider(
    game: Game,
    chapters: StoredValue<Vec<ChapterManifest>>,
    start: Option<u32>,
    takes_focus: bool,
) -> impl IntoView {
    let count = chapters.read_value().len();
    let last = count.saturating_sub(1) as u32;
    let pin = RwSignal::new(start.unwrap_or(last / 2).min(last));
    let put = move |chapter: i64| pin.set(chapter.clamp(0, last.into()) as u32);
    let nudge = move |by: i64| put(i64::from(pin.get_untracked()) + by);
    let confirm = move || game.send(Action::PickChapter(pin.get_untracked()));

    let slider = NodeRef::<html::Input>::new();
    let focus = move || {
        if let Some(Some(slider)) = slider.try_get_untracked() {
            browser::focus(&slider);
        }
    };
    if takes_focus {
        slider.on_load(|slider| browser::focus(&slider));
    }
    // Older iPhones move a slider only by its thumb, which is no target on a strip of 360 chapters.
    let follow = move |event: PointerEvent| {
        if let Some(slider) = slider.get_untracked().filter(|_| event.buttons() == 1) {
            let bounds = slider.get_bounding_client_rect();
            let along =
                (f64::from(event.client_x()) - bounds.left() - THUMB_PIXELS / 2.0) / (bounds.width() - THUMB_PIXELS);
            put((along * f64::from(last)).round() as i64);
        }
    };
    let slide = move |event| {
        if let Ok(number) = event_target_value(&event).parse::<i64>() {
            put(number - 1);
        }
    };
    // The slider's keys work from the passage too, which has the focus when there is no book to name.
    browser::on_key_down(move |event: KeyboardEvent| {
        if browser::is_shortcut(&event) {
            match event.key().as_str() {
                "ArrowLeft" => nudge(-1),
                "ArrowRight" => nudge(1),
                "Home" => put(0),
                "End" => put(last.into()),
                _ => return,
            }
            event.prevent_default();
            focus();
        }
    });
    let confirm_at_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            if !event.repeat() {
                confirm();
            }
        }
    };

    let typed = RwSignal::new(String::new());
    let is_searching = Memo::new(move |_| !typed.read().trim().is_empty());
    let found = Memo::new(move |_| match is_searching.get() {
        true => search_chapters(&chapters.read_value(), &typed.read()),
        false => Vec::new(),
    });
    let go_to = move |chapter: u32| {
        pin.set(chapter);
        typed.set(String::new());
        // The slider is hidden until the search is seen to be empty.
        request_animation_frame(focus);
    };
    let language = game.language();
    let card = move |index: u32| chapters.read_value().get(index as usize).map(|it| chapter_card(it, language));
    let result = move |index: u32| {
        view! {
            <button type="button" class="choice" data-testid="chapter-found" on:click=move |_| go_to(index)>
                {card(index)}
            </button>
        }
    };
    let results = NodeRef::new();
    choose_by_keyboard(results);
    let go_to_first = Callback::new(move |()| found.get_untracked().into_iter().take(1).for_each(go_to));
    let spoken = move || {
        let (chapters, number) = (chapters.read_value(), pin.get() + 1);
        chapters.get(pin.get() as usize).map(|chapter| {
            let opening = chapter.opening.clone().unwrap_or_default();
            t!("pin-spoken", title = &chapter.title, opening, number, total = count)
        })
    };
    let stepper = move |by: i64, label: String, sign: &'static str| {
        view! {
            <button type="button" class="button stepper" data-repeats aria-label=label on:click=move |_| nudge(by)>
                {sign}
            </button>
        }
    };
    view! {
        {(count > FEW_CHAPTERS).then(|| view! {
            <Search typed label=t!("choice-search") hint=t!("pin-search-chapters") on_enter=go_to_first />
        })}
        <div class="choices searched results" hidden=move || !is_searching.get() node_ref=results>
            {move || found.get().into_iter().take(SHOWN_MATCHES).map(result).collect_view()}
        </div>
        <p class="muted small" role="status">
            {move || (is_searching.get() && found.read().is_empty()).then(|| t!("choice-no-match"))}
        </p>
        <div class="pinning" hidden=is_searching>
            <div class="under-pin">
                {stepper(-1, t!("pin-earlier"), "‹")}
                <p data-testid="under-pin">{move || card(pin.get())}</p>
                {stepper(1, t!("pin-later"), "›")}
            </div>
            <div class="strip">
                <input
                    type="range"
                    data-testid="strip"
                    min="1"
                    max=count
                    aria-labelledby="question"
                    aria-valuemin="1"
                    aria-valuemax=count
                    aria-valuenow=move || pin.get() + 1
                    aria-valuetext=spoken
                    prop:value=move || pin.get() + 1
                    node_ref=slider
                    on:input=slide
                    on:pointerdown=follow
                    on:pointermove=follow
                    on:keydown=confirm_at_enter
                />
                <div class="track" aria-hidden="true">
                    {spine(&chapters.read_value())}
                    <span class="pin" style:left=move || share(pin.get(), count)></span>
                </div>
            </div>
            <button type="button" class="button primary" data-testid="confirm" on:click=move |_| confirm()>
                {t!("pin-confirm")}
            </button>
        </div>
    }
}
