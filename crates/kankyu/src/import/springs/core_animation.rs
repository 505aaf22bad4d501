//! Core Animation's `CASpringAnimation`, and UIKit's `UISpringTimingParameters`.

use super::fields::SpringFields;
use super::search::{offer, spread};
use crate::error::Error;
use crate::import::{Evidence, Found, Reading, Source};

const KEYS: &str =
    "mass stiffness damping initialVelocity dampingRatio perceptualDuration duration bounce";

pub(super) fn read(source: &Source, found: &mut Found) {
    let makers = ["CASpringAnimation", "UISpringTimingParameters"];
    if let Some(maker) = source.links().find(|link| makers.contains(&link.name)) {
        let rivals = [false, true].map(|is_capped| settings(source, is_capped));
        offer(
            found,
            spread(source, maker, KEYS),
            Evidence::Certain,
            &rivals,
        );
    }
}

/// They are arguments, or assignments further on. As with SwiftUI's `interpolatingSpring`, an
/// overdamped spring may play as critically damped.
fn settings(source: &Source, is_capped: bool) -> Result<Reading, Error> {
    let mut fields = SpringFields::new("Core Animation", &[]);
    for (key, value) in source.pairs() {
        if KEYS.split(' ').any(|known| known == key) && !value.text.ends_with("zero") {
            fields.add_once(key, value)?;
        }
    }
    fields.refuse("dampingRatio perceptualDuration bounce")?;
    let spring = fields.physical([Some(100.0), Some(10.0), Some(1.0)])?;
    let spring = spring.thrown(fields.quiet("initialVelocity", 0.0)?);
    // A duration cuts the motion off.
    let needed = spring.by_physics()?.natural_seconds();
    if (fields.get("duration"))
        .is_some_and(|it| it.link("settlingDuration").is_none() && it.literal() < needed)
    {
        fields.refuse("duration")?;
    }
    match is_capped {
        true => fields.without_overdamping(spring),
        false => fields.by_physics(spring),
    }
}
