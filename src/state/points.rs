//! Curves that are edited point by point: keyed ones, and the stops of a `linear()`.

use kankyu::Curve;
use kankyu::input::{number_within, rounded};
use kankyu::keys::{self, Field};

use super::Outcome;
use super::choices::View;
use super::motion::Motion;
use super::page::Page;
use super::settings::Setting;
use crate::figures::percent;
use crate::locale::{Key, Message};

/// How closely Edit as keys follows a curve, as a share of the travel.
const TOLERANCE: f64 = 0.005;

pub type Point = (f64, f64);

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

/// One number of a point as its field shows it, if the point has that number.
pub fn text(curve: &Curve, index: usize, field: Field) -> Option<String> {
    match (keys::of(curve), field) {
        (Some(keys), _) => Some(field.print(keys.get(index)?)),
        (None, Field::Time) => Some(rounded(points(curve).get(index)?.0, 9).to_string()),
        (None, Field::Value) => Some(points(curve).get(index)?.1.to_string()),
        (None, _) => None,
    }
}

pub fn typed(curve: &Curve, index: usize, field: Field, text: &str) -> Outcome<Curve> {
    let Some(mut stops) = keys::stops(curve).filter(|stops| index < stops.len()) else {
        return Ok(field.typed(curve, index, text)?);
    };
    if field == Field::Time {
        let before = index
            .checked_sub(1)
            .map_or(stops[0].0.min(0.0), |before| stops[before].0);
        let after = stops
            .get(index + 1)
            .map_or(stops[index].0.max(1.0), |after| after.0);
        stops[index].0 = number_within(text, "time", before, after)?;
    } else {
        stops[index].1 = kankyu::input::number(text, "value")?;
    }
    Ok(keys::from_stops(&stops)?)
}

impl Page {
    /// The index of the point that is being edited.
    pub fn point(&self) -> usize {
        self.browsing
            .point
            .min(points(self.curve()).len().saturating_sub(1))
    }

    /// Opens `motion` in the workbench as a few keys. Returns how near they come to it.
    pub fn edit_as_keys(&mut self, motion: &Motion) -> Message {
        let fitted = keys::fit(&motion.curve, TOLERANCE);
        let key = if motion.curve.family() == "shake" {
            Key::KeysFittedToOneAxis
        } else {
            Key::KeysFitted
        };
        let report = key
            .with("count", points(&fitted.curve).len())
            .with("error", percent(fitted.error));
        self.take(Motion {
            curve: fitted.curve,
            duration: Some(motion.seconds()),
            timing: motion.timing,
        });
        // The card of keys now shows these.
        self.chosen.tune(self.motion().clone());
        View::Workbench.apply(self);
        (self.browsing.panel, self.browsing.point) = (Default::default(), 0);
        report
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert!(without_point(&curve, 3).is_err() && typed(&curve, 1, Field::Time, "0.6").is_err());
    }
}
