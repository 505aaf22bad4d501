use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// The text of one of the site's files, or `None` if it cannot be had.
pub async fn text(address: &str) -> Option<String> {
    let response: Response = JsFuture::from(window().fetch_with_str(address))
        .await
        .ok()?
        .unchecked_into();
    let reading = response.ok().then(|| response.text())?.ok()?;
    JsFuture::from(reading).await.ok()?.as_string()
}
