//! SVG's path data, alone or in a file. Time runs along x.

mod drawing;
mod style;
mod xml;

use svgtypes::{SimplePathSegment, SimplifyingPathParser, Transform};

use super::data::malformed;
use super::listing::Listing;
use super::outline::{Outline, Point};
use super::track::Values;
use crate::error::{Error, missing, not_read};
use crate::import::{Evidence, Found, Reading, Source};

const TITLE: &str = "SVG";

/// Whether it starts as path data does.
pub(crate) fn is_path(text: &str) -> bool {
    let rest = text
        .trim_start()
        .strip_prefix(['M', 'm'])
        .unwrap_or_default();
    rest.trim_start()
        .starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c))
}

/// The graph that one open path draws, from left to right. `transforms` are outermost first.
pub(super) fn outline(data: &str, transforms: &[Transform]) -> Result<Outline, Error> {
    // An arc is no Bézier, and a closed shape is no graph.
    if let Some(at) = data.find(['A', 'a', 'Z', 'z']) {
        return Err(not_read(&data[at..=at]));
    }
    let place = |x: f64, y: f64| {
        let moved = |[x, y]: Point, by: &Transform| {
            [by.a * x + by.c * y + by.e, by.b * x + by.d * y + by.f]
        };
        transforms.iter().rev().fold([x, y], moved)
    };
    // Each span is its start, its handles if it has any, and its end.
    let mut spans: Vec<(Point, Option<[Point; 2]>, Point)> = Vec::new();
    let mut pen = [0.0; 2];
    for segment in SimplifyingPathParser::from(data) {
        let (handles, to) = match segment.map_err(|error| malformed(TITLE, &error))? {
            SimplePathSegment::MoveTo { x, y } if spans.is_empty() || place(x, y) == pen => {
                pen = place(x, y);
                continue;
            }
            SimplePathSegment::LineTo { x, y } => (None, place(x, y)),
            SimplePathSegment::CurveTo {
                x1,
                y1,
                x2,
                y2,
                x,
                y,
            } => (Some([place(x1, y1), place(x2, y2)]), place(x, y)),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                let (control, to) = (place(x1, y1), place(x, y));
                let handle =
                    |end: Point| [0, 1].map(|axis| (end[axis] + 2.0 * control[axis]) / 3.0);
                (Some([handle(pen), handle(to)]), to)
            }
            _ => return Err(not_read("M … M")),
        };
        spans.push((pen, handles, to));
        pen = to;
    }
    let start = spans.first().ok_or_else(|| missing(TITLE, "d"))?.0;
    let is_backwards = pen[0] < start[0];
    let mut outline = Outline::new(if is_backwards { pen } else { start });
    if is_backwards {
        spans.reverse();
    }
    for (from, handles, to) in spans {
        match (handles, is_backwards) {
            (Some([a, b]), false) => outline.curve_to(a, b, to),
            (Some([a, b]), true) => outline.curve_to(b, a, from),
            (None, _) => outline.line_to(if is_backwards { from } else { to }),
        }
    }
    Ok(outline)
}

/// Whether its time is already a progress, as an easing's path has it.
pub(super) fn is_unit(outline: &Outline) -> bool {
    (outline.keys()[0].time, outline.end()[0]) == (0.0, 1.0)
}

/// An easing's path keeps its values. A drawing is scaled, which also turns it the right way up.
fn reading(outline: Outline) -> Result<Reading, Error> {
    let is_easing = is_unit(&outline) && outline.keys()[0].value == 0.0;
    outline.reading(
        TITLE,
        if is_easing {
            Values::TravelUnlessMultiplier
        } else {
            Values::Travel
        },
    )
}

/// Paths in the strings of source code. Only an easing's counts there, and not an icon's.
pub(super) fn read(source: &Source, found: &mut Found) {
    let is_alone = matches!(source.root.items(), [only] if only.value().string().is_some());
    for node in &source.nodes {
        if let Some(data) = node
            .string()
            .filter(|data| is_path(data) && !found.is_full())
        {
            let outline = outline(data, &[]);
            if is_alone || outline.as_ref().is_ok_and(is_unit) {
                found.add(node.span(), Evidence::Likely, outline.and_then(reading));
            }
        }
    }
}

/// Says whether `text` is path data or a drawing.
pub(super) fn list(text: &str, listing: &mut Listing) -> Result<bool, Error> {
    let text = text.trim();
    let is_data = |c: char| {
        c.is_whitespace()
            || c.is_ascii_digit()
            || "MLHVCSQTAZE+-.,".contains(c.to_ascii_uppercase())
    };
    if is_path(text) && text.chars().all(is_data) {
        listing.add(&[], outline(text, &[]).and_then(reading));
        return Ok(true);
    }
    Ok(text.starts_with('<') && drawing::list(text, listing)?)
}
