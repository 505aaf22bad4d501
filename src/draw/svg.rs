//! SVG that stretches to fill its box. Places are shares of the box from its top left corner.

use std::fmt::Write;

use super::ink::Ink;

/// Paths have whole coordinates, with this many to the box's side.
#[derive(Clone, Copy)]
pub struct Grid(f64);

pub const FINE: Grid = Grid(2400.0);
/// For cards, whose markup is in the page's HTML.
pub const COARSE: Grid = Grid(360.0);

impl Grid {
    pub fn coordinate(self, share: f64) -> i32 {
        // Far outside the box, only the direction matters.
        (share.clamp(-50.0, 50.0) * self.0).round() as i32
    }

    /// A path through the places, without those that lie on the line between their neighbours.
    pub fn line(self, class: &str, places: &mut dyn Iterator<Item = (f64, f64)>) -> String {
        let places: Vec<(f64, f64)> = places.map(|(x, y)| (x, y.clamp(-50.0, 50.0))).collect();
        let (mut data, mut pen, mut from) = (String::new(), (0, 0), 0);
        for (index, &(x, y)) in places.iter().enumerate() {
            let skippable = |next: &(f64, f64)| {
                let near =
                    |place: &(f64, f64)| distance(*place, places[from], *next) * self.0 < 0.6;
                index > 0 && index - from < 32 && places[from + 1..=index].iter().all(near)
            };
            if !places.get(index + 1).is_some_and(skippable) {
                let point = (self.coordinate(x), self.coordinate(y));
                let _ = write!(data, " {} {}", point.0 - pen.0, point.1 - pen.1);
                (pen, from) = (point, index);
            }
        }
        path(class, &["m", data.trim_start()].concat())
    }

    /// Holds paths, and clips them to the box.
    pub fn stretched(self, paths: &str) -> String {
        format!(
            r#"<svg viewBox="0 0 {0} {0}" preserveAspectRatio="none">{paths}</svg>"#,
            self.0
        )
    }
}

/// From `point` to the nearest point of the line between `a` and `b`.
fn distance(point: (f64, f64), a: (f64, f64), b: (f64, f64)) -> f64 {
    let ((x, y), (dx, dy)) = ((point.0 - a.0, point.1 - a.1), (b.0 - a.0, b.1 - a.1));
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-30)).clamp(0.0, 1.0);
    let (x, y) = (x - along * dx, y - along * dy);
    (x * x + y * y).sqrt()
}

/// The least and the greatest of the points' values and 0. They always differ.
pub fn span(points: &[(f64, f64)]) -> (f64, f64) {
    let values = || points.iter().map(|point| point.1);
    (values().fold(0.0, f64::min), values().fold(1e-9, f64::max))
}

/// The line through some times from 0 to 1 and their values, which fills its box.
pub fn sketch(points: &[(f64, f64)], ink: Ink) -> String {
    let (low, high) = span(points);
    let mut places = points
        .iter()
        .map(|(t, value)| (0.04 + 0.92 * t, 0.94 - 0.88 * (value - low) / (high - low)));
    COARSE.stretched(&COARSE.line(&format!("curve {}", ink.name()), &mut places))
}

pub fn path(class: &str, data: &str) -> String {
    format!(r#"<path class="{class}" d="{data}"/>"#)
}

/// Text that keeps its shape. The class sets its offset from the place.
pub fn label(class: &str, place: (f64, f64), text: &str) -> String {
    let [x, y] = [place.0, place.1].map(|share| (share * 1e3).round() / 10.0);
    format!(r#"<text class="{class}" x="{x}%" y="{y}%">{text}</text>"#)
}
