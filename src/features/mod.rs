//! All that the first download leaves out. The shell reaches it only through [`Features`], so a
//! release build can split it off.

mod compare;
pub mod engines;
mod exports;
mod fitting;
mod follow;
mod formula;
mod gallery;
mod keys;
mod matching;
pub mod paste;
mod picker;
pub mod recipes;
pub mod search;
mod sets;
pub mod timeline;
mod workbench;

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use crate::context::Features;
use crate::state::choices::View;
use crate::state::code::CodeRequest;
use crate::state::page::Page;

fn view(view: View) -> AnyView {
    match view {
        View::Curves => ().into_any(),
        View::Workbench => view! { <workbench::Workbench /> }.into_any(),
        View::Compare => view! { <compare::CompareView /> }.into_any(),
        View::Timeline => view! { <timeline::TimelineView /> }.into_any(),
        View::Follow => view! { <follow::FollowView /> }.into_any(),
        View::Recipes => view! { <gallery::Gallery /> }.into_any(),
        View::Recipe => view! { <recipes::RecipeView /> }.into_any(),
        View::Set => view! { <sets::SetView /> }.into_any(),
        View::Match => view! { <matching::MatchView /> }.into_any(),
    }
}

pub static FEATURES: Features = Features {
    view,
    engine_list: || view! { <engines::EngineList /> }.into_any(),
    formula_notes: || view! { <formula::FormulaNotes /> }.into_any(),
    gallery_card: gallery::card,
    table_chooser: |found, index| {
        view! { <paste::table_chooser::TableChooser found index /> }.into_any()
    },
    find: search::find,
    is_set_file: kankyu::input::is_set_file,
    open_files: Page::open_files,
    send_to_timeline: Page::send_to_timeline,
    code: CodeRequest::code,
    ease_library: kankyu_snippets::ease_library,
};

/// `site/src/program.rs` moves all that only this function leads to into a file of its own.
#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(features, fallible)]
pub fn load() -> Result<&'static Features, SplitLoaderError> {
    Ok(&FEATURES)
}

/// A development build is not split.
#[cfg(debug_assertions)]
pub async fn load() -> Result<&'static Features, SplitLoaderError> {
    Ok(&FEATURES)
}
