use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::parts::{Again, Amount, Behaviour, Script, Value};
use crate::motion::timeline::{Prop, Property};

const DIALOG: (&str, Prop) = ("dialog", Prop::Panel);

define! {
    /// A dialog that pops open, and gets out of the way faster.
    DialogPop = "dialog-pop";
    sliders as Amount {
        /// Seconds to open.
        open_time: Seconds = 0.3 in 0.05..=1.5;
        /// Seconds to close.
        close_time: Seconds = 0.16 in 0.05..=1.0;
        /// The size that it grows from.
        closed_scale: Share = 0.6 in 0.0..=1.0;
    }
    tracks as Curve {
        grow: Easing = "back-out", open_time;
        fade_in: Easing = "quart-out", open_time;
        leave: Easing = "quad-in", close_time;
    }
}

pub fn behaviour(recipe: &Recipe) -> Behaviour {
    let it = DialogPop::new(recipe);
    let scale = Value::new("scale", DIALOG, Property::Scale)
        .about("The dialog's size, where 1 is its own.");
    let opacity = Value::new("opacity", DIALOG, Property::Opacity).about("From 0 to 1.");
    let open = [
        scale.ease(&it.grow, it.open_time).from(it.closed_scale),
        opacity.ease(&it.fade_in, it.open_time).from(0.0),
    ];
    let close = [
        scale.ease(&it.leave, it.close_time).to(it.closed_scale),
        opacity.ease(&it.leave, it.close_time).to(0.0),
    ];
    Behaviour::Timeline(
        Script::new([scale, opacity])
            .sequence("open", Again::Ignored, open)
            .sequence("close", Again::Ignored, close),
    )
}
