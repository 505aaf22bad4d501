//! The front page's links to the static pages. They are only in the HTML: the wasm keeps what it
//! finds there, to show it again when the user comes back to the grid.

use leptos::prelude::*;

#[component]
pub fn Directory() -> impl IntoView {
    view! { <footer id="directory" inner_html=links()></footer> }
}

/// The first call comes while the first screen is being taken over.
#[cfg(target_arch = "wasm32")]
fn links() -> &'static str {
    static FOUND: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    FOUND.get_or_init(|| {
        let footer = document().get_element_by_id("directory");
        footer.map(|footer| footer.inner_html()).unwrap_or_default()
    })
}

#[cfg(not(target_arch = "wasm32"))]
fn links() -> String {
    crate::pages::directory()
}
