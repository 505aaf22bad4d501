//! The Kankyu page. `docs/architecture.md` says what each module is for, and which may import which.
// Only a build whose RUSTFLAGS leave out `erase_components` needs this.
#![recursion_limit = "256"]

mod browser;
mod components;
mod context;
mod directory;
mod draw;
mod features;
mod figures;
mod locale;
#[cfg(not(target_arch = "wasm32"))]
mod pages;
mod prerender;
mod reactive;
mod shell;
mod state;
mod sync;

use leptos::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use pages::{StaticPage, directory_style, front_page_head, static_pages};
pub use prerender::{FirstScreen, StockInspector, first_screen, loader_messages, stock_inspectors};

/// The whole page.
#[component]
fn App() -> impl IntoView {
    context::provide(|| Box::pin(async { features::load().await.ok() }));
    // Effects run only in the browser, and only once the first screen has been taken over, so the
    // link and the stored settings cannot make it differ from the HTML.
    Effect::new(|| untrack(sync::connect));
    view! { <shell::Shell /> }
}

/// Takes over the first screen's HTML.
#[cfg(target_arch = "wasm32")]
pub fn start() {
    use wasm_bindgen::JsCast;

    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        browser::root::announce("crashed");
    }));
    browser::root::announce("starting");
    let root = document()
        .get_element_by_id("app")
        .expect("index.html has it");
    leptos::mount::hydrate_from(root.unchecked_into(), App).forget();
}
