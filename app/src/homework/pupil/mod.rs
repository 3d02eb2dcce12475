//! The page that the pupils' link opens. A pupil may be a guest, so it links to no other page of the site.

mod guessing;
mod name;
mod passages;
mod sitting;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use oracle_common::stored::Key;
use oracle_homework::{
    HomeworkError,
    calls::{Notice, Pupil},
    stored::Enrolment,
};
use oracle_quiz::engine::Token;
use oracle_words::msg;

use self::sitting::Sitting;
use super::{calls, dates};
use crate::{
    browser::{self, storage::keeper},
    languages::picker_line,
    ui::{Load, LoadError, Loading, Page},
    words::t,
};

type Opened = (Token, Notice, Option<Enrolment>);

#[component]
pub fn DoHomework() -> impl IntoView {
    let params = use_params_map();
    let load = Load::in_browser(move || open(params.read().get("id").unwrap_or_default()));
    let reopen = Callback::new(move |()| load.reload());
    let waiting = || plain_page(t!("hw-homework"), view! { <Loading text=t!("hw-loading") /> }.into_any());
    load.show_outcome(waiting, move |opened| match opened {
        Ok(opened) => untrack(|| show(opened, reopen)),
        Err(error) => plain_page(t!("hw-homework"), load.failure(error)),
    })
}

fn enrolment_key(id: Token) -> Key<Enrolment> {
    Key::new(&id.to_string())
}

async fn open(id: String) -> Result<Opened, LoadError> {
    let is_whole = id.len() == 16;
    let id = Token::try_from(id).ok().filter(|_| is_whole).ok_or_else(|| LoadError::lasting(msg!("hw-broken-link")))?;
    let enrolment = keeper().load(&enrolment_key(id));
    let Some(notice) = calls::notice(id, enrolment.as_ref().map(|enrolment| enrolment.key)).await? else {
        keeper().forget(&enrolment_key(id));
        return Err(LoadError::lasting(HomeworkError::Gone));
    };
    if let Some(set) = notice.desk.as_ref().and_then(|desk| desk.set.as_ref()) {
        guessing::fetch_recordings(id, set).await?;
    }
    Ok((id, notice, enrolment))
}

fn show((id, mut notice, enrolment): Opened, reopen: Callback<()>) -> AnyView {
    let seated = notice.desk.take().zip(enrolment);
    match seated.filter(|(desk, _)| !notice.is_closed || desk.position.is_finished) {
        Some((desk, enrolment)) => {
            let pupil = Pupil { homework: id, key: enrolment.key };
            let sitting = Sitting::new(pupil, enrolment.name, notice.title, desk.position, reopen);
            match desk.set {
                Some(set) => view! { <guessing::Guessing sitting set seat=desk.seat /> }.into_any(),
                None => view! { <passages::Passages sitting /> }.into_any(),
            }
        }
        None if notice.is_closed => {
            plain_page(notice.title, view! { <p class="notice">{t!("hw-closed")}</p> }.into_any())
        }
        None => {
            let due = notice.due.map(|due| {
                let day = dates::day_in_words(due);
                if due < browser::now() { t!("hw-was-due", day) } else { t!("hw-due", day) }
            });
            let title = notice.title.clone();
            let about = t!("hw-about", kind = notice.kind, count = notice.length);
            let content = view! {
                <p class="lede">{about} " " {due}</p>
                <name::NameForm id notice seated=reopen />
                {picker_line()}
            };
            plain_page(title, content.into_any())
        }
    }
}

fn plain_page(title: String, content: AnyView) -> AnyView {
    view! {
        <Page title=title.clone() class="hw-pupil stack" bare=true>
            <h1 dir="auto">{title}</h1>
            {content}
        </Page>
    }
    .into_any()
}
