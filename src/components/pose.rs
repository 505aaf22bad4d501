//! What a curve's value does to a sprite.

use kankyu::Curve;

use crate::draw::sprite::Sprite;
use crate::state::choices::Property;

/// The sprite with `property` eased to `value`. Moving it is the caller's affair.
pub fn eased(mut sprite: Sprite, property: Property, value: f64) -> Sprite {
    match property {
        Property::Move => {}
        Property::Scale => sprite.height *= 0.3 + 0.95 * value,
        Property::Rotate => sprite.turns = value,
        Property::Fade => sprite.opacity *= value,
    }
    sprite
}

/// The same for an offset, whose `amount` is its value times its strength.
pub fn offset(mut sprite: Sprite, property: Property, amount: f64) -> Sprite {
    match property {
        Property::Move => {}
        Property::Scale => sprite.height *= 1.0 + amount,
        Property::Rotate => sprite.turns = amount / 360.0,
        Property::Fade => sprite.opacity *= 1.0 + amount,
    }
    sprite
}

/// The sprite of a card or a lane. Unless it moves, it stands in the middle.
pub fn in_lane(mut sprite: Sprite, curve: &Curve, property: Property, value: f64) -> Sprite {
    if property != Property::Move {
        sprite.place.0 = 0.5;
    }
    if curve.is_offset() {
        offset(
            sprite,
            property,
            value * property.in_code().usual_strength(),
        )
    } else {
        eased(sprite, property, value)
    }
}
