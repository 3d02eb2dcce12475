//! The control with which a player tells the host that an answered question is faulty.

use leptos::{prelude::*, server_fn::codec::Json};
use oracle_common::stored::Stored;
use oracle_quiz::{
    catalog::is_own,
    engine::Spot,
    question_reports::{QuestionReport, Reason},
    stored::ReportedQuestions,
};
use oracle_words::msg;

use crate::{
    api::{ApiError, Timed},
    browser::storage::keeper,
    outbox::{self, Parcel},
    ui::Dialog,
    words::{say, t},
};

pub trait ReportBackend: Send + Sync {
    fn add(&self, report: &QuestionReport) -> Result<(), ApiError>;
}

#[server(name = SendQuestionReport, endpoint = "reports/add", input = Json, client = Timed)]
#[allow(dead_code, reason = "the outbox makes the call")]
async fn send(report: QuestionReport) -> Result<(), ApiError> {
    crate::api::call_once::<dyn ReportBackend>(move |backend| backend.add(&report)).await
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Unsent,
    Sending,
    Waiting,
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
    let progress = Memo::new(move |_| {
        let id = parcel_id(spot);
        progress(outbox::parcels().read().iter().find(|parcel| parcel.id == id), &id)
    });
    Effect::new(move || {
        if progress.get() == Progress::Sent {
            keeper().update(&ReportedQuestions::key(), |ids| {
                ReportedQuestions::add(ids.get_or_insert_default(), parcel_id(spot))
            });
        }
    });
    let is_sent = move || progress.get() != Progress::Unsent;
    let series = StoredValue::new(series);
    let choose = Callback::new(move |reason| {
        post(QuestionReport::new(series.get_value(), spot, reason), parcel_id(spot));
        open.set(false);
    });
    let label = move || match progress.get() {
        Progress::Unsent => t!("report-open"),
        Progress::Sending => t!("report-sending"),
        Progress::Waiting => t!("report-waiting"),
        Progress::Sent => t!("report-sent"),
    };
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
                on:click=move |_| open.set(!is_sent())
            >
                {label}
            </button>
            {move || is_needed.get().then(|| untrack(|| reasons(open, choose)))}
        </div>
    }
    .into_any()
}

fn reasons(open: RwSignal<bool>, choose: Callback<Reason>) -> AnyView {
    let button = move |reason: Reason| {
        let hint = match reason {
            Reason::WrongChapter => t!("report-wrong-chapter-hint"),
            Reason::NotStory => t!("report-not-story-hint"),
            Reason::Garbled => t!("report-garbled-hint"),
        };
        view! {
            <button type="button" class="button reason" on:click=move |_| choose.run(reason)>
                <b>{say(&reason)}</b>
                " "
                <span class="small muted">{hint}</span>
            </button>
        }
    };
    view! {
        <Dialog open title=t!("report-title")>
            <p class="small muted">{t!("report-what-is-sent")}</p>
            <div class="reasons">{Reason::ALL.map(button)}</div>
            <div class="row end">
                <button type="button" class="button" on:click=move |_| open.set(false)>
                    {t!("ui-cancel")}
                </button>
            </div>
        </Dialog>
    }
    .into_any()
}

fn parcel_id(Spot { text_hash, kind, index, .. }: Spot) -> String {
    format!("report:{text_hash}:{}:{index}", kind as u8)
}

/// The outbox forgets in time, so a question without a parcel is looked up in the list of those reported.
fn progress(parcel: Option<&Parcel>, id: &String) -> Progress {
    match parcel {
        Some(parcel) if parcel.is_refused() => Progress::Unsent,
        Some(parcel) if parcel.is_delivered() => Progress::Sent,
        Some(parcel) if parcel.cause.is_some() => Progress::Waiting,
        Some(_) => Progress::Sending,
        None if keeper().load(&ReportedQuestions::key()).is_some_and(|ids| ids.contains(id)) => Progress::Sent,
        None => Progress::Unsent,
    }
}

fn post(report: QuestionReport, id: String) {
    if progress(outbox::find(&id).as_ref(), &id) == Progress::Unsent {
        outbox::post(outbox::parcel(id, &SendQuestionReport { report }, msg!("report-missing")));
    }
}
