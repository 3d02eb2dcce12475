//! Exports a set as an `.h5p` file, and says what a host will make of it.

use leptos::{
    html,
    prelude::{Set as _, *},
    task::spawn_local,
};
use oracle_guess_it::{Set, file, h5p};
use oracle_words::{Message, Worded};

use super::{edit::pick, shelf};
use crate::{
    browser::files,
    words::{say, t},
};

/// The last export from one place on a page.
#[derive(Clone, Copy)]
pub struct Exporter {
    exported: RwSignal<Option<Set>>,
    trouble: RwSignal<Option<Message>>,
}

impl Exporter {
    pub fn new(trouble: RwSignal<Option<Message>>) -> Self {
        Self { exported: RwSignal::new(None), trouble }
    }

    pub fn export(self, set: Set) {
        spawn_local(async move {
            let failure = download(&set).await.err();
            self.exported.try_set(failure.is_none().then_some(set));
            self.trouble.try_set(failure);
        });
    }

    pub fn report(self) -> AnyView {
        let report = move || self.exported.get().map(|set| view! { <Report exporter=self set /> });
        view! { <div class="gi-exported" role="status">{report}</div> }.into_any()
    }
}

async fn download(set: &Set) -> Result<(), Message> {
    let recordings = shelf::recordings(set).await.map_err(|error| error.message())?;
    let package = h5p::write(set, &recordings).map_err(|error| error.message())?;
    files::download(&file::name(&set.title, "h5p"), "application/octet-stream", &package)
        .map_err(|error| error.message())
}

/// The versions to choose from, with their names.
pub fn versions(set: &Set) -> impl Iterator<Item = (u32, String)> + use<> {
    h5p::versions(set).into_iter().map(|minor| (minor, format!("1.{minor}")))
}

#[component]
fn Report(exporter: Exporter, set: Set) -> impl IntoView {
    let (version, caveats) = (h5p::version(&set), h5p::caveats(&set));
    let wanted = StoredValue::new(version);
    let chooser =
        pick(t!("gi-host-version"), versions(&set).collect(), || version, move |minor| wanted.set_value(minor));
    let done = t!("gi-exported", title = &set.title, version = format!("1.{version}"));
    let again = move |_| {
        let mut set = set.clone();
        h5p::choose_version(&mut set, Some(wanted.get_value()));
        exporter.export(set);
    };
    let notice = NodeRef::<html::Div>::new();
    Effect::new(move || notice.get().iter().for_each(|notice| notice.scroll_into_view_with_bool(false)));
    let has_caveats = !caveats.is_empty();
    let lines = caveats.iter().map(|caveat| view! { <li>{say(caveat)}</li> }).collect_view();
    view! {
        <div class="notice stack" class:warning=has_caveats node_ref=notice>
            <p>{done}</p>
            {has_caveats.then(|| view! { <ul>{lines}</ul> })}
            <div class="row">
                {chooser}
                <button type="button" class="button" on:click=again>
                    {t!("gi-export-again")}
                </button>
            </div>
        </div>
    }
    .into_any()
}
