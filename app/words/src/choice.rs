//! Which catalogue is in use. A browser has one. A server has English for itself, and another for each request.

use std::sync::OnceLock;

use crate::Catalogue;

/// The English catalogue. It is not in the WASM: a page fetches its catalogue as a file.
#[cfg(not(target_arch = "wasm32"))]
pub const ENGLISH: &str = include_str!("../en.ftl");
#[cfg(target_arch = "wasm32")]
const ENGLISH: &str = "";

static INSTALLED: OnceLock<Catalogue> = OnceLock::new();

#[cfg(feature = "server")]
tokio::task_local! {
    static SERVED: &'static Catalogue;
}

/// Gives the browser its words. Call it once, before anything is shown.
pub fn install(catalogue: Catalogue) {
    INSTALLED.get_or_init(|| catalogue);
}

/// Does `work` for a player who reads `catalogue`, on whichever threads it runs. Tasks that it spawns don't inherit it.
#[cfg(feature = "server")]
pub fn serving<F: Future>(catalogue: &'static Catalogue, work: F) -> impl Future<Output = F::Output> {
    SERVED.scope(catalogue, work)
}

/// The words of the player who is being served.
pub fn player_catalogue() -> &'static Catalogue {
    #[cfg(feature = "server")]
    if let Ok(catalogue) = SERVED.try_with(|catalogue| *catalogue) {
        return catalogue;
    }
    installed()
}

/// The tag of that player's language.
pub fn language() -> &'static str {
    player_catalogue().language()
}

pub(crate) fn installed() -> &'static Catalogue {
    INSTALLED.get_or_init(|| Catalogue::new("en", ENGLISH.into()))
}
