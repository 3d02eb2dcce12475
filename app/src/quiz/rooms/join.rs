//! A player's way in: the code, and then a name.

use leptos::{prelude::*, task::spawn_local};
use oracle_rooms::{Code, Door, Join, Pass, Refusal, Secret, stored::Role};
use oracle_words::Worded;

use super::{
    ask::Ask,
    calls::{self, CallError},
    passes,
    player::player_screen,
    room::Room,
    screen::{Theme, dead_end, follow, porch, room_page, waiting, way_home},
};
use crate::{
    browser::{self, storage},
    languages::picker_line,
    quiz::{stored, use_go},
    ui::{InBrowser, Load, LoadError, Page, series_title},
    urls,
    words::t,
};

/// How often a request to join is sent before the player is told that it failed.
const TRIES: u32 = 4;

#[component]
pub fn CodePage() -> impl IntoView {
    let form = || {
        let (fault, go) = (RwSignal::new(None), StoredValue::new_local(use_go(false)));
        let on_answer = Callback::new(move |typed: String| match Code::new(&typed) {
            Ok(code) => go.get_value()(&urls::join_room(&code)),
            Err(why) => fault.set(Some(why.message())),
        });
        view! {
            <Ask id="join-code" label=t!("room-code") action=t!("room-code-send") is_code=true fault on_answer />
            {passes::ways_back(&|_, _| true)}
        }
    };
    let content = view! {
        <p class="lede">{t!("room-join-how")}</p>
        <InBrowser>{form()}</InBrowser>
        {way_home()}
        {picker_line()}
    };
    view! {
        <Page title=t!("room-join-title") class="play room" bare=true>
            {porch(t!("room-join-title"), content.into_any())}
        </Page>
    }
    .into_any()
}

#[component]
pub fn PlayerPage() -> impl IntoView {
    room_page(seat_or_door)
}

fn seat_or_door(code: Code, theme: Theme) -> AnyView {
    let pass = RwSignal::new(passes::find(&code, Role::Player));
    let code = StoredValue::new(code);
    // Another tab may join first.
    storage::on_change(move || {
        if pass.read_untracked().is_none()
            && let Some(kept) = passes::find(&code.read_value(), Role::Player)
        {
            pass.set(Some(kept));
        }
    });
    let outside = move |why: Refusal| {
        let label = if why == Refusal::NoSeat { t!("room-join-again") } else { t!("ui-try-again") };
        let again = move |_| pass.set(passes::find(&code.read_value(), Role::Player));
        let again = view! { <button type="button" class="button primary" on:click=again>{label}</button> };
        dead_end(why.message(), (why != Refusal::NoSuchRoom).then(|| again.into_any()))
    };
    (move || match pass.get() {
        Some(held) => untrack(|| follow(Room::connect(held), theme, player_screen, outside)),
        None => untrack(|| door(code, pass)),
    })
    .into_any()
}

fn door(code: StoredValue<Code>, pass: RwSignal<Option<Pass>>) -> AnyView {
    let door = Load::in_browser(move || {
        let code = code.get_value();
        async move { Ok::<_, LoadError>(calls::look_up(&code).await) }
    });
    let as_host = move || passes::ways_back(&|kept, role| role == Role::Host && *kept == *code.read_value());
    door.show_outcome(waiting, move |outcome| match outcome {
        Ok(Ok(door)) => name_form(code, door, pass, as_host()),
        Ok(Err(why)) => {
            let sign_in = (why == CallError::Refused(Refusal::SignIn)).then(|| {
                let address = urls::sign_in_for(&urls::join_room(&code.read_value()));
                view! { <a class="button primary" href=address rel="external">{t!("room-sign-in")}</a> }
            });
            let again = view! { <button type="button" class="button" on:click=move |_| door.reload()>{t!("ui-try-again")}</button> };
            dead_end(why.message(), Some((sign_in, again, as_host()).into_any()))
        }
        Err(error) => door.failure(error),
    })
}

fn name_form(code: StoredValue<Code>, door: Door, pass: RwSignal<Option<Pass>>, below: AnyView) -> AnyView {
    let (fault, is_sending) = (RwSignal::new(None), RwSignal::new(false));
    let on_answer = Callback::new(move |name: String| {
        if is_sending.get_untracked() {
            return;
        }
        is_sending.set(true);
        let code = code.get_value();
        spawn_local(async move {
            match join(&code, name).await {
                Ok(given) => drop(pass.try_set(Some(given))),
                Err(why) => drop(fault.try_set(Some(why.message()))),
            }
            is_sending.try_set(false);
        });
    });
    let note = if door.has_begun { t!("room-door-begun") } else { t!("room-door-players", count = door.players) };
    let content = view! {
        <p class="lede">{note}</p>
        <Ask id="player-name" label=t!("room-your-name") action=t!("room-join") initial=stored::name() fault on_answer />
        <p class="muted small" role="status">{move || is_sending.get().then(|| t!("room-joining"))}</p>
        {below}
        {picker_line()}
    };
    porch(series_title(&door.series_name), content.into_any())
}

async fn join(code: &Code, name: String) -> Result<Pass, CallError> {
    let fresh = u128::from(browser::random_seed()) << 64 | u128::from(browser::random_seed());
    let token = passes::change(|passes| passes.token_to_join(code, Secret::from_random(fresh.to_le_bytes())));
    let join = Join::new(token, name);
    let mut failures = 0;
    loop {
        match calls::join(code, &join).await {
            Err(CallError::Unanswered(_)) if failures + 1 < TRIES => browser::sleep(calls::pause_after(failures)).await,
            outcome => return outcome.inspect(|pass| passes::keep(pass.clone(), Role::Player)),
        }
        failures += 1;
    }
}
