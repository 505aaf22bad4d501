//! Plays the engines' timelines and their CSS beside the core's player.

mod css;
mod engines;

use kankyu::recipes::Recipe;
use kankyu::timeline::{Player, Property, Timeline};

/// Between them they have each kind of clip, track, object and loop.
const TIMELINES: &[&str] = &[
    // What an engine tweens itself, with a jump, a gap and markers at both ends.
    "timeline(card.scale-x~quad-in~0.15~from=1~to=0|card.scale-x~back-out~0.25~once~0.15~to=1
    |card.y~quad-out~0.2~from=-20~to=40|card.y~sine-in-out~0.2~once~0.3~from=60~to=10
    |card.opacity~linear~0.3~once~0.1~from=0.2~to=1|marker=begun~0|marker=turned~0.15|marker=done~0.7)",
    // Overlaps, of which one is within another, and clips that loop.
    "timeline(card.x~quad-out~0.6~from=10~to=100|card.x~quad-in~0.1~once~0.2~to=-30
    |card.rotation~quad-out~0.1~yoyo~times=3~to=400|card.scale~quad-in~0.12~mirror~times=2~to=2
    |card.opacity~back-out~0.4~from=0~to=1|card.glow~quad-in~0.1~repeat~times=4~from=2~to=5
    |card.glow~steps(3, jump-start)~0.2~once~0.25~to=9)~once~0.13",
    // Offsets on top of moves and of each other, and both kinds of scale.
    "timeline(hero.y~quad-out~0.5~to=50|hero.y~arc~0.3~strength=40|hero.y~shake~0.3~once~0.1~strength=6
    |hero.scale~punch~0.4~strength=0.3|hero.scale-x~quad-out~0.3~to=1.5|hero.x~arc~0.2~from=7~strength=9
    |hero.heat~arc~0.4~strength=3|hero.heat~linear~0.2~from=1~to=2|hero.opacity~arc~0.3~strength=-2)",
    // Colours: three of them, an overshoot and a flash.
    "timeline(card.colour~quad-out~0.2~from=#2244ff~to=#ff8800|card.colour~back-out~0.2~once~0.25~to=#116633
    |text.colour~arc~0.3~to=#ff0000|text.x~cubic-bezier(0.2, 0.9, 0.1, 1)~0.3~to=20)",
    // Copies.
    "timeline(object=card~card~count=3~stagger=0.08|card.x~cubic-out~0.3~from=-50~to=20~spread=40
    |card.y~arc~0.3~strength=30~spread=-5|card.opacity~quad-out~0.2~from=0~to=1
    |panel.scale~quad-out~0.2~once~0.1~from=0.5~to=1|marker=dealt~0.3)",
    // Sequences: one lacks a track, and one has an offset.
    "timeline(sequence=open|sequence=close|sequence=nudge|panel.scale~back-out~0.3~from=0.6~to=1
    |panel.x~quad-out~0.3~once~0.05~from=-80~to=0|panel.colour~quad-out~0.3~from=#000000~to=#44aaff
    |panel.scale~quad-in~0.2~to=0.5~sequence=close|panel.x~quad-in~0.2~from=5~to=80~sequence=close
    |panel.rotation~punch~0.4~strength=20~sequence=nudge|marker=shut~0.2~sequence=close)",
    "timeline(sequence=open|sequence=close|object=item~text~count=3~stagger=0.05
    |item.x~cubic-out~0.3~from=40~to=0|item.y~back-out~0.2~from=9~to=0~spread=3|item.opacity~quad-out~0.3~from=0~to=1
    |item.x~quad-in~0.2~to=40~sequence=close|item.y~quad-in~0.1~to=9~sequence=close|item.opacity~linear~0.2~to=0~sequence=close)",
    "timeline(sequence=left|sequence=up|sequence=right|bird.x~quad-out~0.4~to=-50|bird.rotation~spring~0.3~to=-20
    |bird.x~quad-in~0.3~to=10~sequence=up|bird.rotation~linear~0.3~to=5~sequence=up
    |bird.x~back-out~0.3~to=50~sequence=right|bird.rotation~linear~0.2~once~0.1~to=20~sequence=right)",
    // Loops.
    "timeline(bird.x~quad-out~0.3~once~0.2~from=5~to=60|bird.y~arc~0.4~strength=20
    |bird.scale~steps(2, jump-start)~0.2~once~0.1~to=2|bird.opacity~quad-in~0.9~to=0)~repeat",
    "timeline(object=dot~bird~count=3~stagger=0.1|dot.x~quad-out~0.3~to=60|marker=begun~0|marker=tick~0.2|marker=done~0.9)~repeat",
    "timeline(object=dot~bird~count=3~stagger=0.15|dot.y~arc~0.6~strength=20)~repeat~0.21",
    "timeline(bird.x~quad-out~0.2~once~0.1~to=60|bird.x~spring~0.3~once~0.5~from=80~to=0|bird.y~sine-in-out~0.8~to=12
    |bird.scale~steps(3, jump-start)~0.5~to=2)~yoyo",
    "timeline(bird.x~quad-in~0.7~to=60|bird.rotation~punch~0.4|bird.scale~pulse~0.3)~yoyo~0.17",
    "timeline(object=dot~bird~count=2~stagger=0.2|dot.x~back-out~0.3~to=60|dot.y~arc~0.2~once~0.1
    |marker=begun~0|marker=tick~0.2|marker=done~0.6)~yoyo",
    // Names that are no identifiers.
    "timeline(class.x~linear~0.3~to=9|カード.y~linear~0.3~to=9|カード.高さ~arc~0.3|カード.幅~linear~0.2|2nd.show~linear~0.2
    |sequence.node~linear~0.2|it.home~arc~0.2|Éa */.scale~linear~0.2~to=2|ea.x~linear~0.2~to=4|ea node.x~linear~0.2~to=4|marker=着地~0.1|marker=if~0.2)",
];

