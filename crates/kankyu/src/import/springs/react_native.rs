//! React Native's own `Animated.spring`. It is read so that its `tension` and `friction` are not
//! taken for react-spring's, which are on another scale.

use super::settings::Account;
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
            found.add(path.span(), Evidence::Certain, config.and_then(settings));
        }
    }
}

fn settings(config: &Node) -> Result<Reading, Error> {
    if !config.text.starts_with('{') {
        return Err(variable("config", config.text));
    }
    let mut account = Account::new(TITLE, config.items());
    account.only(
        "toValue useNativeDriver isInteraction delay stiffness damping mass tension friction speed \
         bounciness velocity overshootClamping restDisplacementThreshold restSpeedThreshold duration",
    )?;
    account.refuse("speed bounciness")?;
    let spring = match account.has("stiffness damping mass") {
        true => account.physical([Some(100.0), Some(10.0), Some(1.0)])?,
        // These are the scales of the design tool Origami.
        false => Spring {
            stiffness: (account.number("tension", 40.0)? - 30.0) * 3.62 + 194.0,
            damping: (account.number("friction", 7.0)? - 8.0) * 3.0 + 25.0,
            mass: 1.0,
            velocity: 0.0,
        },
    };
    let spring = spring.thrown(account.velocity("velocity", None)?);
    account.remark(Note::Ignored, "duration");
    account.remark(
        Note::LeftOut,
        "restDisplacementThreshold restSpeedThreshold",
    );
    account.clamping("overshootClamping")?;
    let delay = account.get("delay");
    let reading = account.without_overdamping(spring)?;
    Ok(reading.delayed("delay", delay, Unit::Milliseconds))
}
