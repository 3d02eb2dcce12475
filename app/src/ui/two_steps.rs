//! Keeps the page responsive on the way into a heavy screen.

use std::time::Duration;

use leptos::prelude::*;
use leptos_router::ChooseView;

use super::is_hydrated;
use crate::browser;

/// A route's view that is made in one task and put on the page in the next. The browser compiles WASM as it first runs,
/// so one task for both is long. The view's requests leave sooner too.
#[derive(Clone)]
pub struct InTwoSteps<View>(pub View);

impl<View: ChooseView> ChooseView for InTwoSteps<View> {
    async fn choose(self) -> AnyView {
        let view = self.0.choose().await;
        // Neither the server's render nor hydration can wait.
        if is_hydrated().get_untracked() {
            browser::sleep(Duration::ZERO).await;
        }
        view
    }

    fn preload(&self) -> impl Future<Output = ()> {
        self.0.preload()
    }
}
