//! The graphs that an SVG file shows.

use std::collections::BTreeMap;

use svgtypes::Transform;

use super::style::Styles;
use super::xml::{self, Element};
use super::{TITLE, outline, reading};
use crate::error::Error;
use crate::import::formats::data::{MAX_DEPTH, malformed, too_deep};
use crate::import::formats::listing::Listing;
use crate::import::formats::outline::Outline;
use crate::import::formats::track::{self, Values};

/// A text that starts with any other element is a page or a component, and not a drawing.
const ROOTS: [&str; 5] = ["svg", "g", "path", "polyline", "pathInterpolator"];

/// What is in these is not drawn where it stands.
const TEMPLATES: [&str; 6] = ["defs", "symbol", "clipPath", "mask", "marker", "pattern"];

/// Says whether `text` is a drawing.
pub(super) fn list(text: &str, listing: &mut Listing) -> Result<bool, Error> {
    let elements = xml::parse(text, &ROOTS)?;
    // Android's interpolator may be given as a Bézier's four numbers.
    if elements
        .get(1)
        .is_none_or(|root| root.raw("controlX1").is_some())
    {
        return Ok(false);
    }
    let ids = elements.iter().filter_map(|it| Some((it.raw("id")?, it)));
    let mut walk = Walk {
        elements: &elements,
        styles: Styles::of(&elements),
        unused: ids.collect(),
        budget: 4 * text.len(),
        transforms: Vec::new(),
        levels: None,
        listing,
    };
    walk.visit(&elements[0], true, 0)?;
    Ok(true)
}

struct Walk<'a> {
    elements: &'a [Element],
    styles: Styles<'a>,
    /// By their ids, the elements that no `use` has drawn yet. Each is listed for its first.
    unused: BTreeMap<&'a str, &'a Element>,
    /// How much more may be read, as nested groups can each be used again.
    budget: usize,
    /// Outermost first.
    transforms: Vec<Transform>,
    /// The values that the next graph runs between.
    levels: Option<Values>,
    listing: &'a mut Listing,
}

impl<'a> Walk<'a> {
    /// A child may be visible in a parent that is not, but has no way out of `display: none`.
    fn visit(&mut self, element: &'a Element, is_visible: bool, depth: usize) -> Result<(), Error> {
        let Some(budget) = self.budget.checked_sub(element.size()) else {
            self.listing.is_cut_short = true;
            return Ok(());
        };
        self.budget = budget;
        let style = |property| self.styles.get(element, property);
        let is_clear = style("opacity").is_some_and(|it| it.parse() == Ok(0.0));
        if self.listing.is_full() || is_clear || style("display") == Some("none") {
            return Ok(());
        } else if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let is_visible = match style("visibility") {
            Some("hidden" | "collapse") => false,
            Some("visible") => true,
            _ => is_visible,
        };
        let inherited = self.transforms.len();
        let outcome = self.transform(element).and_then(|()| match is_visible {
            true => self.draw(element),
            false => Ok(()),
        });
        if let Err(error) = outcome {
            self.listing.add(&[&name(element)], Err(error));
        } else {
            let id = element.raw("href").filter(|_| element.tag == "use");
            let used = id.and_then(|id| self.unused.remove(id.trim_start_matches('#')));
            let elements = self.elements;
            let children = element.children.iter().map(|at| &elements[*at]);
            for child in children
                .filter(|it| !TEMPLATES.contains(&&*it.tag))
                .chain(used)
            {
                self.visit(child, is_visible, depth + 1)?;
            }
        }
        self.transforms.truncate(inherited);
        Ok(())
    }

    fn transform(&mut self, element: &Element) -> Result<(), Error> {
        if let Some(text) = element.get("transform")?.filter(|it| it != "none") {
            self.transforms
                .push(text.parse().map_err(|error| malformed(TITLE, &error))?);
        }
        Ok(())
    }

    fn draw(&mut self, element: &Element) -> Result<(), Error> {
        let data = match &*element.tag {
            "polyline" => element.get("points")?.map(|points| format!("M{points}")),
            "path" => element.get("d")?.or(element.get("pathData")?),
            _ => element.get("pathData")?,
        };
        let Some(data) = data else { return Ok(()) };
        let outline = outline(&data, &self.transforms);
        if let Some(values) = self.levels.take().filter(|_| self.transforms.is_empty()) {
            self.listing.add(
                &[&name(element)],
                outline.and_then(|it| it.reading(TITLE, values)),
            );
        } else if let Some(values) = own_levels(&data) {
            self.levels = Some(values);
        } else if !is_guide(&data, &outline) {
            self.listing
                .add(&[&name(element)], outline.and_then(reading));
        }
        Ok(())
    }
}

/// What Inkscape or Illustrator shows as its name, or else its id.
fn name(element: &Element) -> String {
    let mut names = ["label", "data-name", "id"].into_iter();
    names
        .find_map(|name| element.get(name).ok()?)
        .unwrap_or_default()
}

/// The heights of 0 and 1, if these are the two lines that Kankyu draws before its graph. The graph
/// alone does not show them where a curve begins with a jump.
fn own_levels(data: &str) -> Option<Values> {
    let heights = data.strip_prefix("M10 ")?.strip_suffix("h380")?;
    let (zero, one) = heights.split_once("h380M10 ")?;
    let (zero, one): (f64, f64) = (zero.parse().ok()?, one.parse().ok()?);
    (one - zero).is_normal().then_some(Values::From(zero, one))
}

/// Axes and grids are upright or level, and often many lines in one path.
fn is_guide(data: &str, outline: &Result<Outline, Error>) -> bool {
    let is_square =
        data.contains(['H', 'h', 'V', 'v']) && !data.contains(|c| "LlCcSsQqTtAa".contains(c));
    match outline.as_ref().map(Outline::keys) {
        Ok(keys) if track::is_flat(keys) || keys[0].time == keys[keys.len() - 1].time => true,
        // A step has more corners than two axes have.
        Ok(keys) => is_square && keys.len() <= 3,
        Err(_) => is_square,
    }
}
