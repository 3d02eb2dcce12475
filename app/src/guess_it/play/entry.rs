//! What typing does to the open row, and how the focus moves through it.
//!
//! The fields keep their own text until Check. Writing it back at each keystroke would interrupt dead keys and input
//! methods.

use leptos::{ev::KeyboardEvent, html, prelude::*};
use oracle_guess_it::{Game, Kind, Refusal, typing::Line, wording::Phrase};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{Play, example};
use crate::browser;

/// The fields and buttons under the checked rows.
#[derive(Clone, Copy)]
pub struct Entry {
    play: Play,
    pub area: NodeRef<html::Div>,
    pub main_button: NodeRef<html::Button>,
    /// Why the last thing that the player tried did nothing.
    pub notice: RwSignal<Option<String>>,
    /// What a screen reader is told.
    pub spoken: RwSignal<String>,
    /// The blank that typing goes to. When a word's row is full, it is past the last.
    pub current: RwSignal<usize>,
    /// The page has a keyboard of its own, so a phone needn't open one.
    pub has_keys: bool,
    /// An on-screen key is being pressed. The focus must not move then, or a screen reader would leave the keys.
    tapping: StoredValue<bool>,
    line: StoredValue<Line>,
    /// The player has typed on although the focus has moved to the main button.
    typing_on: StoredValue<bool>,
}

