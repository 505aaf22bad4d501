use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::parts::{Amount, Behaviour, Script, Value};
use crate::motion::timeline::{Prop, Property};

const SPRITE: (&str, Prop) = ("sprite", Prop::Bird);
const SHADOW: (&str, Prop) = ("shadow", Prop::Button);

define! {
    /// A gentle rise and fall that never ends.
    IdleBob = "idle-bob";
    sliders as Amount {
        /// Pixels from bottom to top.
        height: Pixels = 12.0 in 0.0..=48.0;
        /// Seconds to go up and down again.
        period: Seconds = 1.8 in 0.3..=5.0;
        /// How much its shadow shrinks at the top.
        shrink: Share = 0.3 in 0.0..=0.9;
    }
    tracks as Curve {
        sway: Easing = "sine-in-out", period / 2.0;
    }
}

pub fn behaviour(recipe: &Recipe) -> Behaviour {
    let it = IdleBob::new(recipe);
    let lift = Value::new("lift", SPRITE, Property::Y).about("Pixels above its lowest point.");
    let shadow = Value::new("shadow", SHADOW, Property::Scale).about("The scale of its shadow.");
    let (half, shrunk) = (it.period * 0.5, Amount::from(1.0) - it.shrink);
    let clips = [
        lift.ease(&it.sway, half).from(0.0).to(it.height),
        shadow.ease(&it.sway, half).from(1.0).to(shrunk),
    ];
    Behaviour::Timeline(Script::new([lift, shadow]).yoyo(clips))
}
