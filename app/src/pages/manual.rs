//! The player's manual. The server makes it from `docs/manual/`, so it adds nothing to the WASM.

use leptos::{prelude::*, server_fn::codec::GetUrl};

use crate::{
    api::ApiError,
    ui::{Failure, Loading, Page},
};
use crate::words::t;

pub trait ManualBackend: Send + Sync {
    fn manual_html(&self) -> String;
}

#[server(name = GetManual, endpoint = "manual", input = GetUrl)]
async fn manual_html() -> Result<String, ApiError> {
    crate::api::call::<dyn ManualBackend, _>(|backend| Ok(backend.manual_html())).await
}

#[component]
pub fn Manual() -> impl IntoView {
    let manual = Resource::new(|| (), |()| manual_html());
    let content = move || {
        Suspend::new(async move {
            match manual.await {
                Ok(html) => view! { <div class="prose" inner_html=html></div> }.into_any(),
                Err(error) => view! { <Failure message=error.to_string() retry=move || manual.refetch() /> }.into_any(),
            }
        })
    };
    view! {
        <Page title=t!("manual-title")>
            <div class="title-page">
                <h1>{t!("manual-title")}</h1>
            </div>
            <Suspense fallback=|| view! { <Loading text=t!("manual-loading") /> }>{content}</Suspense>
        </Page>
    }
}
