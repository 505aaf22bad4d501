//! Follows the screen and the chosen theme.

use leptos::prelude::*;
use leptos_use_device_pixel_ratio::use_device_pixel_ratio;
use leptos_use_media_query::use_media_query;

use crate::browser::root;
use crate::context::{use_display, use_store};
use crate::draw::ink::Ink;
use crate::reactive::derived;
use crate::state::choices::{Choice, Theme};

pub fn connect() {
    let (store, display) = (use_store(), use_display());
    let pixel_ratio = use_device_pixel_ratio();
    Effect::new(move || display.pixel_ratio.set(pixel_ratio.get()));

    let is_touch = use_media_query("(pointer: coarse)");
    Effect::new(move || display.is_touch.set(is_touch.get()));

    let prefers_dark = use_media_query("(prefers-color-scheme: dark)");
    let theme = derived(move || match store.stored.read().theme() {
        Theme::System if prefers_dark.get() => Theme::Dark,
        Theme::System => Theme::Light,
        chosen => chosen,
    });
    Effect::new(move || {
        root::set_attribute("data-theme", Some(theme.get().word()));
        let colours = Ink::NAMES
            .iter()
            .map(|name| root::colour(name).unwrap_or_default().into());
        display.palette.set(colours.collect());
    });
    Effect::new(move || root::set_attribute("data-painted", display.painted.get().then_some("")));
}
