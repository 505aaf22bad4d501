//! A timeline as an engine's own sequences.

mod cocos2d_x;
mod eases;
mod godot;
mod gsap;
mod script;
mod unity;

use kankyu::timeline::Timeline;

use super::backend::Builtins;
use super::writer::Writer;
use crate::host::HostId;
use crate::snippet::Snippet;
use crate::tweens::{Aspect, Plan};
use crate::unsupported::Unsupported;
use eases::Eases;
use script::{Dialect, Script};

fn dialect(host: HostId) -> Result<&'static dyn Dialect, Unsupported> {
    Ok(match host {
        HostId::DoTween => &unity::Library::DoTween,
        HostId::PrimeTween => &unity::Library::PrimeTween,
        HostId::Godot => &godot::Godot,
        HostId::Cocos2dX => &cocos2d_x::Cocos2dX,
        HostId::Gsap => &gsap::Gsap,
        _ => return Err(Unsupported::Timeline),
    })
}

pub(super) fn plan(host: HostId, timeline: &Timeline) -> Result<Plan, Unsupported> {
    Plan::new(timeline, dialect(host)?.abilities())
}

pub(super) fn write(
    host: HostId,
    mut plan: Plan,
    writer: &Writer,
    builtins: Builtins,
) -> Result<Snippet, Unsupported> {
    let dialect = dialect(host)?;
    if writer.conventions.is_y_down {
        plan.negate(&Aspect::Y);
    }
    if writer.conventions.is_anticlockwise {
        plan.negate(&Aspect::Rotation);
    }
    let (eases, functions) = Eases::new(&plan, builtins, |name| dialect.takes(name), writer);
    plan.bind(|_, aspect, tweens| {
        let is_built_in = tweens.iter().all(|it| eases.builtin(&it.shape).is_some());
        dialect.tweens(aspect, is_built_in)
    });
    let listing = dialect.listing(&Script {
        writer,
        plan: &plan,
        dialect,
        eases: &eases,
    });
    Ok(Snippet {
        entry: format!("{}Motion", writer.name),
        ..writer.assemble(functions, listing)
    })
}
