//! Pages beyond the quiz's first screens are grouped in areas. A release fetches an area's code when it is first needed.

use std::time::Duration;

use futures::future::{FutureExt, LocalBoxFuture, ready};
use leptos::{prelude::*, task::spawn_local};

pub use crate::routes::Area;
use crate::{
    browser,
    ui::{Failure, Loading, Page},
    words::t,
};

/// Long enough for the screen that is being drawn to have got its own data.
const AHEAD_DELAY: Duration = Duration::from_millis(800);

/// An area's pages, in the order of their routes.
pub type Pages = Vec<fn() -> AnyView>;

/// Gets an area's code. `None` means that it couldn't be had just now.
pub type Fetch = fn(Area) -> LocalBoxFuture<'static, Option<Pages>>;

/// The areas whose code is here, and the way to get the others.
#[derive(Clone)]
pub struct Areas {
    here: ArcStoredValue<Vec<(Area, Pages)>>,
    fetch: Fetch,
}

impl Areas {
    /// For the server and a debug build, which have all the code. Calling this links it in.
    pub fn all_here() -> Self {
        Self { here: ArcStoredValue::new(Area::all_pages()), fetch: |_| ready(None).boxed_local() }
    }

    pub fn on_demand(fetch: Fetch) -> Self {
        Self { here: ArcStoredValue::default(), fetch }
    }

    /// Says whether the area's code is here afterwards.
    pub async fn load(&self, area: Area) -> bool {
        if self.page(area, 0).is_none()
            && let Some(pages) = (self.fetch)(area).await
        {
            self.here.write_value().push((area, pages));
        }
        self.page(area, 0).is_some()
    }

    fn page(&self, area: Area, index: usize) -> Option<fn() -> AnyView> {
        self.here.read_value().iter().find(|(here, _)| *here == area)?.1.get(index).copied()
    }
}

/// Fetches an area's code soon, so that its pages open even if the server has gone by then.
pub(crate) fn fetch_ahead(area: Area) {
    if let Some(areas) = use_context::<Areas>() {
        spawn_local(async move {
            browser::sleep(AHEAD_DELAY).await;
            areas.load(area).await;
        });
    }
}

/// The area of the page that the server rendered. Its code must be here before that page is hydrated.
pub fn rendered_area() -> Option<Area> {
    Area::from_id(&document().query_selector("[data-area]").ok()??.get_attribute("data-area")?)
}

/// Puts `page` in reach of the rules in `style/<activity>/`, and of no other activity's.
pub(crate) fn scoped(activity: &'static str, area: Option<Area>, page: impl IntoView + 'static) -> AnyView {
    view! { <div data-activity=activity data-area=area.map(Area::id)>{page.into_any()}</div> }.into_any()
}

/// One of an area's pages, or a sign that it is on its way.
pub(crate) fn page_of(area: Area, index: usize) -> AnyView {
    let as_page = |sign: AnyView| {
        view! { <Page title=t!("area-title")><h1 class="visually-hidden">{t!("area-title")}</h1>{sign}</Page> }
            .into_any()
    };
    scoped(area.activity(), Some(area), when_here(area, index, as_page))
}

/// A view from an area that is shown inside another page, which the server doesn't render.
pub(crate) fn part_of(area: Area, index: usize) -> AnyView {
    when_here(area, index, |sign| sign)
}

/// `frame` is put around the sign that stands in for the view until its code has come.
fn when_here(area: Area, index: usize, frame: fn(AnyView) -> AnyView) -> AnyView {
    let areas = use_context::<Areas>().unwrap_or_else(|| Areas::on_demand(|_| ready(None).boxed_local()));
    if let Some(page) = areas.page(area, index) {
        return page();
    }
    let areas = StoredValue::new(areas);
    let has_failed = RwSignal::new(false);
    let page = RwSignal::new(None);
    let fetch = move || {
        has_failed.set(false);
        let areas = areas.get_value();
        spawn_local(async move {
            // The player may have left by now.
            if areas.load(area).await {
                page.try_set(areas.page(area, index));
            } else {
                has_failed.try_set(true);
            }
        });
    };
    fetch();
    let sign = move || match has_failed.get() {
        true => view! { <Failure message=t!("area-failed") retry=fetch /> }.into_any(),
        false => view! { <Loading text=t!("area-loading") /> }.into_any(),
    };
    (move || match page.get() {
        Some(page) => untrack(page),
        None => frame(sign.into_any()),
    })
    .into_any()
}