fn timelines() -> Vec<Timeline> {
    let parse = |text: &&str| text.parse().unwrap_or_else(|it| panic!("{text}: {it}"));
    let examples = kankyu::timeline::examples().into_iter().map(|it| it.1);
    let recipes = Recipe::all().into_iter().filter_map(|it| it.timeline());
    Vec::from_iter(TIMELINES.iter().map(parse).chain(examples).chain(recipes))
}

/// Each copy of each object, as the indices of the two.
fn copies(timeline: &Timeline) -> Vec<(usize, u32)> {
    let objects = timeline.objects().iter().enumerate();
    Vec::from_iter(objects.flat_map(|(index, it)| (0..it.count).map(move |copy| (index, copy))))
}

/// What a [`pose`] has, each with how far off it may be.
const POSE: [(&str, f64); 9] = [
    ("x", 0.02),
    ("y", 0.02),
    ("scale-x", 0.001),
    ("scale-y", 0.001),
    ("rotation", 0.05),
    ("opacity", 0.003),
    ("red", 0.003),
    ("green", 0.003),
    ("blue", 0.003),
];

fn value(
    player: &Player,
    timeline: &Timeline,
    (object, copy): (usize, u32),
    property: &Property,
) -> kankyu::timeline::Value {
    let mut tracks = timeline.tracks().iter();
    let track = tracks.position(|it| it.object == object && it.property == *property);
    track.map_or(property.rest(), |track| player.get(track, copy))
}

fn pose(player: &Player, timeline: &Timeline, copy: (usize, u32)) -> [f64; 9] {
    use Property::*;
    let [x, y, scale, wide, tall, angle, opacity] =
        [X, Y, Scale, ScaleX, ScaleY, Rotation, Opacity]
            .map(|property| value(player, timeline, copy, &property).number());
    let [red, green, blue] = value(player, timeline, copy, &Colour).rgb();
    [
        x,
        y,
        scale * wide,
        scale * tall,
        angle,
        opacity,
        red,
        green,
        blue,
    ]
}
