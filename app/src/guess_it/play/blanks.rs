//! The row that the player types in, and how the focus moves through it.
//!
//! The fields keep their own text until Check. Writing it back at each keystroke would interrupt dead keys and input
//! methods.

use leptos::{
    ev::{Event, InputEvent, KeyboardEvent},
    html,
    prelude::*,
};
use oracle_guess_it::{Game, Kind, Stage, State, Turn, limits, special_letters, typing::Line, wording::Phrase, wordle};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{Play, rows::Marked};
use crate::browser;

/// The fields and buttons under the checked rows.
#[derive(Clone, Copy)]
pub struct Entry {
    play: Play,
    pub area: NodeRef<html::Div>,
    pub main_button: NodeRef<html::Button>,
    /// Why the last thing that the player tried did nothing.
    pub notice: RwSignal<Option<String>>,
    /// The blank that had the focus last.
    current: StoredValue<usize>,
    line: StoredValue<Line>,
    /// The player has typed on although the focus has moved to the main button.
    typing_on: StoredValue<bool>,
}

impl Entry {
    pub fn new(play: Play) -> Self {
        Self {
            play,
            area: NodeRef::new(),
            main_button: NodeRef::new(),
            notice: RwSignal::new(None),
            current: StoredValue::new(0),
            line: StoredValue::default(),
            typing_on: StoredValue::new(false),
        }
    }

    fn fields(self) -> Vec<HtmlInputElement> {
        let found = self.area.get_untracked().and_then(|area| area.query_selector_all("input").ok());
        found.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)?.dyn_into().ok())).collect()
    }

    fn open_fields(self) -> impl DoubleEndedIterator<Item = (usize, HtmlInputElement)> {
        self.fields().into_iter().enumerate().filter(|(_, field)| !field.read_only())
    }

    pub fn values(self) -> Vec<String> {
        self.fields().iter().map(HtmlInputElement::value).collect()
    }

    /// Focuses the first open blank from this one on, or else the main button.
    pub fn focus(self, from: usize) {
        match self.open_fields().find(|&(blank, _)| blank >= from) {
            Some((_, field)) => _ = field.focus(),
            None => self.focus_main_button(),
        }
    }

    pub fn focus_main_button(self) {
        self.typing_on.set_value(false);
        self.main_button.get_untracked().map(|button| button.focus());
    }

    pub fn clear(self) {
        self.open_fields().for_each(|(_, field)| field.set_value(""));
        self.start_line();
    }

    fn start_line(self) {
        self.line.set_value(untrack(|| self.play.look_at_turn(|turn| Line::new(turn, self.play.kind))));
        self.focus(0);
    }

    fn clear_before(self, blank: usize) {
        if let Some((_, field)) = self.open_fields().rfind(|&(earlier, _)| earlier < blank) {
            field.set_value("");
            field.focus().ok();
        }
    }

    /// A new round brings the whole row into view, and not only its first blank.
    fn begin(self) {
        self.fill(&self.values());
        self.start_line();
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(button) = self.main_button.get_untracked() {
            button.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }

    fn keystroke(self) {
        if self.notice.read_untracked().is_some() {
            self.notice.set(None);
        }
        if untrack(|| self.play.look(Game::awaits_keystroke)) {
            self.play.game.write().iter_mut().for_each(|game| game.keystroke(browser::now()));
        }
    }

    /// Leaves one piece or letter in a blank, and passes the rest on. Phone keyboards send a space only as text.
    fn settle(self, blank: usize) {
        if let Some(field) = self.fields().get(blank) {
            self.enter(blank, &field.value());
        }
    }

    fn enter(self, blank: usize, text: &str) {
        let mut values = self.values();
        let next = self.line.write_value().enter(&mut values, blank, text);
        self.fill(&values);
        let Some(next) = next else { return };
        // Leaving the last cell would close a phone's keyboard before a slip can be mended.
        let stays = next == values.len() && self.play.kind == Kind::Wordle && browser::is_touch_screen();
        let last_open = self.open_fields().next_back().map_or(next, |(last, _)| last);
        self.focus(if stays { last_open } else { next });
    }

    /// See [`Line::mend`]. The player gets to see the row before it is checked.
    pub fn mend(self) -> bool {
        let mut values = self.values();
        let mended = self.line.write_value().mend(&mut values);
        if mended {
            self.fill(&values);
            self.focus_main_button();
        }
        mended
    }

    fn fill(self, values: &[String]) {
        for (field, value) in self.fields().iter().zip(values) {
            if field.value() != *value {
                field.set_value(value);
            }
            if self.play.kind == Kind::Sentences {
                widen(field);
            }
        }
    }

    fn key_down(self, blank: usize, event: &KeyboardEvent) {
        // Safari ends a composition before it reports the key that ended it, with this code.
        if event.is_composing() || event.key_code() == 229 {
            return;
        }
        let is_empty = event_target_value(event).is_empty();
        match event.key().as_str() {
            " " if is_empty => {}
            "Enter" if is_empty => _ = self.mend(),
            " " | "Enter" if self.play.kind == Kind::Wordle => self.focus(blank + 1),
            " " | "Enter" => self.enter(blank, &format!("{} ", event_target_value(event))),
            "Backspace" if is_empty && self.play.kind == Kind::Wordle => self.clear_before(blank),
            _ => return,
        }
        event.prevent_default();
    }

    /// The focus moves to the main button after the last open blank, but a player who types the whole answer goes on.
    pub fn key_past_the_end(self, event: &KeyboardEvent) {
        let (key, is_word) = (event.key(), self.play.kind == Kind::Wordle);
        let is_typing = untrack(|| self.play.look(|game| game.turn().map(Turn::stage))) == Some(Stage::Typing);
        let is_text = key.chars().count() == 1 && key != " " && !(event.ctrl_key() || event.meta_key());
        if key == "Backspace" && is_word {
            self.clear_before(usize::MAX);
        } else if is_text && is_typing {
            self.typing_on.set_value(true);
            if is_word {
                self.enter(self.fields().len(), &key);
            }
        } else {
            return self.hold_back_space(event);
        }
        event.prevent_default();
    }

    /// A space between words must not press the button.
    pub fn hold_back_space(self, event: &KeyboardEvent) {
        if event.key() == " " && self.typing_on.get_value() {
            event.prevent_default();
        }
    }

    fn insert(self, letter: char) {
        let blank = self.current.get_value();
        let Some((blank, field)) = self.open_fields().find(|&(open, _)| open >= blank) else { return };
        field.focus().ok();
        let letter = letter.to_string();
        if self.play.kind == Kind::Wordle {
            field.set_value(&letter);
        } else {
            let caret = field.selection_start().ok().flatten().unwrap_or(0) + letter.encode_utf16().count() as u32;
            field.set_range_text(&letter).and_then(|()| field.set_selection_range(caret, caret)).ok();
        }
        self.keystroke();
        self.settle(blank);
    }
}

