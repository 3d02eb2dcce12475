//! Keeps the editor's state in the URL: the draft, so that a reload finds it, and the preview, so that Back closes it.

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate, use_query_map},
    params::ParamsMap,
};

const PREVIEW: &str = "preview";

#[derive(Clone, Copy)]
pub struct Trail {
    pub is_preview: Memo<bool>,
    query: Memo<ParamsMap>,
    /// Takes a query, and whether it is a step that Back undoes.
    go: Callback<(ParamsMap, bool)>,
    /// Whether the editor is the step before the preview. It isn't when the preview's address was opened.
    came_from_editor: StoredValue<bool>,
}

impl Trail {
    pub fn new() -> Self {
        let (query, path, navigate) = (use_query_map(), use_location().pathname, use_navigate());
        let go = Callback::new(move |(query, is_step): (ParamsMap, bool)| {
            // The path has its base already.
            let options = NavigateOptions { resolve: false, replace: !is_step, scroll: is_step, ..Default::default() };
            navigate(&(path.get_untracked() + &query.to_query_string()), options);
        });
        let is_preview = Memo::new(move |_| query.read().get(PREVIEW).is_some());
        Self { is_preview, query, go, came_from_editor: StoredValue::new(false) }
    }

    pub fn name_draft(self, id: &str) {
        let mut query = self.query.get_untracked();
        if query.get_str("draft") != Some(id) {
            query.replace("draft", id.to_owned());
            self.go.run((query, false));
        }
    }

    pub fn enter_preview(self) {
        let mut query = self.query.get_untracked();
        query.replace(PREVIEW, "1".to_owned());
        self.came_from_editor.set_value(true);
        self.go.run((query, true));
    }

    pub fn leave_preview(self) {
        if !self.came_from_editor.get_value() || window().history().and_then(|history| history.back()).is_err() {
            let mut query = self.query.get_untracked();
            query.remove(PREVIEW);
            self.go.run((query, false));
        }
    }
}
