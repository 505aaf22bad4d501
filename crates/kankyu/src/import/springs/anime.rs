//! The `spring` of anime.js 4, which was `createSpring`.

use super::settings::Account;
use crate::error::Error;
use crate::import::tree::Node;
use crate::import::{Note, Reading, Unit};

/// The spring that these settings make.
pub(crate) fn settings(dialect: &'static str, items: &[Node]) -> Result<Reading, Error> {
    let mut account = Account::new(dialect, items);
    account.only("stiffness damping mass velocity duration bounce onComplete")?;
    if account.has("duration bounce") {
        account.remark(Note::Ignored, "stiffness damping mass velocity");
        account.unit = Unit::Milliseconds;
        let bounce = account.number("bounce", 0.5)?;
        let spring = account.timed(0.628, bounce)?;
        return account.by_feel(spring);
    }
    let mut spring = account.physical([Some(100.0), Some(10.0), Some(1.0)])?;
    if spring.mass < 1.0 {
        account.remark(Note::Ignored, "mass");
        spring.mass = 1.0;
    }
    let velocity = account.quiet("velocity", 0.0)?;
    account.by_physics(spring.thrown(velocity))
}
