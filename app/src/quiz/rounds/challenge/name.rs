//! A name for one challenge, which a player may leave out. It never changes the name for the boards.

use leptos::prelude::*;
use oracle_quiz::scores::{Name, NameError};

use crate::{quiz::scores::NameField, words::t};

#[component]
pub fn NameThen(label: String, initial: Option<Name>, then: impl Fn(Option<Name>) + 'static) -> impl IntoView {
    let accept = move |typed: &str| -> Result<(), NameError> {
        let name = Some(typed.trim()).filter(|typed| !typed.is_empty()).map(Name::new);
        then(name.transpose()?);
        Ok(())
    };
    let initial = initial.map(|name| name.to_string());
    view! { <NameField id="challenge-name" label=t!("challenge-name") action=label initial accept /> }
}
