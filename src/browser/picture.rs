//! Pictures from the user's own files. Nothing here leaves the page.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

/// The file as a canvas whose longer side is `side`, or `None` if it is no image.
pub async fn decode(file: &File, side: f64) -> Option<HtmlCanvasElement> {
    let (image, address) = (
        HtmlImageElement::new().ok()?,
        Url::create_object_url_with_blob(file).ok()?,
    );
    image.set_src(&address);
    let decoded = wasm_bindgen_futures::JsFuture::from(image.decode()).await;
    let picture = decoded.ok().and_then(|_| scaled(&image, side));
    let _ = Url::revoke_object_url(&address);
    picture
}

fn scaled(image: &HtmlImageElement, side: f64) -> Option<HtmlCanvasElement> {
    let size = [image.natural_width(), image.natural_height()].map(|n| f64::from(n.max(1)));
    let scale = side / size[0].max(size[1]);
    let [width, height] = size.map(|n| (n * scale).ceil());
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    // Pixel art is enlarged with hard edges.
    context.set_image_smoothing_enabled(scale < 1.0);
    context
        .draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)
        .ok()?;
    Some(canvas)
}
