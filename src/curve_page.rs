//! What people search for a curve by, and where its static page is. The app and the pages share this.

use kankyu::{Curve, Direction, Entry};

use crate::locale::Tongue;
use crate::state::cards::catalogue;

/// The spelling of easings.net, such as `easeOutBack`, for a classic curve that has a direction.
pub fn searched_name(curve: &Curve) -> Option<String> {
    let direction = classic_direction(curve)?;
    Some(["ease", direction.title(), curve.title()].concat())
}

/// The address of the curve's page from the site's root, such as `ja/ease-out-back/`. Only an
/// untuned curve of the catalogue has one.
pub fn address(curve: &Curve, tongue: Tongue) -> Option<String> {
    let entry = catalogue().iter().find(|entry| entry.curve == *curve)?;
    Some(format!("{}{}/", tongue.folder(), folder(entry)))
}

fn classic_direction(curve: &Curve) -> Option<Direction> {
    curve.direction().filter(|_| curve.engine().is_none())
}

/// Other sites link to these, so `tests/pages.spec.js` pins them.
pub fn folder(Entry { curve, label, .. }: &Entry) -> String {
    let (family, text) = (curve.family(), curve.to_string());
    let words = match (classic_direction(curve), label.strip_suffix("()")) {
        (Some(direction), _) => format!("ease {} {family}", direction.name()),
        (_, Some(function)) => format!("css {function}"),
        _ if curve.title().starts_with("Material") => curve.title().into(),
        _ if text.contains('(') => format!("{family} {label}"),
        _ => text,
    };
    words.to_ascii_lowercase().replace(' ', "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tuned_curve_keeps_its_name_but_has_no_page() {
        let both = |text: &str| {
            let curve = text.parse().unwrap();
            [searched_name(&curve), address(&curve, Tongue::ENGLISH)].map(Option::unwrap_or_default)
        };
        assert_eq!(both("back-in-out"), ["easeInOutBack", "ease-in-out-back/"]);
        assert_eq!(both("back-out(overshoot=3)"), ["easeOutBack", ""]);
        assert_eq!(both("spring(damping=20)"), ["", "spring-no-wobble/"]);
        assert_eq!(both("dotween:Ease.OutBack"), ["", ""]);
    }
}
