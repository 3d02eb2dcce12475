//! The checked rows of an item, with their marks.

use leptos::prelude::*;
use oracle_guess_it::{Cell, Frame, Game, Kind, Mark, State, Turn, must_stay_joined, wording::Phrase};

use super::Play;

#[component]
pub fn Rows(play: Play) -> impl IntoView {
    let rows = Memo::new(move |_| play.look_at_turn(|turn| turn.rows().len()));
    let rows_at_first = rows.get_untracked();
    view! {
        <ol class="gi-rows" dir=play.direction()>
            <For each=move || 0..rows.get() key=|&row| row let:row>
                <Row play row is_new={row >= rows_at_first} is_last=Signal::derive(move || rows.get() == row + 1) />
            </For>
        </ol>
    }
    .into_any()
}

#[component]
fn Row(play: Play, row: usize, is_new: bool, is_last: Signal<bool>) -> impl IntoView {
    let cells = play.look_at_turn(|turn| turn.rows().get(row).cloned().unwrap_or_default());
    let (frames, total) = (play.look_at_turn(|turn| turn.frames().to_vec()), cells.len());
    let cell = move |(blank, cell): (usize, Cell)| {
        let wording = play.wording.read_value();
        let place =
            wording.part(if play.kind == Kind::Wordle { Phrase::Letter } else { Phrase::Blank }, blank + 1, total);
        let spoken = format!("{place}: {}.", wording.describe(&cell, play.kind));
        let solution = move || {
            let answer = play.look_at_turn(|turn| turn.revealed(blank).map(str::to_owned)).filter(|_| is_last.get())?;
            Some(view! {
                <span class="gi-solution">
                    <span class="visually-hidden">{play.say(Phrase::Solution)} " "</span>
                    {answer}
                </span>
            })
        };
        let frame = frames.get(blank).cloned().unwrap_or_default();
        view! {
            <span class="gi-slot" class:part=frame.continues_word style=("--at", blank.to_string())>
                <span class="visually-hidden">{spoken}</span>
                {framed(&frame, view! { <Marked play cell /> }.into_any())}
                {solution}
            </span>
        }
    };
    view! { <li class="gi-row" class:new=is_new>{cells.into_iter().enumerate().map(cell).collect_view()}</li> }
}

/// A blank or a guess between its printed punctuation.
pub fn framed(frame: &Frame, inside: AnyView) -> AnyView {
    let printed = |text: &str| (!text.is_empty()).then(|| view! { <span class="gi-printed">{text.to_owned()}</span> });
    view! { <span class="gi-frame">{printed(&frame.before)} {inside} {printed(&frame.after)}</span> }.into_any()
}

/// The tries of a word that are still to come.
#[component]
pub fn SpareRows(play: Play) -> impl IntoView {
    let (rows, letters) = (Memo::new(move |_| play.look(Game::spare_rows)), play.look_at_turn(Turn::blanks));
    let row = move |_| {
        let tiles = (0..letters).map(|_| view! { <span></span> }).collect_view();
        view! { <div class="gi-row gi-spare" aria-hidden="true">{tiles}</div> }
    };
    move || (0..rows.get()).map(row).collect_view()
}

/// A guess with each mark under its character. It is for the eye: screen readers get it in words.
#[component]
pub fn Marked(play: Play, cell: Cell) -> impl IntoView {
    let typed: Vec<char> = cell.text.chars().collect();
    // A mirrored arrow would point the wrong way in a right-to-left row.
    let mark =
        |&mark: &Mark| view! { <span class="gi-mark" class:stop=mark != Mark::Same dir="ltr">{mark.symbol()}</span> };
    let column = |at: usize| {
        let letter = typed.get(at).copied().unwrap_or('\u{a0}');
        view! { <span class="gi-column"><span>{letter}</span> {cell.marks.get(at).map(mark)}</span> }
    };
    let guess = if must_stay_joined(&cell.text) {
        let marks = cell.marks.iter().map(mark).collect_view();
        view! { <span class="gi-joined"><span>{cell.text.clone()}</span> <span>{marks}</span></span> }.into_any()
    } else {
        (0..typed.len().max(cell.marks.len())).map(column).collect_view().into_any()
    };
    view! {
        <span class="gi-cell" data-state=state_name(cell.state) aria-hidden="true">
            <span class="gi-guess" dir="auto" lang=play.language()>{guess}</span>
            {cell.fit.map(|fit| view! { <small>{play.say(Phrase::fit(fit))}</small> })}
        </span>
    }
    .into_any()
}

pub fn state_name(state: State) -> &'static str {
    match state {
        State::Right => "right",
        State::Close => "close",
        State::Wrong => "wrong",
    }
}

/// What the marks and the look of a cell mean.
#[component]
pub fn Key(play: Play) -> impl IntoView {
    let marks = [(Mark::Same, Phrase::KeySame), (Mark::Later, Phrase::KeyLater), (Mark::Earlier, Phrase::KeyEarlier)];
    let marks = marks.into_iter().filter(|_| play.kind == Kind::Sentences).map(|(mark, meaning)| {
        view! { <span><span class="gi-mark">{mark.symbol()}</span> " " {play.say(meaning)}</span> }
    });
    let states = [State::Right, State::Close, State::Wrong].map(|state| {
        view! { <span data-state=state_name(state)>{play.say(Phrase::state(play.kind, state))}</span> }
    });
    view! { <p class="gi-key" aria-hidden="true">{marks.collect_view()} {states}</p> }
}
