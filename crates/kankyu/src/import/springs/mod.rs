//! The readers of springs, each in a file of its library's name.

pub(crate) mod anime;
mod compose;
mod core_animation;
mod fields;
mod flutter;
mod loose;
pub(crate) mod motion;
mod react_native;
mod react_spring;
mod reanimated;
mod search;
pub(crate) mod swiftui;

use super::{Dialect, Found, Source};

/// Claims each spring in some pasted text.
pub(crate) fn read(source: &Source, found: &mut Found) {
    let readers: [(&str, Dialect); 9] = [
        (
            "spring Spring inter smooth snappy bouncy usingSpring dampingRatio",
            swiftui::read,
        ),
        (
            "CASpringAnimation UISpringTimingParameters",
            core_animation::read,
        ),
        (
            "spring Spring FloatSpringSpec setDampingRatio setStiffness animate",
            compose::read,
        ),
        ("SpringDescription", flutter::read),
        ("config spring useSpring", react_spring::read),
        ("Animated", react_native::read),
        ("type Type spring useSpring", motion::read),
        ("withSpring springify", reanimated::read),
        (
            "stiffness damping tension response bounce visualDuration Stiffness Damping",
            loose::read,
        ),
    ];
    for (stems, read) in readers {
        if source.has(stems) {
            found.ask(source, &|found| read(source, found));
        }
    }
}
