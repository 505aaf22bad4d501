//! A timeline's objects on a canvas.

use kankyu::Axis;
use kankyu::timeline::{Player, Prop, Property, Timeline, Value};

use wasm_bindgen::JsValue;

use super::framing::{Framing, SIZE};
use super::props::{self, BODY, Look};
use super::scenery;
use crate::draw::ink::Ink;
use crate::draw::pen::Pen;
use crate::draw::plot::round_step;
use crate::draw::stage::GHOST_OPACITY;

/// A path has a dot at each of this many equal times.
const PATH_STEPS: u32 = 60;

/// From the bird's middle to its feet.
const STANDING_HEIGHT: f64 = 21.0;

/// What a number shows if no track counts.
const USUAL_NUMBER: f64 = 25.0;

/// The value of a track, for one copy.
type Values<'a> = &'a dyn Fn(usize, u32) -> Value;

/// An object, and where it is while no track moves it.
#[derive(Clone, PartialEq)]
struct Actor {
    prop: Prop,
    count: u32,
    stagger: f64,
    tracks: Vec<(Property, usize)>,
    /// In the stage's pixels, for the first copy and from each to the next.
    home: [f64; 2],
    step: [f64; 2],
    /// The sequence and the time of each moment at which it is edge on.
    turns: Vec<(usize, f64)>,
    /// Whether its width is ever negative, which is then its back.
    is_mirrored: bool,
}

impl Actor {
    fn new(timeline: &Timeline, index: usize) -> Self {
        let object = &timeline.objects()[index];
        let own = timeline
            .tracks()
            .iter()
            .enumerate()
            .filter(|it| it.1.object == index);
        let clips = || {
            timeline
                .clips()
                .iter()
                .enumerate()
                .filter(|it| it.1.object == index)
        };
        let is_spread = clips().any(|(_, it)| it.property.axis().is_some() && it.spread != 0.0);
        let step = if is_spread {
            [0.0; 2]
        } else {
            props::spacing(object.prop)
        };
        let widths = || {
            let own = clips()
                .filter(|it| it.1.property == Property::ScaleX && !it.1.motion.curve.is_offset());
            own.map(|(at, clip)| {
                (
                    clip,
                    <[Value; 2]>::from(timeline.range(at, 0)).map(Value::number),
                )
            })
        };
        Self {
            prop: object.prop,
            count: object.count,
            stagger: object.stagger,
            tracks: own.map(|(at, it)| (it.property.clone(), at)).collect(),
            home: step.map(|it| -it * f64::from(object.count - 1) / 2.0),
            step,
            turns: widths()
                .filter(|it| it.1[1] == 0.0)
                .map(|(it, _)| (it.sequence, it.end()))
                .collect(),
            is_mirrored: widths().any(|(_, [from, to])| from.min(to) < 0.0),
        }
    }

    fn track(&self, property: &Property) -> Option<usize> {
        Some(self.tracks.iter().find(|it| it.0 == *property)?.1)
    }

    fn number(&self, values: Values, property: &Property, copy: u32) -> f64 {
        (self
            .track(property)
            .map_or_else(|| property.rest(), |it| values(it, copy)))
        .number()
    }

    fn position(&self, values: Values, copy: u32) -> [f64; 2] {
        [Property::X, Property::Y].map(|axis| self.number(values, &axis, copy))
    }
}

#[derive(Clone, PartialEq)]
pub struct Scene {
    timeline: Timeline,
    sequence: usize,
    framing: Framing,
    actors: Vec<Actor>,
    /// Each moving actor's index, and the positions of its first copy relative to the background.
    paths: Vec<(usize, Vec<[f64; 2]>)>,
}

impl Scene {
    pub fn new(timeline: Timeline, sequence: usize, framing: Framing) -> Self {
        let mut actors =
            Vec::from_iter((0..timeline.objects().len()).map(|it| Actor::new(&timeline, it)));
        // Single things that have no height of their own stand one above the other.
        let is_loose = |it: &&mut Actor| {
            it.count == 1 && it.track(&Property::Y).is_none() && props::spacing(it.prop)[1] != 0.0
        };
        let loose = Vec::from_iter(actors.iter_mut().filter(is_loose));
        let rows = loose.len() as f64;
        let gap = (0.85 * SIZE[1] / rows).min(52.0);
        for (row, actor) in (0..).zip(loose) {
            actor.home[1] = gap * ((rows - 1.0) / 2.0 - f64::from(row));
        }
        let mut scene = Self {
            timeline,
            sequence,
            framing,
            actors,
            paths: Vec::new(),
        };
        scene.paths = (0..scene.actors.len())
            .filter_map(|it| scene.path(it))
            .collect();
        scene
    }

    fn path(&self, index: usize) -> Option<(usize, Vec<[f64; 2]>)> {
        let (actor, timeline) = (&self.actors[index], &self.timeline);
        let moves =
            actor.tracks.iter().any(|it| it.0.axis().is_some()) || self.framing.scenery.is_some();
        let at = |step| {
            let seconds = timeline.seconds(self.sequence) * f64::from(step) / f64::from(PATH_STEPS);
            let values = |track, copy| timeline.value(self.sequence, track, copy, seconds);
            let ([x, y], [left, below]) = (actor.position(&values, 0), self.scrolled(&values));
            [x - left, y - below]
        };
        let is_drawn = moves && !matches!(actor.prop, Prop::Background | Prop::Screen);
        is_drawn.then(|| (index, (0..=PATH_STEPS).map(at).collect()))
    }

