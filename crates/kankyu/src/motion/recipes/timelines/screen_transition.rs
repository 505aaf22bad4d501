use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::parts::{Again, Amount, Behaviour, Script, Value};
use crate::motion::timeline::{Prop, Property};

const SCENE: (&str, Prop) = ("scene", Prop::Panel);
const CURTAIN: (&str, Prop) = ("curtain", Prop::Screen);

define! {
    /// A curtain over a change of scene. Cover the old one, change it once it is covered, and reveal.
    ScreenTransition = "screen-transition";
    sliders as Amount {
        /// Seconds to cover the old scene.
        cover_time: Seconds = 0.35 in 0.05..=1.5;
        /// Seconds before it uncovers the new one.
        hold_time: Seconds = 0.1 in 0.0..=1.5;
        /// Seconds to uncover it.
        reveal_time: Seconds = 0.45 in 0.05..=1.5;
        /// How much the scene grows as it is covered.
        zoom: Share = 0.1 in 0.0..=0.5;
    }
    tracks as Curve {
        enter: Easing = "quad-in", cover_time;
        leave: Easing = "cubic-out", reveal_time;
    }
}

pub fn behaviour(recipe: &Recipe) -> Behaviour {
    let it = ScreenTransition::new(recipe);
    let scale =
        Value::new("scale", SCENE, Property::Scale).about("The scene's size, where 1 is its own.");
    let coverage = Value::new("coverage", CURTAIN, Property::Opacity)
        .about("From 0 to 1: the curtain's opacity, or how far a wipe has come.");
    let zoomed = Amount::from(1.0) + it.zoom;
    let cover = [
        scale.ease(&it.enter, it.cover_time).from(1.0).to(zoomed),
        coverage.ease(&it.enter, it.cover_time).from(0.0),
    ];
    let leave = |value: &Value| value.ease(&it.leave, it.reveal_time).at(it.hold_time);
    let reveal = [leave(&scale), leave(&coverage).to(0.0)];
    let end = it.hold_time + it.reveal_time;
    Behaviour::Timeline(
        Script::new([scale, coverage])
            .sequence("cover", Again::Ignored, cover)
            .event("covered", "the old scene was covered", it.cover_time)
            .sequence("reveal", Again::Ignored, reveal)
            .event("revealed", "the new scene was uncovered", end),
    )
}
