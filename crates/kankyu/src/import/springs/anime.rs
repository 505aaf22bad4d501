//! The `spring` of anime.js 4, which was `createSpring`.

use super::fields::SpringFields;
use crate::error::Error;
use crate::import::tree::Node;
use crate::import::{Note, Reading, Unit};

/// The spring that these settings make.
pub(crate) fn settings(dialect: &'static str, items: &[Node]) -> Result<Reading, Error> {
    let mut fields = SpringFields::new(dialect, items);
    fields.only("stiffness damping mass velocity duration bounce onComplete")?;
    if fields.has("duration bounce") {
        fields.remark(Note::Ignored, "stiffness damping mass velocity");
        fields.unit = Unit::Milliseconds;
        let bounce = fields.number("bounce", 0.5)?;
        let spring = fields.timed(0.628, bounce)?;
        return fields.by_feel(spring);
    }
    let mut spring = fields.physical([Some(100.0), Some(10.0), Some(1.0)])?;
    if spring.mass < 1.0 {
        fields.remark(Note::Ignored, "mass");
        spring.mass = 1.0;
    }
    let velocity = fields.quiet("velocity", 0.0)?;
    fields.by_physics(spring.thrown(velocity))
}
