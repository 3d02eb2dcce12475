//! The leaf: the panel, drawn like a page of a book, that shows a question's text.

use leptos::{html, prelude::*};

use super::game::Game;
use crate::{
    browser,
    ui::{Failure, Loading},
    words::t,
};

/// Its children are the text, and are made anew for each question.
#[component]
pub fn Leaf(
    game: Game,
    /// For a question that keeps the focus in a field.
    #[prop(optional)]
    leaves_focus: bool,
    /// Controls that follow the text.
    #[prop(optional, into)]
    below: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let number = Memo::new(move |_| game.view.with(|view| view.question.is_some().then_some(view.number)));
    move || match (number.get(), game.failure.get()) {
        (Some(_), _) => {
            let leaf = NodeRef::<html::Section>::new();
            if !leaves_focus {
                // With the focus on the passage, a screen reader reads it and Page Down scrolls it.
                leaf.on_load(|leaf| browser::focus(&leaf));
            }
            let language = game.language();
            view! {
                <section class="leaf" aria-label=t!("play-passage") tabindex="0" node_ref=leaf>
                    <div class="ornament"></div>
                    <blockquote class="passage-text" data-testid="passage" lang=language.tag() dir=language.direction()>
                        {children()}
                    </blockquote>
                    {below.run()}
                    <div class="leaf-end"></div>
                    <p class="more-below" aria-hidden="true">
                        <span>{t!("play-more-below")}</span>
                    </p>
                </section>
            }
            .into_any()
        }
        (None, None) if game.count_in.get() > 0 => view! {
            <div class="leaf count-in">
                <p class="eyebrow">{t!("play-get-ready")}</p>
                <p class="count-in-number" role="status" data-testid="count-in">{game.count_in.get()}</p>
            </div>
        }
        .into_any(),
        (None, None) => view! { <div class="leaf"><Loading text=t!("loading-book") /></div> }.into_any(),
        (None, Some(cause)) => {
            view! { <div class="leaf"><Failure message=t!("play-no-text", cause) retry=game.retry /></div> }.into_any()
        }
    }
}
