//! Flutter.

use super::search::{calls, enclosing};
use super::settings::Account;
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
    let mut account = Account::new(TITLE, maker.items());
    let spring = match maker.name {
        "SpringDescription" => {
            account.only("mass stiffness damping")?;
            account.physical([None; 3])?
        }
        "withDampingRatio" => {
            account.only("mass stiffness ratio")?;
            let frequency = (account.needed("stiffness")? / account.needed("mass")?).sqrt();
            Spring::tuned(frequency, account.positive("ratio", 1.0)?)
        }
        "withDurationAndBounce" => {
            account.only("duration bounce")?;
            account.unit = Unit::Milliseconds;
            let bounce = account.number("bounce", 0.0)?;
            account.timed(0.5, bounce)?
        }
        other => return Err(unknown(TITLE, other)),
    };
    let around = enclosing(simulations, maker.span.start);
    let mut velocity = 0.0;
    if let Some(simulation) = around.or(simulations.first().copied()) {
        account.enter(simulation.items());
        account.name_positions("spring start end velocity");
        // A simulation elsewhere in the text need not be this spring's.
        match around.is_some()
            || account
                .get("velocity")
                .is_some_and(|it| it.literal() == Some(0.0))
        {
            true => velocity = account.velocity("velocity", account.travel("start", "end"))?,
            false => account.remark(Note::LeftOut, "velocity"),
        }
    }
    match maker.name {
        "withDurationAndBounce" => account.by_feel(spring.thrown(velocity)),
        _ => account.by_physics(spring.thrown(velocity)),
    }
}
