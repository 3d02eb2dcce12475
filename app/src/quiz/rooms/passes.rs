//! The passes that this browser holds, and the way back to their rooms.

use leptos::prelude::*;
use oracle_common::stored::Stored;
use oracle_rooms::{
    Code, Pass,
    stored::{Passes, Role},
};

use crate::{
    browser::{self, storage::keeper},
    urls,
    words::t,
};

const SHOWN_ROOMS: usize = 3;

pub fn all() -> Passes {
    keeper().load(&Passes::key()).unwrap_or_default()
}

pub fn find(code: &Code, role: Role) -> Option<Pass> {
    all().find(code, role).map(|kept| kept.pass.clone())
}

pub fn change<T>(change: impl FnOnce(&mut Passes) -> T) -> T {
    keeper().update(&Passes::key(), |passes| change(passes.get_or_insert_default()))
}

pub fn keep(pass: Pass, role: Role) {
    change(|passes| passes.keep(pass, role, browser::now()));
}

/// Links to the latest rooms of this browser for which `is_wanted` holds.
pub fn ways_back(is_wanted: &dyn Fn(&Code, Role) -> bool) -> AnyView {
    let passes = all();
    let wanted = passes.recent(browser::now()).filter(|kept| is_wanted(&kept.pass.code, kept.role));
    let links = wanted.take(SHOWN_ROOMS).map(|kept| {
        let code = &kept.pass.code;
        let (address, text) = match kept.role {
            Role::Host => (urls::host_room(code), t!("room-back-as-host", code = code.as_str())),
            Role::Player => (urls::join_room(code), t!("room-back-as-player", code = code.as_str())),
        };
        view! { <a class="button quiet" href=address>{text}</a> }
    });
    view! { <div class="row centre ways-back">{links.collect_view()}</div> }.into_any()
}
