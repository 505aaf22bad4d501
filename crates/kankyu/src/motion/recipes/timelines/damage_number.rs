use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::parts::{Again, Amount, Behaviour, Script, Value};
use crate::motion::timeline::{Prop, Property};

const NUMBER: (&str, Prop) = ("number", Prop::Number);

define! {
    /// A number that pops out, floats up and fades.
    DamageNumber = "damage-number";
    sliders as Amount {
        /// Pixels that it rises.
        height: Pixels = 44.0 in 0.0..=120.0;
        /// Seconds to reach its size.
        pop_time: Seconds = 0.22 in 0.05..=0.6;
        /// Seconds before it fades.
        hold_time: Seconds = 0.5 in 0.0..=1.5;
        /// Seconds to fade.
        fade_time: Seconds = 0.3 in 0.05..=1.0;
    }
    tracks as Curve {
        grow: Easing = "back-out(overshoot=4)", pop_time;
        climb: Easing = "cubic-out", hold_time + fade_time;
        fade_out: Easing = "quad-in", fade_time;
    }
}

pub fn behaviour(recipe: &Recipe) -> Behaviour {
    let it = DamageNumber::new(recipe);
    let rise = Value::new("rise", NUMBER, Property::Y).about("Pixels above where it began.");
    let scale = Value::new("scale", NUMBER, Property::Scale).about("Its size, where 1 is its own.");
    let opacity = Value::new("opacity", NUMBER, Property::Opacity).about("From 0 to 1.");
    let climb = rise.ease(&it.climb, it.hold_time + it.fade_time);
    let fade = opacity.ease(&it.fade_out, it.fade_time).at(it.hold_time);
    let clips = [
        climb.from(0.0).to(it.height),
        scale.ease(&it.grow, it.pop_time).from(0.0),
        fade.from(1.0).to(0.0),
    ];
    let script = Script::new([rise, scale, opacity]);
    Behaviour::Timeline(script.sequence("start", Again::Restarts, clips))
}
