//! The player's manual. The server makes it from `docs/manual/`, so it adds nothing to the WASM.

use leptos::{prelude::*, server_fn::codec::GetUrl};

use crate::{
    api::ApiError,
    ui::{Load, Page},
    words::t,
};

pub trait ManualBackend: Send + Sync {
    fn manual_html(&self) -> String;
}

#[server(name = GetManual, endpoint = "manual", input = GetUrl)]
async fn manual_html() -> Result<String, ApiError> {
    crate::api::call::<dyn ManualBackend, _>(|backend| Ok(backend.manual_html())).await
}

#[component]
pub fn Manual() -> impl IntoView {
    let content = |html: String| view! { <div class="prose" inner_html=html></div> }.into_any();
    view! {
        <Page title=t!("manual-title")>
            <div class="title-page">
                <h1>{t!("manual-title")}</h1>
            </div>
            {Load::rendered(manual_html).show(t!("manual-loading"), content)}
        </Page>
    }
}
