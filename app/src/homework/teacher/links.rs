//! A homework's two links, and the snippet that shows a page inside another site's.

use leptos::{html, prelude::*};
use oracle_homework::stored::PrivateLink;

use crate::{
    homework::calls,
    ui::{Load, SharePanel, copy},
    urls,
    words::t,
};

fn whole(address: &str) -> String {
    window().location().origin().unwrap_or_default() + address
}

#[component]
pub fn Links(link: PrivateLink) -> impl IntoView {
    let (address, panel) = (urls::homework_to_do(link.id), NodeRef::<html::Section>::new());
    panel.on_load(|panel| {
        if let Ok(Some(field)) = panel.query_selector(".share-link input") {
            field.set_attribute("data-testid", "pupil-link").ok();
        }
    });
    let (may_be_framed, framed, title) = (Load::in_browser(calls::may_be_framed), address.clone(), link.title);
    let snippet =
        move || may_be_framed.get()?.then(|| view! { <Snippet address=framed.clone() title=title.clone() /> });
    view! {
        <section class="card stack" aria-labelledby="hw-for-pupils" node_ref=panel>
            <h3 id="hw-for-pupils">{t!("hw-for-pupils")}</h3>
            <SharePanel address=Ok(address) />
            {snippet}
        </section>
        <section class="card stack" aria-labelledby="hw-for-you">
            <h3 id="hw-for-you">{t!("hw-for-you")}</h3>
            <p class="small">{t!("hw-keep-private")}</p>
            {to_copy(t!("hw-private-link"), t!("hw-copy-private-link"), whole(&urls::homework_results(&link.secret)), "teacher-link")}
        </section>
    }
    .into_any()
}

/// The HTML that embeds a page, for a host who lets other sites frame this site. `address` is from [`urls`].
#[component]
pub fn Snippet(address: String, title: String) -> impl IntoView {
    let escaped = |text: &str| text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    let (address, title) = (escaped(&whole(&address)), escaped(&title));
    let code =
        format!(r#"<iframe src="{address}" title="{title}" width="100%" height="680" style="border:0"></iframe>"#);
    to_copy(t!("hw-snippet"), t!("hw-copy-snippet"), code, "snippet")
}

fn to_copy(label: String, action: String, text: String, test_id: &'static str) -> AnyView {
    let (field, status) = (NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    let select = move || field.get().iter().for_each(|field| field.select());
    let copy_it = move |_| {
        let Some(field) = field.get() else { return };
        // Inside a dialog, `copy` can't take the focus, and copies what is selected here.
        field.focus().ok();
        status.set(if copy(&field.value()) == Ok(true) { t!("ui-copied") } else { t!("share-copy-failed") });
        field.focus().ok();
    };
    view! {
        <label class="field">
            {label}
            <input type="text" readonly data-testid=test_id prop:value=text node_ref=field on:focus=move |_| select() />
        </label>
        <div class="row">
            <button type="button" class="button" on:click=copy_it>{action}</button>
            <span class="small muted" role="status">{status}</span>
        </div>
    }
    .into_any()
}
