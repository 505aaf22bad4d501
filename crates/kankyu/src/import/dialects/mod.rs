//! The dialects that belong to no engine, spring or artist's tool.

mod android;
mod animators;
mod anime;
mod apple;
mod bezier;
mod cocos_creator;
mod css;
mod directions;
mod follow;
mod named;
mod react_native;
pub(super) mod snippet;
mod tailwind;
mod tween_js;
mod web_animations;

use super::Dialect;

pub(super) use named::read as by_name;

pub(super) const ALL: &[Dialect] = &[
    css::read,
    tailwind::read,
    web_animations::read,
    react_native::read,
    anime::read,
    tween_js::read,
    cocos_creator::read,
    android::read,
    apple::read,
    follow::read,
    bezier::read,
];
