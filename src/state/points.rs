//! Curves that are edited point by point: keyed ones, and the stops of a `linear()`.

use kankyu::input::{number, rounded};
use kankyu::keys::{self, Field};
use kankyu::{Curve, Motion};

use super::Outcome;
use super::choices::View;
use super::duration::Reader;
use super::editing::Editing;
use super::page::Page;
use super::place::Place;
use super::settings::Setting;
use crate::figures::percent;
use crate::locale::Key;

/// How closely Edit as keys follows a curve, as a share of the travel.
const TOLERANCE: f64 = 0.005;

pub type Point = (f64, f64);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyEditing {
    /// The key or stop that is being edited. [`Page::point`] keeps it within the curve.
    pub point: usize,
    /// Whether dragging a key's handle leaves its other one alone.
    pub breaks_tangents: bool,
    /// Whether dragging a key's handle also changes its length.
    pub drags_weights: bool,
}

/// The time and value of each point; none if the curve is not edited by points.
pub fn points(curve: &Curve) -> Vec<Point> {
    let of_keys =
        keys::of(curve).map(|keys| keys.iter().map(|key| (key.time, key.value)).collect());
    of_keys
        .or_else(|| keys::stops(curve).filter(|_| *curve != Curve::default()))
        .unwrap_or_default()
}

/// The curve with a point as near to `to` as its neighbours allow. The ends keep their times.
pub fn moved(curve: &Curve, index: usize, to: Point) -> Outcome<Curve> {
    let Some(mut stops) = keys::stops(curve).filter(|stops| index < stops.len()) else {
        return Ok(keys::move_to(curve, index, to)?);
    };
    let neighbours = index
        .checked_sub(1)
        .map(|before| stops[before].0)
        .zip(stops.get(index + 1).map(|after| after.0));
    stops[index] = (
        neighbours.map_or(stops[index].0, |(before, after)| {
            to.0.max(before).min(after)
        }),
        to.1,
    );
    Ok(keys::from_stops(&stops)?)
}

/// The same shape with a point at `time`, and that point's index.
pub fn with_point(curve: &Curve, time: f64) -> Outcome<(Curve, usize)> {
    let Some(mut stops) = keys::stops(curve) else {
        return Ok(keys::insert(curve, time)?);
    };
    let index = stops.partition_point(|stop| stop.0 <= time);
    stops.insert(index, (time, rounded(curve.value(time), 6)));
    Ok((keys::from_stops(&stops)?, index))
}

pub fn without_point(curve: &Curve, index: usize) -> Outcome<Curve> {
    let Some(mut stops) = keys::stops(curve) else {
        return Ok(keys::remove(curve, index)?);
    };
    if index == 0 || index + 1 >= stops.len() {
        return Err(Key::ErrorEndKeyStays.with("number", index + 1));
    }
    stops.remove(index);
    Ok(keys::from_stops(&stops)?)
}

/// What 0 and 1 of one of a point's numbers stand for in a motion's own units: its time in the
/// page's unit, and its values if it states them.
pub fn scale(motion: &Motion, field: Field, reader: Reader) -> (f64, f64) {
    let (from, to) = Some(motion.range())
        .filter(|(from, to)| from != to && motion.effect.has_range(&motion.curve))
        .unwrap_or((0.0, 1.0));
    match field {
        Field::Time => (0.0, reader.unit.measure(motion.seconds()).0),
        Field::Value => (from, to),
        Field::InSlope | Field::OutSlope => (0.0, (to - from) / motion.seconds()),
        Field::InWeight | Field::OutWeight => (0.0, 1.0),
    }
}

/// One number of a point as its field shows it, if the point has that number.
pub fn text(motion: &Motion, index: usize, field: Field, reader: Reader) -> Option<String> {
    let (zero, one) = scale(motion, field, reader);
    let own = match (keys::of(&motion.curve), field) {
        (Some(keys), _) if (zero, one) == (0.0, 1.0) => return Some(field.print(keys.get(index)?)),
        (Some(keys), _) => field.of(keys.get(index)?),
        (None, Field::Time) => points(&motion.curve).get(index)?.0,
        (None, Field::Value) => points(&motion.curve).get(index)?.1,
        (None, _) => return None,
    };
    Some(match own {
        f64::INFINITY => own.to_string(),
        _ => rounded(zero + (one - zero) * own, 7).to_string(),
    })
}

/// The motion's curve with one number of a point as it was typed, in the motion's own units.
pub fn typed(
    motion: &Motion,
    index: usize,
    field: Field,
    text: &str,
    reader: Reader,
) -> Outcome<Curve> {
    let (zero, one) = scale(motion, field, reader);
    let own = match (field, number(text, "")) {
        (Field::Time, _) => typed_time(motion, index, text, reader)?,
        (Field::Value, _) => {
            (motion.effect.property.read_amount(text, "value")? - zero) / (one - zero)
        }
        (_, Ok(typed)) => typed / one,
        // A slope may be a word for infinity.
        (_, Err(_)) => return set(&motion.curve, index, field, text),
    };
    set(&motion.curve, index, field, &rounded(own, 12).to_string())
}

