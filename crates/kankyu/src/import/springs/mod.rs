//! The readers of springs, each in a file of its library's name.

pub(crate) mod anime;
mod compose;
mod core_animation;
mod fields;
mod flutter;
mod loose;
mod motion;
mod react_native;
mod react_spring;
mod reanimated;
mod search;
mod swiftui;

use super::{Found, Source};

/// Claims each spring in some pasted text.
pub(crate) fn read(source: &Source, found: &mut Found) {
    let readers = [
        swiftui::read,
        core_animation::read,
        compose::read,
        flutter::read,
        react_spring::read,
        react_native::read,
        motion::read,
        reanimated::read,
        loose::read,
    ];
    for read in readers {
        read(source, found);
    }
}
