//! Flutter.

use super::fields::SpringFields;
use super::search::{calls, enclosing};
use crate::analysis::springs::flutter::TITLE;
use crate::analysis::springs::physics::Spring;
use crate::error::{Error, unknown};
use crate::import::tree::Link;
use crate::import::{Evidence, Found, Note, Reading, Source, Unit};

pub(super) fn read(source: &Source, found: &mut Found) {
    let simulations = calls(source, "SpringSimulation ScrollSpringSimulation");
    for path in source.paths() {
        let mut links = path
            .links()
            .iter()
            .skip_while(|link| link.name != "SpringDescription");
        if let Some(maker) = links.find(|link| link.arguments.is_some())
            && !found.is_full()
        {
            found.add(
                path.span(),
                Evidence::Certain,
                description(maker, &simulations),
            );
        }
    }
}

fn description<'a>(maker: &'a Link<'a>, simulations: &[&'a Link<'a>]) -> Result<Reading, Error> {
    let mut fields = SpringFields::new(TITLE, maker.items());
    let spring = match maker.name {
        "SpringDescription" => {
            fields.only("mass stiffness damping")?;
            fields.physical([None; 3])?
        }
        "withDampingRatio" => {
            fields.only("mass stiffness ratio")?;
            let frequency = (fields.needed("stiffness")? / fields.needed("mass")?).sqrt();
            Spring::tuned(frequency, fields.positive("ratio", 1.0)?)
        }
        "withDurationAndBounce" => {
            fields.only("duration bounce")?;
            fields.unit = Unit::Milliseconds;
            let bounce = fields.number("bounce", 0.0)?;
            fields.timed(0.5, bounce)?
        }
        other => return Err(unknown(TITLE, other)),
    };
    let around = enclosing(simulations, maker.span.start);
    let mut velocity = 0.0;
    if let Some(simulation) = around.or(simulations.first().copied()) {
        fields.enter(simulation.items());
        fields.name_positions("spring start end velocity");
        // A simulation elsewhere in the text need not be this spring's.
        match around.is_some()
            || fields
                .get("velocity")
                .is_some_and(|it| it.literal() == Some(0.0))
        {
            true => velocity = fields.velocity("velocity", fields.travel("start", "end"))?,
            false => fields.remark(Note::LeftOut, "velocity"),
        }
    }
    match maker.name {
        "withDurationAndBounce" => fields.by_feel(spring.thrown(velocity)),
        _ => fields.by_physics(spring.thrown(velocity)),
    }
}