#[component]
pub fn Blanks(play: Play, entry: Entry) -> impl IntoView {
    let row = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if row.get().is_some() {
            entry.begin();
        }
    });
    let parts = play.look(Game::word_parts);
    let blank = |blank| view! { <Blank play entry blank continues_word=parts.get(blank) == Some(&true) /> };
    view! {
        <div class="gi-row gi-blanks" dir=play.direction() node_ref=row>
            {(0..play.look_at_turn(Turn::blanks)).map(blank).collect_view()}
        </div>
    }
    .into_any()
}

#[component]
fn Blank(play: Play, entry: Entry, blank: usize, continues_word: bool) -> impl IntoView {
    let is_cell = play.kind == Kind::Wordle;
    let wording = play.wording.read_value();
    let before = play.look_at_turn(|turn| turn.rows().last()?.get(blank).cloned());
    let locked = before.as_ref().filter(|cell| cell.state == State::Right).map(|cell| cell.text.clone());
    let place = if is_cell { Phrase::Letter } else { Phrase::Blank };
    let label = wording.part(place, blank + 1, play.look_at_turn(Turn::blanks));

    // On a phone the row above has wrapped and scrolled away, so each open blank repeats its own part of it.
    let hint_id = before.is_some().then(|| format!("gi-before-{blank}"));
    let hint = before.map(|cell| {
        let spoken = view! { <span hidden id=hint_id.clone()>{wording.describe(&cell, play.kind)}</span> };
        let seen =
            (!is_cell && locked.is_none()).then(|| view! { <span class="gi-before"><Marked play cell /></span> });
        (spoken, seen)
    });
    let on_input = move |event: Event| {
        entry.keystroke();
        if !event.dyn_ref::<InputEvent>().is_some_and(InputEvent::is_composing) {
            entry.settle(blank);
        } else if !is_cell {
            widen(&event_target(&event));
        }
    };
    let only_letters = move |event: InputEvent| {
        let has_no_letter =
            event.data().is_some_and(|text| wordle::typed_letters(&text).next().is_none() && text != " ");
        if is_cell && has_no_letter && !event.is_composing() {
            event.prevent_default();
        }
    };
    let on_focus = move |event: web_sys::FocusEvent| {
        entry.current.set_value(blank);
        if is_cell {
            event_target::<HtmlInputElement>(&event).select();
        }
    };
    let field = view! {
        <input
            type="text"
            class="gi-blank"
            aria-label=label
            aria-describedby=hint_id
            lang=play.language()
            autocomplete="off"
            autocapitalize=if is_cell { "characters" } else { "none" }
            spellcheck="false"
            enterkeyhint="next"
            maxlength=limits::SENTENCE
            readonly=locked.is_some()
            tabindex=locked.is_some().then_some(-1)
            value=locked
            on:beforeinput=only_letters
            on:input=on_input
            on:compositionend=move |_| entry.settle(blank)
            on:keydown=move |event| entry.key_down(blank, &event)
            on:focus=on_focus
        />
    };
    view! { <span class="gi-slot" class:part=continues_word>{hint} {field.attr("autocorrect", "off")}</span> }
        .into_any()
}

/// Lets a blank take more of the row's columns when its text needs them, so that the start stays in view.
fn widen(field: &HtmlInputElement) -> Option<()> {
    let slot: HtmlElement = field.parent_element()?.dyn_into().ok()?;
    let style = HtmlElement::style(&slot);
    style.remove_property("grid-column").ok()?;
    let fits = || field.scroll_width() <= field.client_width();
    if !fits() {
        let row = window().get_computed_style(&slot.parent_element()?).ok()??;
        let columns = row.get_property_value("grid-template-columns").ok()?.split(' ').count();
        (2..=columns).find(|span| style.set_property("grid-column", &format!("span {span}")).is_err() || fits());
    }
    Some(())
}

/// Types the letters that a keyboard may lack.
#[component]
pub fn SpecialLetters(play: Play, entry: Entry) -> impl IntoView {
    let set = play.set.get_value();
    let letters = special_letters(&set.language, set.kind, set.settings.case_sensitive);
    let button = move |letter: char| {
        view! {
            // The blank keeps the focus, so a phone keeps its keyboard.
            <button type="button" on:mousedown=|event| event.prevent_default() on:click=move |_| entry.insert(letter)>
                {letter}
            </button>
        }
    };
    (!letters.is_empty()).then(|| {
        view! {
            <div class="gi-letters" role="group" aria-label=play.say(Phrase::SpecialLetters)>
                {letters.into_iter().map(button).collect_view()}
            </div>
        }
    })
}
