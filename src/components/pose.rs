//! What a curve's value does to a sprite.

use kankyu::{Curve, Effect, Property};

use crate::draw::sprite::Sprite;

/// Larger scales are shown in proportion, so that the sprite stays on its stage.
const MAX_SCALE: f64 = 2.0;

/// The sprite where `curve` gives `share`. Moving it is the caller's affair.
pub fn posed(mut sprite: Sprite, curve: &Curve, effect: &Effect, share: f64) -> Sprite {
    let value = effect.value(curve, share);
    // A curve that states no values is shown over a range that is easy to see.
    let is_stated = curve.is_offset() || effect.has_range(curve);
    match effect.property {
        Property::Move => {}
        Property::Scale if is_stated => {
            let (from, to) = effect.range(curve);
            sprite.height *= value / (from.abs().max(to.abs()) / MAX_SCALE).max(1.0);
        }
        Property::Scale => sprite.height *= 0.3 + 0.95 * share,
        Property::Rotate if is_stated => sprite.turns = value / 360.0,
        Property::Rotate => sprite.turns = share,
        Property::Fade => sprite.opacity *= value,
    }
    sprite
}

/// The sprite of a card, a lane or a row. Unless it moves, it stands in the middle.
pub fn in_lane(mut sprite: Sprite, curve: &Curve, effect: &Effect, share: f64) -> Sprite {
    if effect.property != Property::Move {
        sprite.place.0 = 0.5;
    }
    posed(sprite, curve, effect, share)
}
