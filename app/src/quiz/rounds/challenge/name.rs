//! A name for a challenge, which a player may leave out.

use leptos::prelude::*;
use oracle_quiz::scores::Name;

use crate::{quiz::scores::NameField, quiz::stored};

#[component]
pub fn NameThen(label: &'static str, then: impl Fn(Option<Name>) + 'static) -> impl IntoView {
    let accept = move |typed: &str| -> Result<(), String> {
        let name = Some(typed.trim()).filter(|typed| !typed.is_empty()).map(Name::new);
        let name = name.transpose().map_err(|error| error.to_string())?;
        stored::set_name(name.as_ref().map_or("", Name::as_str));
        then(name);
        Ok(())
    };
    view! { <NameField id="challenge-name" label="Your name, if you like" action=label initial=stored::name() accept /> }
}
