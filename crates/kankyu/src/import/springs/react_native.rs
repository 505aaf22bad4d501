//! React Native's own `Animated.spring`. It is read so that its `tension` and `friction` are not
//! taken for react-spring's, which are on another scale.

use super::fields::SpringFields;
use crate::analysis::springs::physics::Spring;
use crate::error::{Error, missing, variable};
use crate::import::tree::Node;
use crate::import::{Evidence, Found, Note, Reading, Source, Unit};

const TITLE: &str = "React Native";

pub(super) fn read(source: &Source, found: &mut Found) {
    for path in source.paths() {
        if let [owner, call, ..] = path.links()
            && (owner.name, call.name) == ("Animated", "spring")
            && !found.is_full()
        {
            let config = call.items().get(1).ok_or_else(|| missing(TITLE, "config"));
            let outcome = config.and_then(settings).map(|it| it.wrapped(call, source));
            found.add(path.span(), Evidence::Certain, outcome);
        }
    }
}

fn settings(config: &Node) -> Result<Reading, Error> {
    if !config.text.starts_with('{') {
        return Err(variable("config", config.text));
    }
    let mut fields = SpringFields::new(TITLE, config.items());
    fields.only(
        "toValue useNativeDriver isInteraction delay stiffness damping mass tension friction speed \
         bounciness velocity overshootClamping restDisplacementThreshold restSpeedThreshold duration",
    )?;
    fields.refuse("speed bounciness")?;
    let spring = match fields.has("stiffness damping mass") {
        true => fields.physical([Some(100.0), Some(10.0), Some(1.0)])?,
        // These are the scales of the design tool Origami.
        false => Spring {
            stiffness: (fields.number("tension", 40.0)? - 30.0) * 3.62 + 194.0,
            damping: (fields.number("friction", 7.0)? - 8.0) * 3.0 + 25.0,
            mass: 1.0,
            velocity: 0.0,
        },
    };
    let spring = spring.thrown(fields.velocity("velocity", None)?);
    fields.remark(Note::Ignored, "duration");
    fields.remark(
        Note::LeftOut,
        "restDisplacementThreshold restSpeedThreshold",
    );
    fields.clamping("overshootClamping")?;
    let delay = fields.get("delay");
    let reading = fields.without_overdamping(spring)?;
    Ok(reading.delayed("delay", delay, Unit::Milliseconds))
}
