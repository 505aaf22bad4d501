use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::parts::{Again, Amount, Behaviour, Script, Value};
use crate::motion::timeline::{Prop, Property};

const BUTTON: (&str, Prop) = ("button", Prop::Button);

define! {
    /// A button that gives under a press, then springs back.
    ButtonPunch = "button-punch";
    sliders as Amount {
        /// How much it swells.
        strength: Share = 0.16 in 0.0..=0.6;
        /// Seconds that it wobbles.
        duration: Seconds = 0.4 in 0.1..=1.5;
        /// How much it shrinks first.
        dip: Share = 0.08 in 0.0..=0.4;
        /// Seconds that the dip takes.
        dip_time: Seconds = 0.08 in 0.02..=0.3;
    }
    tracks as Curve {
        wobble: Offset = "punch(swings=3, decay=4)", duration;
        give: Offset = "arc", dip_time;
    }
}

pub fn behaviour(recipe: &Recipe) -> Behaviour {
    let it = ButtonPunch::new(recipe);
    let scale = Value::new("scale", BUTTON, Property::Scale)
        .about("The button's size, where 1 is its own.");
    let press = [
        scale.offset(&it.give, it.dip_time, -it.dip),
        (scale.offset(&it.wobble, it.duration, it.strength)).at(it.dip_time),
    ];
    let again = Again::IgnoredFor(it.dip_time);
    Behaviour::Timeline(Script::new([scale]).sequence("press", again, press))
}
