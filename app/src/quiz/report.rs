//! The control with which a player tells the host that an answered question is faulty.

use leptos::{ev, prelude::*, server_fn::codec::Json, task::spawn_local};
use oracle_quiz::{
    catalog::is_own,
    engine::Spot,
    question_reports::{QuestionReport, Reason},
};
use web_sys::Storage;

use crate::{
    api::ApiError,
    ui::Dialog,
    words::{say, t},
};

pub trait ReportBackend: Send + Sync {
    fn add(&self, report: &QuestionReport) -> Result<(), ApiError>;
}

#[server(name = SendQuestionReport, endpoint = "reports/add", input = Json)]
async fn send(report: QuestionReport) -> Result<(), ApiError> {
    crate::api::call::<dyn ReportBackend, _>(move |backend| backend.add(&report)).await
}

#[derive(Clone, PartialEq)]
enum Progress {
    Unsent,
    Sending,
    Failed(ApiError),
    Sent,
}

/// Shows nothing for a player's own books, which have no host. Only for views that the server doesn't render.
#[component]
pub fn ReportQuestion(
    series: String,
    spot: Spot,
    /// True while the player chooses a reason. A screen that moves on by itself waits for that long.
    #[prop(optional)]
    open: RwSignal<bool>,
) -> impl IntoView {
    if is_own(&series) {
        return ().into_any();
    }
    let progress = RwSignal::new(if was_sent(spot) { Progress::Sent } else { Progress::Unsent });
    let is_sent = move || *progress.read() == Progress::Sent;
    let series = StoredValue::new(series);
    let choose = Callback::new(move |reason| {
        if matches!(*progress.read_untracked(), Progress::Sending | Progress::Sent) {
            return;
        }
        progress.set(Progress::Sending);
        let report = QuestionReport::new(series.get_value(), spot, reason);
        spawn_local(async move {
            let outcome = send(report).await.inspect(|()| note_sent(spot));
            // The player may have gone on, and `open` may by now be about another question.
            if !progress.is_disposed() {
                open.try_set(outcome.is_err());
                progress.set(outcome.map_or_else(Progress::Failed, |()| Progress::Sent));
            }
        });
    });
    // A review lists many questions, and few are ever reported.
    let is_needed = Memo::new(move |before| open.get() || before == Some(&true));
    view! {
        // Keys are for this control alone: elsewhere after an answer, Enter goes on to the next question.
        <div class="report-question" on:keydown=move |event| if open.get() || event.key() == "Enter" { event.stop_propagation() }>
            <button
                type="button"
                class="button quiet"
                aria-live="polite"
                aria-disabled=move || is_sent().then_some("true")
                on:click=move |event| if !is_second_tap(&event) { open.set(!is_sent()) }
            >
                {move || if is_sent() { t!("report-sent") } else { t!("report-open") }}
            </button>
            {move || is_needed.get().then(|| untrack(|| reasons(open, progress, choose)))}
        </div>
    }
    .into_any()
}

fn reasons(open: RwSignal<bool>, progress: RwSignal<Progress>, choose: Callback<Reason>) -> AnyView {
    let button = move |reason: Reason| {
        let hint = match reason {
            Reason::WrongChapter => t!("report-wrong-chapter-hint"),
            Reason::NotStory => t!("report-not-story-hint"),
            Reason::Garbled => t!("report-garbled-hint"),
        };
        let on_click = move |event: ev::MouseEvent| {
            if !is_second_tap(&event) {
                choose.run(reason);
            }
        };
        let is_busy = move || (*progress.read() == Progress::Sending).then_some("true");
        view! {
            <button type="button" class="button reason" aria-disabled=is_busy on:click=on_click>
                <b>{say(&reason)}</b>
                " "
                <span class="small muted">{hint}</span>
            </button>
        }
    };
    let failure = move || match progress.get() {
        Progress::Failed(error) => {
            Some(view! { <p class="notice error" role="alert">{t!("report-not-sent", cause = say(&error))}</p> })
        }
        _ => None,
    };
    view! {
        <Dialog open title=t!("report-title")>
            <p class="small muted">{t!("report-what-is-sent")}</p>
            <div class="reasons">{Reason::ALL.map(button)}</div>
            {failure}
            <div class="row end">
                <button type="button" class="button" on:click=move |_| open.set(false)>
                    {t!("ui-cancel")}
                </button>
            </div>
        </Dialog>
    }
    .into_any()
}

/// The second half of a double tap lands on whatever the first brought under the finger.
fn is_second_tap(event: &ev::MouseEvent) -> bool {
    event.detail() > 1
}

/// The tab remembers what it sent, so that a reload or the review doesn't offer to count it twice.
fn sent_reports() -> Option<Storage> {
    window().session_storage().ok()?
}

fn key(Spot { text_hash, kind, index, .. }: Spot) -> String {
    format!("chapterOracle_reported:{text_hash}:{}:{index}", kind as u8)
}

fn was_sent(spot: Spot) -> bool {
    sent_reports().is_some_and(|sent| matches!(sent.get_item(&key(spot)), Ok(Some(_))))
}

fn note_sent(spot: Spot) {
    sent_reports().map(|sent| sent.set_item(&key(spot), ""));
}
