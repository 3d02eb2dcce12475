//! Every page's address, and the area that has its code.

use leptos::{prelude::*, tachys::view::iterators::StaticVec};
use leptos_meta::provide_meta_context;
use leptos_router::{
    NestedRoute,
    any_nested_route::IntoAnyNestedRoute,
    components::{ParentRoute, Route, Router, Routes},
    path,
};

use crate::{
    areas::{Areas, Pages, page_of, scoped},
    books::Books,
    browser, guess_it, homework, pages,
    quiz::{self, own_books, rounds, scores},
    sign_in, study, transfer, ui, urls,
};

/// Makes [`Area`], a function for each that gives its pages, and the routes to them.
/// A page that is listed in square brackets has its route in [`App`], or is a part of another page.
macro_rules! areas {
    ($($area:ident, $function:ident, styled as $activity:literal { $($path:tt => $page:path,)* } $([$($nested:path),+])?)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Area { $($area),+ }

        impl Area {
            pub(crate) fn id(self) -> &'static str {
                match self { $(Self::$area => stringify!($function)),+ }
            }

            pub(crate) fn from_id(id: &str) -> Option<Self> {
                [$(Self::$area),+].into_iter().find(|area| area.id() == id)
            }

            pub(crate) fn activity(self) -> &'static str {
                match self { $(Self::$area => $activity),+ }
            }

            pub(crate) fn all_pages() -> Vec<(Self, Pages)> {
                vec![$((Self::$area, $function())),+]
            }
        }

        $(pub fn $function() -> Pages {
            vec![$(|| $page().into_any(),)* $($(|| $nested().into_any(),)+)?]
        })+

        #[component(transparent)]
        fn AreaRoutes() -> impl leptos_router::MatchNestedRoutes + Clone {
            let mut routes = Vec::new();
            $(
                let _first = routes.len();
                $(routes.push(NestedRoute::new(path!($path), view_of(Area::$area, routes.len() - _first)).into_any_nested_route());)*
            )+
            StaticVec::from(routes).into_any_nested_route()
        }
    };
}

areas! {
    AroundRun, around_run, styled as "quiz" {} [quiz::BookTicks, quiz::EndScreen]
    QuizExtras, quiz_extras, styled as "quiz" {
        "/boards/:series/:mode" => scores::BoardPage,
        "/replay/:id" => scores::ReplayPage,
        "/map/:series" => quiz::MapPage,
        "/quiz/:series/read" => quiz::NoSpoilers,
        "/daily/:series" => rounds::DailyPage,
        "/daily/:series/:day" => rounds::DailyPage,
        "/daily/:series/:day/play" => rounds::DailyPlay,
        "/c/:id" => rounds::ChallengePage,
        "/c/:id/play" => rounds::ChallengePlay,
        "/mix" => quiz::MixPage,
    }
    OwnBooks, own_series, styled as "quiz" {
        "/own" => own_books::OwnBooksPage,
    } [own_books::Dropped]
    Rooms, rooms, styled as "quiz" {
        "/quiz/:series/room" => quiz::rooms::MakePage,
        "/host/:code" => quiz::rooms::HostPage,
        "/join" => quiz::rooms::CodePage,
        "/join/:code" => quiz::rooms::PlayerPage,
    }
    GuessIt, guess_it, styled as "guess-it" {
        "/guess-it" => guess_it::Home,
        "/guess-it/sets/:id" => guess_it::HostedSet,
        "/guess-it/mine/:id" => guess_it::OwnSet,
        "/guess-it/mine/:id/edit" => guess_it::EditorPage,
        "/guess-it/new" => guess_it::EditorPage,
        "/guess-it/link" => guess_it::LinkedSet,
        "/guess-it/own/:kind" => guess_it::OwnItem,
        "/guess-it/books/:series/:kind" => guess_it::FromBooks,
    }
    Study, study, styled as "study" {
        "/study" => study::Draw,
        "/study/edit" => study::Edit,
        "/study/add" => study::AddSharedBook,
    }
    Homework, homework, styled as "homework" {
        "/homework" => homework::SetHomework,
        "/homework/do/:id" => homework::DoHomework,
        "/homework/results" => homework::Results,
    }
    Site, site, styled as "site" {
        "/info" => pages::Manual,
        "/info/:topic" => pages::Manual,
        "/transfer" => transfer::TransferPage,
        "/check" => pages::LibraryCheck,
    }
}

// Where the views in square brackets stand among their area's pages.
const BOOK_TICKS: usize = 0;
const END_SCREEN: usize = 1;
pub(crate) const DROPPED_BOOKS: usize = 1;

/// Gives all these routes one view type, so that the router's generic code is in the WASM only once.
fn view_of(area: Area, index: usize) -> impl Fn() -> AnyView + Clone + Send + 'static {
    move || page_of(area, index)
}

#[component]
pub fn App(areas: Areas) -> impl IntoView {
    provide_meta_context();
    provide_context(areas);
    provide_context(Books::default());
    ui::provide_hydration_signal();
    ui::guard_double_taps();
    ui::explain_empty_app();
    sign_in::follow();
    scores::send_waiting_scores();
    browser::offline::prepare();
    view! {
        <Router base=urls::base_path()>
            <Routes fallback=pages::NotFound>
                // The way to a first passage is in no area: every player downloads it.
                <Route path=path!("/") view=|| scoped("quiz", None, quiz::SeriesPicker()) />
                // Before the series' routes, or `:mode` would take an area's address.
                <AreaRoutes />
                <ParentRoute path=path!("/quiz/:series") view=|| scoped("quiz", None, quiz::SeriesScope())>
                    <Route path=path!("") view=quiz::ModePicker />
                    <Route path=path!("books") view=view_of(Area::AroundRun, BOOK_TICKS) />
                    <Route path=path!(":mode") view=quiz::Play />
                    <Route path=path!(":mode/end") view=view_of(Area::AroundRun, END_SCREEN) />
                </ParentRoute>
            </Routes>
        </Router>
    }
}
