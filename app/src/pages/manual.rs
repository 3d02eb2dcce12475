//! The player's manual: a list of topics, and a page for each. The server makes it from `docs/manual/`, so its text
//! adds nothing to the WASM. It comes as one reply, so that the service worker keeps every page.

use leptos::{prelude::*, server_fn::codec::GetUrl};
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate, use_params_map},
};
use serde::{Deserialize, Serialize};

use crate::{
    api::ApiError,
    ui::{Load, Page, PageTitle, set_status},
    urls,
    words::t,
};

pub trait ManualBackend: Send + Sync {
    /// In English if the site has no such language.
    fn manual_html(&self, language: &str) -> String;
}

/// The language is in the address, so that the service worker can keep a manual for each.
#[server(name = GetManual, endpoint = "manual", input = GetUrl, client = crate::api::Timed)]
async fn manual_html(language: Option<String>) -> Result<String, ApiError> {
    crate::api::call::<dyn ManualBackend, _>(move |backend| Ok(backend.manual_html(&language.unwrap_or_default())))
        .await
}

#[derive(Clone, Serialize, Deserialize)]
struct Topic {
    name: String,
    /// English, where a page has no translation.
    language: String,
    /// What may follow `/info#` to mean this topic, with spaces between.
    anchors: String,
    title: String,
    /// The topic's headings, as one line of HTML.
    outline: String,
    /// Only the topic that is shown has its text.
    html: Option<String>,
}

/// Takes apart what `oracle_site::manual` has joined.
fn topics(manual: &str, shown: Option<&str>) -> Vec<Topic> {
    let topic = |section: &str| {
        let (name, rest) = section.split_once("\" lang=\"")?;
        let (language, rest) = rest.split_once("\" data-anchors=\"")?;
        let (anchors, rest) = rest.split_once("\"><h1>")?;
        let (title, rest) = rest.split_once("</h1><p>")?;
        let (outline, rest) = rest.split_once("</p>")?;
        let html = rest.strip_suffix("</section>").filter(|_| shown == Some(name));
        Some(Topic {
            name: name.into(),
            language: language.into(),
            anchors: anchors.into(),
            title: title.replace("&lt;", "<").replace("&amp;", "&"),
            outline: outline.into(),
            html: html.map(|html| html.replace("href=\"/info", &format!("href=\"{}", urls::manual()))),
        })
    };
    manual.split("<section id=\"").filter_map(topic).collect()
}

#[component]
pub fn Manual() -> impl IntoView {
    let params = use_params_map();
    let load = Load::rendered(move || {
        let wanted = params.read().get("topic");
        let manual = manual_html(Some(oracle_words::language().into()));
        async move { manual.await.map(|manual| (topics(&manual, wanted.as_deref()), wanted.is_some())) }
    });
    let content = |(topics, wants_topic): (Vec<Topic>, bool)| {
        topic_page(&topics).unwrap_or_else(|| contents(topics, wants_topic))
    };
    view! { <Page title=t!("manual-title")>{load.show(t!("manual-loading"), content)}</Page> }
}

fn contents(topics: Vec<Topic>, is_missing: bool) -> AnyView {
    if is_missing {
        set_status(404);
    }
    follow_anchor(topics.clone());
    let cards = topics.into_iter().map(|topic| {
        view! {
            <li>
                <a class="card" lang=topic.language.clone() href=urls::manual_topic(&topic.name)>
                    <h2>{topic.title}</h2>
                    <p class="small muted" inner_html=topic.outline></p>
                </a>
            </li>
        }
    });
    view! {
        <div class="title-page">
            <h1>{t!("manual-title")}</h1>
            {is_missing.then(|| view! { <p class="lede">{t!("manual-no-topic")}</p> })}
        </div>
        <nav aria-label=t!("manual-topics")>
            <ol class="topics">{cards.collect_view()}</ol>
        </nav>
    }
    .into_any()
}

/// Leads a link such as `/info#study` on to its topic's page. The server never sees what follows `#`.
fn follow_anchor(topics: Vec<Topic>) {
    let (hash, navigate) = (use_location().hash, use_navigate());
    Effect::new(move || {
        let hash = hash.get();
        let is_meant = |topic: &&Topic| topic.anchors.split(' ').any(|anchor| anchor == hash.trim_start_matches('#'));
        if let Some(topic) = topics.iter().find(is_meant) {
            let in_place = NavigateOptions { replace: true, resolve: false, ..Default::default() };
            navigate(&urls::manual_topic(&topic.name), in_place);
        }
    });
}

fn topic_page(topics: &[Topic]) -> Option<AnyView> {
    let (at, topic) = topics.iter().enumerate().find(|(_, topic)| topic.html.is_some())?;
    let link = |topic: &Topic, rel: &'static str, text: String| {
        view! { <a class="button" rel=rel href=urls::manual_topic(&topic.name)>{text}</a> }
    };
    let previous = at.checked_sub(1).and_then(|at| topics.get(at));
    let previous = previous.map(|topic| link(topic, "prev", t!("manual-previous", title = &topic.title)));
    let next = topics.get(at + 1).map(|topic| link(topic, "next", t!("manual-next", title = &topic.title)));
    // The router looks for a link's heading before the text has come.
    let hash = use_location().hash;
    Effect::new(move || {
        let id = hash.get_untracked();
        request_animation_frame(move || {
            if let Some(heading) = document().get_element_by_id(id.trim_start_matches('#')) {
                heading.scroll_into_view();
            }
        });
    });
    let page = view! {
        <PageTitle text=topic.title.clone() />
        <div class="title-page">
            <a class="eyebrow" href=urls::manual()>{t!("manual-title")}</a>
            <h1 lang=topic.language.clone()>{topic.title.clone()}</h1>
        </div>
        <div class="prose" lang=topic.language.clone() inner_html=topic.html.clone()></div>
        <nav class="row more-topics" aria-label=t!("manual-more-topics")>{previous} {next}</nav>
    };
    Some(page.into_any())
}
