//! The page of the private link. Its secret is the address's fragment, which a browser never sends.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use leptos_router::hooks::use_location;
use oracle_common::csv;
use oracle_guess_it::file;
use oracle_homework::{HomeworkError, Stage, Table, calls::Order};
use oracle_words::{Message, Worded, msg};

use super::{
    its_dates, key_of,
    links::Links,
    remember, remembered,
    table::{MostMissed, Pupils},
};
use crate::{
    browser::{files, storage::keeper},
    homework::{calls, dates},
    ui::{Confirm, Load, LoadError, Page},
    words::{say, t},
};

const REFRESH_EVERY: Duration = Duration::from_secs(15);

#[component]
pub fn Results() -> impl IntoView {
    let fragment = use_location().hash;
    let load = Load::in_browser(move || open(fragment.get().trim_start_matches('#').to_owned()));
    let content = load.show_outcome(crate::ui::sign(t!("hw-loading")), move |outcome| match outcome {
        Ok(first) => view! { <Overview first /> }.into_any(),
        Err(error) => view! { <h1>{t!("hw-results")}</h1> {load.failure(error)} }.into_any(),
    });
    view! { <Page title=t!("hw-results") class="hw-teacher wide stack">{content}</Page> }.into_any()
}

async fn open(secret: String) -> Result<Table, LoadError> {
    if secret.len() != 32 {
        return Err(LoadError::lasting(msg!("hw-broken-link")));
    }
    let Some(table) = calls::table(secret.clone()).await? else {
        remembered().iter().filter(|link| link.secret == secret).for_each(|link| keeper().forget(&key_of(link)));
        return Err(LoadError::lasting(HomeworkError::Gone));
    };
    remember(&table.link);
    Ok(table)
}

#[derive(Clone, Copy)]
struct Desk {
    secret: StoredValue<String>,
    table: RwSignal<Table>,
    is_deleted: RwSignal<bool>,
    failure: RwSignal<Option<Message>>,
}

impl Desk {
    /// Gives the order, if there is one, and shows the table as it then is.
    fn update(self, order: Option<Order>) {
        let secret = self.secret.get_value();
        spawn_local(async move {
            let reply = match order {
                Some(order) => calls::give_order(secret, order).await.map(Some),
                None => calls::table(secret).await,
            };
            self.failure.try_set(reply.as_ref().err().map(Worded::message));
            match reply {
                Ok(Some(new)) => _ = self.table.try_maybe_update(|old| (*old != new, *old = new)),
                Ok(None) => _ = self.is_deleted.try_set(true),
                Err(_) => {}
            }
        });
    }

    fn delete(self) {
        let link = self.table.read_untracked().link.clone();
        spawn_local(async move {
            match calls::delete(link.secret.clone()).await {
                Ok(()) => {
                    keeper().forget(&key_of(&link));
                    self.is_deleted.try_set(true);
                }
                Err(error) => _ = self.failure.try_set(Some(error.message())),
            }
        });
    }

    fn download(self) {
        let table = self.table.read_untracked();
        let text = table.csv(&dates::for_spreadsheets);
        let saved = files::download(&file::name(&table.link.title, "csv"), csv::MEDIA_TYPE, text.as_bytes());
        self.failure.set(saved.err().map(|error| error.message()));
    }
}

#[component]
fn Overview(first: Table) -> impl IntoView {
    let title = first.link.title.clone();
    let desk = Desk {
        secret: StoredValue::new(first.link.secret.clone()),
        table: RwSignal::new(first),
        is_deleted: RwSignal::new(false),
        failure: RwSignal::new(None),
    };
    let is_deleted = Memo::new(move |_| desk.is_deleted.get());
    let content = move || match is_deleted.get() {
        true => view! { <p class="notice" role="alert">{t!("hw-is-deleted")}</p> }.into_any(),
        false => view! { <Marks desk /> }.into_any(),
    };
    view! { <h1 dir="auto">{title}</h1> {content} }.into_any()
}

#[component]
fn Marks(desk: Desk) -> impl IntoView {
    let (table, link) = (desk.table, desk.table.read_untracked().link.clone());
    let refresh = move || {
        if !document().hidden() {
            desk.update(None);
        }
    };
    if let Ok(timer) = set_interval_with_handle(refresh, REFRESH_EVERY) {
        on_cleanup(move || timer.clear());
    }
    let counts = move || {
        let count = |stage| table.read().count(stage);
        t!(
            "hw-counts",
            finished = count(Stage::Finished),
            begun = count(Stage::Begun),
            waiting = count(Stage::NotBegun)
        )
    };
    let is_closed = move || table.read().is_closed;
    let toggle = move |_| desk.update(Some(if is_closed() { Order::Reopen } else { Order::Close }));
    let (deleting, retrying, pupil) = (RwSignal::new(false), RwSignal::new(false), RwSignal::new((0, String::new())));
    let ask_new_try = Callback::new(move |chosen| {
        pupil.set(chosen);
        retrying.set(true);
    });
    view! {
        <p class="muted">{its_dates(&link)}</p>
        <p role="status">
            <strong>{counts}</strong> " " {move || is_closed().then(|| t!("hw-is-closed"))}
        </p>
        <div class="row">
            <button type="button" class="button primary" on:click=move |_| desk.download()>{t!("hw-download")}</button>
            <button type="button" class="button" on:click=move |_| desk.update(None)>{t!("hw-refresh")}</button>
        </div>
        {move || desk.failure.get().map(|cause| view! { <p class="notice error" role="alert">{say(&cause)}</p> })}
        <Pupils table ask_new_try />
        <MostMissed table />
        <h2>{t!("hw-manage")}</h2>
        <details class="hw-links">
            <summary>{t!("hw-show-links")}</summary>
            <div class="stack"><Links link /></div>
        </details>
        <div class="row">
            <button type="button" class="button" on:click=toggle>
                {move || if is_closed() { t!("hw-reopen") } else { t!("hw-close") }}
            </button>
            <button type="button" class="button danger" on:click=move |_| deleting.set(true)>{t!("hw-delete")}</button>
        </div>
        <Confirm open=deleting title=t!("hw-delete-question") action=t!("hw-delete-yes") on_confirm=move || desk.delete()>
            <p>{t!("hw-delete-about")}</p>
        </Confirm>
        <Confirm
            open=retrying
            title=move || t!("hw-new-try-question", name = pupil.get().1)
            action=t!("hw-new-try-yes")
            on_confirm=move || desk.update(Some(Order::NewTry { seat: pupil.get_untracked().0 }))
        >
            <p>{t!("hw-new-try-about")}</p>
        </Confirm>
    }
    .into_any()
}
