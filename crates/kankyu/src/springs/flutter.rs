//! Flutter.

use super::account::Account;
use super::search::{calls, enclosing};
use super::{Line, Spring, short};
use crate::error::Error;
use crate::read::tree::Link;
use crate::read::{Evidence, Found, Note, Reading, Source, Unit, unknown};

pub(super) const TITLE: &str = "Flutter";

/// At mass 1, because releases before 2025 got a swinging spring of any other mass wrong.
pub(super) fn write(spring: Spring) -> Line {
    let spring = spring.weightless();
    let [stiffness, damping, velocity] =
        [spring.stiffness, spring.damping, spring.velocity].map(short);
    let mut code =
        format!("const SpringDescription(mass: 1, stiffness: {stiffness}, damping: {damping})");
    if velocity != 0.0 {
        code = format!("SpringSimulation({code}, 0, 1, {velocity})");
    }
    Line::new(TITLE, code)
}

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