/// A point's time as a share of the duration. A refusal gives the times of its neighbours.
fn typed_time(motion: &Motion, index: usize, text: &str, reader: Reader) -> Outcome<f64> {
    let (points, seconds) = (points(&motion.curve), motion.seconds());
    let own = points.get(index).map_or(0.0, |point| point.0);
    let is_end = index == 0 || index + 1 >= points.len();
    let neighbour = |index: Option<usize>| Some(points.get(index?)?.0);
    let span = match keys::of(&motion.curve) {
        Some(_) if is_end => [own; 2],
        _ => [
            neighbour(index.checked_sub(1)).unwrap_or(own.min(0.0)),
            neighbour(Some(index + 1)).unwrap_or(own.max(1.0)),
        ],
    };
    let [earliest, latest] = span.map(|share| rounded(share * seconds, 7));
    let in_key = |cause| {
        Key::InKeyframe
            .with("number", index + 1)
            .with("cause", cause)
    };
    let time = reader
        .within(text, "time", (earliest, latest))
        .map_err(in_key)?;
    Ok((time / seconds).clamp(span[0], span[1]))
}

fn set(curve: &Curve, index: usize, field: Field, text: &str) -> Outcome<Curve> {
    let Some(mut stops) = keys::stops(curve).filter(|stops| index < stops.len()) else {
        return Ok(field.typed(curve, index, text)?);
    };
    match field {
        Field::Time => stops[index].0 = number(text, "time")?,
        _ => stops[index].1 = number(text, "value")?,
    }
    Ok(keys::from_stops(&stops)?)
}

impl Page {
    /// The index of the point that is being edited.
    pub fn point(&self) -> usize {
        self.browsing
            .keys
            .point
            .min(points(self.curve()).len().saturating_sub(1))
    }

    /// Turns the motion at `place` into a few keys, and opens those in the workbench. Returns how
    /// near they come to it.
    pub fn edit_as_keys(&mut self, place: Place) -> Outcome {
        let motion = place.motion(self);
        let fitted = keys::fit(&motion.curve, TOLERANCE);
        if fitted.error > TOLERANCE {
            return Err(Key::KeysCannotFollow.with("error", percent(fitted.error)));
        }
        let key = if motion.curve.is_shake() {
            Key::KeysFittedToOneAxis
        } else {
            Key::KeysFitted
        };
        let report = key
            .with("count", points(&fitted.curve).len())
            .with("error", percent(fitted.error));
        let keyed = Motion {
            curve: fitted.curve,
            duration: Some(motion.seconds()),
            ..motion
        };
        if place == Place::Target {
            self.target = keyed;
            self.begin_editing(Editing::Target)?;
        } else {
            self.take(self.as_chosen(keyed));
            View::Workbench.apply(self);
        }
        // The card of keys now shows these.
        self.remember();
        self.remark(Place::Inspector, Some(report));
        self.browsing.keys.point = 0;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Words;
    use crate::state::choices::Unit;

    #[test]
    fn a_stop_that_is_added_at_a_jump_keeps_the_shape() {
        let (curve, _) = with_point(&"linear(0, 0 50%, 1 50%, 1)".parse().unwrap(), 0.5).unwrap();
        assert_eq!([0.25, 0.75].map(|t| curve.value(t)), [0.0, 1.0]);
    }

    #[test]
    fn a_stop_stays_between_its_neighbours_and_the_ends_stay() {
        let curve: Curve = "linear(0, 0.8 25%, 0.6 50%, 1)".parse().unwrap();
        assert_eq!(
            points(&moved(&curve, 1, (0.9, 2.0)).unwrap())[1],
            (0.5, 2.0)
        );
        assert_eq!(
            points(&moved(&curve, 0, (0.2, 0.1)).unwrap())[0],
            (0.0, 0.1)
        );
        let (longer, index) = with_point(&curve, 0.75).unwrap();
        assert_eq!(points(&longer)[index], (0.75, 0.8));
        assert_eq!(without_point(&longer, index), Ok(curve.clone()));
        assert!(without_point(&curve, 3).is_err());
        assert!(typed(&curve.into(), 1, Field::Time, "0.6", Unit::Seconds.reader()).is_err());
    }

    #[test]
    fn keys_are_shown_and_typed_in_the_units_of_their_source() {
        let code = "new AnimationCurve(new Keyframe(0, 0, 0, 80), new Keyframe(1, 70, 20, 20), new Keyframe(2, 100, 0, 0))";
        let mut page = Page::default();
        page.interpret(Place::Inspector, code).unwrap();
        let mut motion = page.motion().clone();
        let reader = Unit::Seconds.reader();
        let shown = |motion: &Motion| {
            [Field::Time, Field::Value, Field::OutSlope]
                .map(|field| text(motion, 1, field, reader).unwrap())
        };
        assert_eq!(shown(&motion), ["1", "70", "20"]);
        for (field, text) in [
            (Field::Time, "1.2"),
            (Field::Time, "0.8s"),
            (Field::Value, "55px"),
            (Field::OutSlope, "-5"),
        ] {
            motion.curve = typed(&motion, 1, field, text, reader).unwrap();
        }
        assert_eq!(shown(&motion), ["0.8", "55", "-5"]);
        assert!((motion.value(0.8) - 55.0).abs() < 1e-9);
        let refusal =
            Words::default().say(&typed(&motion, 1, Field::Time, "3", reader).unwrap_err());
        assert_eq!(
            refusal,
            "Key 2: time must be a number from 0 to 2, not “3”."
        );
    }
}