impl Entry {
    pub fn new(play: Play, has_keys: bool) -> Self {
        Self {
            play,
            area: NodeRef::new(),
            main_button: NodeRef::new(),
            notice: RwSignal::new(None),
            spoken: RwSignal::default(),
            current: RwSignal::new(0),
            has_keys,
            tapping: StoredValue::new(false),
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

    fn values(self) -> Vec<String> {
        self.fields().iter().map(HtmlInputElement::value).collect()
    }

    /// Goes to the first open blank from this one on, or else to the main button.
    pub fn focus(self, from: usize) {
        let open = self.open_fields().find(|&(blank, _)| blank >= from);
        self.current.set(open.as_ref().map_or_else(|| self.fields().len(), |(blank, _)| *blank));
        let active = document().active_element();
        if active.as_ref().is_some_and(|active| matches!(active.closest(".gi-keyboard"), Ok(Some(_)))) {
            return;
        }
        match open {
            _ if self.tapping.get_value() => _ = active.map(|active| active.unchecked_into::<HtmlElement>().blur()),
            Some((_, field)) => _ = field.focus(),
            None => self.focus_main_button(),
        }
    }

    fn focus_main_button(self) {
        self.typing_on.set_value(false);
        self.main_button.get_untracked().map(|button| button.focus());
    }

    fn clear(self) {
        self.open_fields().for_each(|(_, field)| field.set_value(""));
        self.start_line();
    }

    fn start_line(self) {
        self.line.set_value(untrack(|| self.play.look_at_turn(|turn| Line::new(turn, self.play.kind))));
        self.focus(0);
    }

    /// A press of one of the page's own keys.
    pub fn tap(self, press: impl FnOnce()) {
        self.tapping.set_value(true);
        press();
        self.tapping.set_value(false);
        self.spoken.set(self.values().join(" "));
    }

    pub fn type_letter(self, letter: &str) {
        self.keystroke();
        let open = self.open_fields().map(|(blank, _)| blank).find(|&blank| blank >= self.current.get_untracked());
        self.enter(open.unwrap_or_else(|| self.fields().len()), letter);
    }

    /// Takes back a word's last letter.
    pub fn erase(self) {
        self.keystroke();
        let current = self.current.get_untracked();
        let last = self.open_fields().rfind(|(blank, field)| *blank <= current && !field.value().is_empty());
        if let Some((blank, field)) = last {
            field.set_value("");
            self.focus(blank);
        }
        if self.open_fields().all(|(_, field)| field.value().is_empty()) {
            self.start_line();
        }
    }

    /// A new round brings its buttons and its whole row into view, and not only its first blank.
    pub fn begin(self, row: &Element) {
        self.fill(&self.values());
        self.start_line();
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(button) = self.main_button.get_untracked() {
            button.scroll_into_view_with_scroll_into_view_options(&options);
        }
        row.scroll_into_view_with_scroll_into_view_options(&options);
    }

    pub fn check(self) {
        let play = self.play;
        self.notice.set(None);
        // The player gets to see a mended sentence before it is checked.
        if self.mend() && play.kind == Kind::Sentences {
            return;
        }
        let (typed, wording) = (self.values(), play.wording.read_value());
        match play.act(|game, now| game.guess(&typed, now)) {
            Ok(()) => {
                let row = play.look_at_turn(|turn| turn.rows().last().cloned().unwrap_or_default());
                self.spoken.set(row.iter().map(|cell| wording.describe(cell, play.kind) + ". ").collect());
                if play.kind == Kind::Sentences {
                    example::note_seen();
                }
                if play.look(Game::open_round).is_none() {
                    self.focus_main_button();
                }
            }
            Err(Refusal::Empty(blank)) => {
                self.notice.set(Some(play.say(Phrase::NotFilled)));
                self.focus(blank);
            }
            Err(Refusal::NotListed) => {
                self.notice.set(Some(wording.with(Phrase::NotListed, typed.concat())));
                self.clear();
            }
            Err(Refusal::TooEarly(_) | Refusal::OutOfTurn) => {}
        }
    }

    pub fn keystroke(self) {
        if self.notice.read_untracked().is_some() {
            self.notice.set(None);
        }
        if untrack(|| self.play.look(Game::awaits_keystroke)) {
            self.play.game.write().iter_mut().for_each(|game| game.start_clock(browser::now()));
        }
    }

    /// Leaves one piece or letter in a blank, and passes the rest on. Phone keyboards send a space only as text.
    pub fn settle(self, blank: usize) {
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
        let stays =
            next == values.len() && self.play.kind == Kind::Wordle && !self.has_keys && browser::is_touch_screen();
        let last_open = self.open_fields().next_back().map_or(next, |(last, _)| last);
        self.focus(if stays { last_open } else { next });
    }

    /// See [`Line::mend`].
    fn mend(self) -> bool {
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

    pub fn key_down(self, blank: usize, event: &KeyboardEvent) {
        // Safari ends a composition before it reports the key that ended it, with this code.
        if event.is_composing() || event.key_code() == 229 {
            return;
        }
        let is_empty = event_target_value(event).is_empty();
        match event.key().as_str() {
            " " if is_empty => {}
            "Enter" if self.play.kind == Kind::Wordle => self.check(),
            "Enter" if is_empty => _ = self.mend(),
            " " if self.play.kind == Kind::Wordle => self.focus(blank + 1),
            " " | "Enter" => self.enter(blank, &format!("{} ", event_target_value(event))),
            "Backspace" if is_empty && self.play.kind == Kind::Wordle => self.erase(),
            _ => return,
        }
        event.prevent_default();
    }

    /// The focus moves to the main button after the last open blank, but a player who types the whole answer goes on.
    pub fn key_past_the_end(self, event: &KeyboardEvent) {
        let key = event.key();
        let is_typing = self.play.kind == Kind::Sentences && untrack(|| self.play.look(Game::open_round)).is_some();
        if is_typing && key.chars().count() == 1 && key != " " && !(event.ctrl_key() || event.meta_key()) {
            self.typing_on.set_value(true);
            event.prevent_default();
        }
        self.hold_back_space(event);
    }

    /// A space between words must not press the button.
    pub fn hold_back_space(self, event: &KeyboardEvent) {
        if event.key() == " " && self.typing_on.get_value() {
            event.prevent_default();
        }
    }

    pub fn insert(self, letter: char) {
        let blank = self.current.get_untracked();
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

/// Lets a blank take more of the row's columns when its text needs them, so that the start stays in view.
pub fn widen(field: &HtmlInputElement) -> Option<()> {
    let slot: HtmlElement = field.closest(".gi-slot").ok()??.dyn_into().ok()?;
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
