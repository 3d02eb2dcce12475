//! How a set is played, and the author's own wording. Only what has an effect is shown.

use leptos::prelude::*;
use oracle_guess_it::{Aid, Extras, Kind, Settings, limits, wording::Wording};

use super::Draft;
use crate::words::t;

#[component]
pub fn SettingsForm(draft: Draft) -> impl IntoView {
    let settings = Memo::new(move |_| draft.set.read().settings.clone());
    let change = move |change: &dyn Fn(&mut Settings)| change(&mut draft.set.write().settings);
    let tick = move |label: String, field: fn(&mut Settings) -> &mut bool| {
        let toggle = move |event| change(&|settings| *field(settings) = event_target_checked(&event));
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=move || *field(&mut settings.get()) on:change=toggle />
                {label}
            </label>
        }
        .into_any()
    };
    let when = move |applies: fn(&Settings) -> bool, part: Box<dyn Fn() -> AnyView + Send + Sync>| {
        let applies = Memo::new(move |_| applies(&settings.read()));
        move || applies.get().then(|| untrack(&part))
    };

    let aids = move || {
        let aids = [
            (Aid::None, t!("gi-aid-none")),
            (Aid::Help, t!("gi-aid-help")),
            (Aid::Solution, t!("gi-aid-solution")),
            (Aid::EndGame, t!("gi-aid-end")),
        ];
        pick(
            t!("gi-setting-aid"),
            aids.into(),
            move || settings.read().aid,
            move |aid| change(&|settings| settings.aid = aid),
        )
    };
    let from_round = move || {
        let round = settings.read().aid_from_round;
        number(t!("gi-setting-aid-round"), round, 1, move |round| change(&|settings| settings.aid_from_round = round))
    };
    let tries = move || {
        let tries = settings.read_untracked().max_tries.unwrap_or(6);
        number(t!("gi-setting-tries"), tries, 2, move |tries| change(&|settings| settings.max_tries = Some(tries)))
    };
    let extras = move || {
        let extras = [
            (Extras::None, t!("gi-extras-none")),
            (Extras::TipOnly, t!("gi-extras-tip")),
            (Extras::AudioOnly, t!("gi-extras-audio")),
            (Extras::AudioAndTip, t!("gi-extras-both")),
        ];
        let set = move |extras| change(&|settings| settings.list_extras = extras);
        pick(t!("gi-setting-extras"), extras.into(), move || settings.read().list_extras, set)
    };
    let for_any_sentence = move || {
        let print = move |event| draft.set.write().print_punctuation(event_target_checked(&event));
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=move || draft.set.read().prints_punctuation() on:change=print />
                {t!("gi-setting-punctuation")}
            </label>
            {tick(t!("gi-setting-case"), |settings| &mut settings.case_sensitive)}
        }
        .into_any()
    };
    let for_any_list = move || {
        [
            tick(t!("gi-setting-random"), |settings| &mut settings.random_order),
            tick(t!("gi-setting-audio"), |settings| &mut settings.audio_from_start),
            tick(t!("gi-setting-count"), |settings| &mut settings.choose_count),
        ]
    };
    let may_choose_size = |settings: &Settings| !settings.choose_count;

    move || {
        let fields = match (draft.kind.get(), draft.has_list.get()) {
            (Kind::Wordle, false) => return None,
            (Kind::Sentences, false) => for_any_sentence(),
            (Kind::Sentences, true) => view! {
                {for_any_sentence()}
                {for_any_list()}
                {when(may_choose_size, Box::new(move || tick(t!("gi-setting-blanks"), |settings| &mut settings.choose_blanks)))}
                {when(|settings| settings.aid != Aid::EndGame, Box::new(move || tick(t!("gi-setting-list"), |settings| &mut settings.list_finished)))}
                <div class="gi-fields">
                    {aids()}
                    {when(|settings| settings.aid != Aid::None, Box::new(from_round))}
                    {when(|settings| settings.list_finished || settings.aid == Aid::EndGame, Box::new(extras))}
                </div>
            }
            .into_any(),
            (Kind::Wordle, true) => view! {
                {for_any_list()}
                {when(may_choose_size, Box::new(move || tick(t!("gi-setting-length"), |settings| &mut settings.choose_length)))}
                {tick(t!("gi-setting-listed-words"), |settings| &mut settings.only_listed_words)}
                <div class="gi-fields">{tries()} {extras()}</div>
            }
            .into_any(),
        };
        Some(view! {
            <section class="gi-settings" aria-labelledby="gi-settings">
                <h2 id="gi-settings">{t!("gi-settings")}</h2>
                {fields}
            </section>
        })
    }
}

pub fn pick<T: Clone + PartialEq + Send + Sync + 'static>(
    label: String,
    options: Vec<(T, String)>,
    get: impl Fn() -> T,
    set: impl Fn(T) + 'static,
) -> AnyView {
    let current = untrack(get);
    let shown =
        options.iter().map(|(value, name)| view! { <option selected=*value == current>{name.clone()}</option> });
    let shown = shown.collect_view();
    let choose = move |event| {
        let index = event_target::<web_sys::HtmlSelectElement>(&event).selected_index();
        if let Some((value, _)) = usize::try_from(index).ok().and_then(|index| options.get(index)) {
            set(value.clone());
        }
    };
    view! { <label class="field">{label} <select on:change=choose>{shown}</select></label> }.into_any()
}

/// A number from `step` up. When the field is left, it shows the value that was taken.
fn number(label: String, initial: u32, step: u32, set: impl Fn(u32) + 'static) -> AnyView {
    let take = move |event| {
        let field = event_target::<web_sys::HtmlInputElement>(&event);
        let value = field.value().parse().unwrap_or(initial).clamp(step, limits::ROUNDS);
        field.set_value(&value.to_string());
        set(value);
    };
    view! {
        <label class="field">
            {label} <input type="number" min=step max=limits::ROUNDS step=step value=initial on:change=take />
        </label>
    }
    .into_any()
}

#[component]
pub fn WordingForm(draft: Draft) -> impl IntoView {
    let opened = RwSignal::new(false);
    let language = Memo::new(move |_| draft.set.read().language.clone());
    let fields = move || {
        let ours = Wording::built_in(&language.read());
        let field = |key: &'static str| {
            let reword = move |event| {
                draft.set.write().wording.insert(key.to_owned(), event_target_value(&event));
            };
            let own = draft.set.read_untracked().wording.get(key).cloned();
            view! {
                <label class="field" lang=ours.language()>
                    {ours.text(key).to_owned()}
                    <input type="text" dir="auto" maxlength=limits::PHRASE value=own on:input=reword />
                </label>
            }
        };
        opened.get().then(|| Wording::keys().map(field).collect_view())
    };
    view! {
        <details class="gi-wording" on:toggle=move |_| opened.set(true)>
            <summary>{t!("gi-wording")}</summary>
            <p class="small muted">
                {t!("gi-wording-advice")}
            </p>
            <div class="gi-fields">{fields}</div>
        </details>
    }
    .into_any()
}