    /// Where the background is.
    fn scrolled(&self, values: Values) -> [f64; 2] {
        let background = self.actors.iter().find(|it| it.prop == Prop::Background);
        background.map_or([0.0; 2], |it| it.position(values, 0))
    }

    /// Where a position is on the canvas, for a thing that stands `offset` pixels of the stage from it.
    fn place(&self, pen: &Pen, position: [f64; 2], offset: [f64; 2]) -> (f64, f64) {
        let Framing {
            middle,
            factor,
            scenery,
        } = self.framing;
        let along =
            |axis: usize, from: f64| ((position[axis] - from) * factor + offset[axis]) * zoom(pen);
        let x = 0.5 + along(0, middle[0]) / pen.size.0;
        match scenery {
            Some(Axis::X) => (
                x,
                scenery::GROUND - (along(1, 0.0) + STANDING_HEIGHT * zoom(pen)) / pen.size.1,
            ),
            _ => (x, 0.5 - along(1, middle[1]) / pen.size.1),
        }
    }

    /// At a time of its sequence, over a ghost of the `linear` version.
    pub fn paint(&self, pen: &Pen, seconds: f64, linear: Option<&Timeline>) {
        let values = |track, copy| self.timeline.value(self.sequence, track, copy, seconds);
        self.paint_ground(pen, &values);
        let time = (self.sequence, seconds);
        if let Some(linear) = linear {
            let values = |track, copy| linear.value(self.sequence, track, copy, seconds);
            self.paint_actors(pen, &values, time, true);
        }
        self.paint_actors(pen, &values, time, false);
    }

    pub fn paint_player(&self, pen: &Pen, player: &Player) {
        let (values, sequence) = (
            |track, copy| player.get(track, copy),
            player.sequence().unwrap_or(0),
        );
        self.paint_ground(pen, &values);
        let seconds = self.timeline.clock(sequence, player.elapsed());
        self.paint_actors(pen, &values, (sequence, seconds), false);
    }

    /// The scenery, and the paths across it.
    fn paint_ground(&self, pen: &Pen, values: Values) {
        let (scrolled, pixels) = (self.scrolled(values), self.framing.factor * zoom(pen));
        let origin = self.place(pen, scrolled, [0.0; 2]);
        let spacing = |side: f64| round_step(45.0 / pixels) * pixels / side;
        match self.framing.scenery {
            Some(Axis::X) => scenery::draw(pen, origin.0, spacing(pen.size.0)),
            Some(Axis::Y) => scenery::draw_upright(pen, 1.0 - origin.1, spacing(pen.size.1)),
            None => {}
        }
        pen.context.set_global_alpha(0.45);
        for (index, path) in &self.paths {
            let place = |[x, y]: &[f64; 2]| {
                self.place(
                    pen,
                    [x + scrolled[0], y + scrolled[1]],
                    self.actors[*index].home,
                )
            };
            pen.dots(
                &Vec::from_iter(path.iter().map(place)),
                1.5 * zoom(pen),
                Ink::DIM,
            );
        }
        pen.context.set_global_alpha(1.0);
    }

    /// `time` is a sequence, and the seconds within it.
    fn paint_actors(&self, pen: &Pen, values: Values, time: (usize, f64), is_ghost: bool) {
        if pen.palette.len() < Ink::NAMES.len() {
            return;
        }
        let mut palette = pen.palette.to_vec();
        for (actor, copy) in
            (self.actors.iter()).flat_map(|it| (0..it.count).map(move |copy| (it, copy)))
        {
            let number = |property| actor.number(values, &property, copy);
            let offset = [0, 1].map(|axis| actor.home[axis] + actor.step[axis] * f64::from(copy));
            let place = self.place(pen, actor.position(values, copy), offset);
            let (scale, width) = (number(Property::Scale), number(Property::ScaleX));
            pen.origin(place, number(Property::Rotation) / 360.0, zoom(pen));
            let _ = (pen.context).scale(scale * width, scale * number(Property::ScaleY));
            let own_time = (time.0, time.1 - actor.stagger * f64::from(copy));
            let turns = actor.turns.iter().filter(|turn| **turn <= own_time).count();
            let counter = actor
                .tracks
                .iter()
                .find(|it| matches!(it.0, Property::Number(_)));
            let look = Look {
                opacity: number(Property::Opacity) * if is_ghost { GHOST_OPACITY } else { 1.0 },
                number: counter.map_or(USUAL_NUMBER, |it| values(it.1, copy).number()),
                is_turned: if actor.is_mirrored {
                    width > 0.0
                } else {
                    turns % 2 == 1
                },
            };
            let mut paint = |body: JsValue, opacity: f64| {
                palette[BODY.0] = body;
                pen.context.save();
                props::paint(
                    &Pen {
                        palette: &palette,
                        ..*pen
                    },
                    actor.prop,
                    &Look {
                        opacity: opacity * look.opacity,
                        ..look
                    },
                );
                pen.context.restore();
            };
            paint(
                pen.palette[if is_ghost { Ink::DIM } else { BODY }.0].clone(),
                1.0,
            );
            // A colour is a tint, so white changes nothing.
            if let Some(tint) = actor
                .track(&Property::Colour)
                .filter(|_| !is_ghost)
                .map(|it| values(it, copy))
            {
                let palest = tint.rgb().into_iter().fold(1.0, f64::min);
                paint(
                    tint.colour().to_string().into(),
                    (2.0 * (1.0 - palest)).min(1.0),
                );
            }
        }
    }
}

/// The stage is as large as fits in the canvas.
fn zoom(pen: &Pen) -> f64 {
    (pen.size.0 / SIZE[0]).min(pen.size.1 / SIZE[1])
}
