use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::parts::{Again, Amount, Behaviour, Script, Value};
use crate::motion::timeline::{Prop, Property};

const SCRIM: (&str, Prop) = ("scrim", Prop::Screen);
const SHEET: (&str, Prop) = ("sheet", Prop::Panel);

/// Where the sheet is in a timeline: below the stage, and on its lower edge.
const CLOSED: f64 = -240.0;
const OPEN: f64 = -40.0;

define! {
    /// A sheet that slides in from an edge, over a scrim that dims the rest.
    Drawer = "drawer";
    sliders as Amount {
        /// Seconds to open.
        open_time: Seconds = 0.45 in 0.05..=1.5;
        /// Seconds to close.
        close_time: Seconds = 0.25 in 0.05..=1.0;
        /// How dark the scrim gets.
        dim: Share = 0.5 in 0.0..=1.0;
    }
    tracks as Curve {
        enter: Easing = "cubic-bezier(0.32, 0.72, 0, 1)", open_time;
        fade_in: Easing = "quad-out", open_time;
        leave: Easing = "quad-in", close_time;
    }
}

pub fn behaviour(recipe: &Recipe) -> Behaviour {
    let it = Drawer::new(recipe);
    let scrim =
        Value::new("scrim", SCRIM, Property::Opacity).about("The scrim's opacity, from 0 to 1.");
    let progress = Value::new("progress", SHEET, Property::Y)
        .between(CLOSED, OPEN)
        .about("The share of the sheet that shows: 0 when closed, and 1 when open.");
    let open = [
        scrim.ease(&it.fade_in, it.open_time).from(0.0).to(it.dim),
        progress.ease(&it.enter, it.open_time).from(0.0),
    ];
    let close = [&scrim, &progress].map(|value| value.ease(&it.leave, it.close_time).to(0.0));
    Behaviour::Timeline(
        Script::new([scrim, progress])
            .sequence("open", Again::Ignored, open)
            .event("opened", "it finished opening", it.open_time)
            .sequence("close", Again::Ignored, close)
            .event("closed", "it finished closing", it.close_time),
    )
}
