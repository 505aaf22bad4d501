//! Godot's `Curve` and `Animation`, from Godot 3 and 4.

mod animation;
mod curve;
mod playback;
mod resource;

pub(super) use curve::read;
use resource::Resource;

use super::listing::Listing;

const TITLE: &str = "Godot";

/// Says whether `text` is a resource, a scene or a piece of one.
pub(super) fn list(text: &str, listing: &mut Listing) -> bool {
    let is_file = text.trim_start().starts_with("[gd_");
    let has = |a: &str, b: &str| text.contains(a) && text.contains(b);
    if !(is_file || has("_data", "Vector2") || has("tracks/", "/keys")) {
        return false;
    }
    let resource = Resource::parse(text);
    for section in &resource.sections {
        if !listing.is_full() {
            curve::list(&resource, section, listing);
            animation::list(&resource, section, listing);
        }
    }
    is_file || listing.has_any()
}
