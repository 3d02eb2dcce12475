//! A name for a challenge, which a player may leave out.

use leptos::prelude::*;
use oracle_quiz::scores::{Name, NameError};

use crate::{quiz::scores::NameField, quiz::stored, words::t};

#[component]
pub fn NameThen(label: String, then: impl Fn(Option<Name>) + 'static) -> impl IntoView {
    let accept = move |typed: &str| -> Result<(), NameError> {
        let name = Some(typed.trim()).filter(|typed| !typed.is_empty()).map(Name::new);
        let name = name.transpose()?;
        stored::set_name(name.as_ref().map_or("", Name::as_str));
        then(name);
        Ok(())
    };
    view! { <NameField id="challenge-name" label=t!("challenge-name") action=label initial=stored::name() accept /> }
}
