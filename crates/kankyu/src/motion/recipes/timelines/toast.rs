use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::parts::{Again, Amount, Behaviour, Script, Value};
use crate::motion::timeline::{Prop, Property};

const TOAST: (&str, Prop) = ("toast", Prop::Panel);

define! {
    /// A message that glides up into view, and drops away.
    Toast = "toast";
    sliders as Amount {
        /// Pixels that it rises.
        distance: Pixels = 48.0 in 0.0..=160.0;
        /// Seconds to come in.
        show_time: Seconds = 0.4 in 0.05..=1.5;
        /// Seconds to leave.
        hide_time: Seconds = 0.2 in 0.05..=1.0;
    }
    tracks as Curve {
        enter: Easing = "quart-out", show_time;
        leave: Easing = "quad-in", hide_time;
    }
}

pub fn behaviour(recipe: &Recipe) -> Behaviour {
    let it = Toast::new(recipe);
    let rise = Value::new("rise", TOAST, Property::Y).about("Pixels above its hidden place.");
    let opacity = Value::new("opacity", TOAST, Property::Opacity).about("From 0 to 1.");
    let show = [
        rise.ease(&it.enter, it.show_time).from(0.0).to(it.distance),
        opacity.ease(&it.enter, it.show_time).from(0.0),
    ];
    let hide = [&rise, &opacity].map(|value| value.ease(&it.leave, it.hide_time).to(0.0));
    Behaviour::Timeline(
        Script::new([rise, opacity])
            .sequence("show", Again::Ignored, show)
            .sequence("hide", Again::Ignored, hide),
    )
}
