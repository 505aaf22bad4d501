use crate::curve::Curve;
use crate::motion::recipes::definition::define;
use crate::motion::recipes::parts::{Again, Amount, Behaviour, Script, Value};
use crate::motion::timeline::{Prop, Property};

const COIN: (&str, Prop) = ("coin", Prop::Bird);
const SCORE: (&str, Prop) = ("score", Prop::Number);

/// The pixels from the coin to the score, in a timeline.
const DISTANCE: f64 = 160.0;

define! {
    /// A coin that is tossed up, rushes to the score and bumps it.
    CoinToScore = "coin-to-score";
    sliders as Amount {
        /// Seconds to reach the score.
        flight_time: Seconds = 0.65 in 0.2..=2.0;
        /// Pixels that it arcs above a straight path.
        height: Pixels = 44.0 in 0.0..=120.0;
        /// How much the coin grows on the way.
        swell: Share = 0.35 in 0.0..=1.0;
        /// How much the score swells.
        bump: Share = 0.4 in 0.0..=1.0;
        /// Seconds that the score wobbles.
        bump_time: Seconds = 0.35 in 0.1..=1.0;
    }
    tracks as Curve {
        travel: Easing = "cubic-in", flight_time;
        toss: Offset = "arc", flight_time;
        wobble: Offset = "punch(swings=3, decay=4)", bump_time;
    }
}

pub fn behaviour(recipe: &Recipe) -> Behaviour {
    let it = CoinToScore::new(recipe);
    let progress = Value::new("progress", COIN, Property::X)
        .between(0.0, DISTANCE)
        .about("0 where it was picked up, and 1 at the score.");
    let lift = Value::new("lift", COIN, Property::Y).about("Pixels above the straight path.");
    let scale = Value::new("scale", COIN, Property::Scale)
        .about("The coin's size. It is 0 once the score has taken it in.");
    let score_scale = Value::new("score_scale", SCORE, Property::Scale)
        .about("The score's size, where 1 is its own.");
    let shrink = scale.ease(&Curve::default(), it.bump_time * 0.25);
    let clips = [
        progress.ease(&it.travel, it.flight_time).from(0.0),
        lift.offset(&it.toss, it.flight_time, it.height),
        scale.offset(&it.toss, it.flight_time, it.swell),
        shrink.at(it.flight_time).from(1.0).to(0.0),
        (score_scale.offset(&it.wobble, it.bump_time, it.bump)).at(it.flight_time),
    ];
    Behaviour::Timeline(
        Script::new([progress, lift, scale, score_scale])
            .sequence("start", Again::Restarts, clips)
            .event("arrived", "it arrived", it.flight_time),
    )
}
