//! What an engine's file needs to know of one motion.

use kankyu::{Axis, Motion, Property};

use super::writer::Writer;
use crate::snippet::offset::size_name;

/// A value this close to 0 looks like it.
const UNNOTICED: f64 = 0.002;

/// One motion, with its amounts as literals in the engine's directions.
pub(super) struct Example<'a> {
    pub writer: Writer<'a>,
    pub is_offset: bool,
    /// Whether it is an offset with a stated rest, which is `from`.
    pub has_rest: bool,
    /// Whether it is an offset in two dimensions.
    pub is_shake: bool,
    /// Whether that shake also turns.
    pub rolls: bool,
    /// Whether its ends are stated.
    pub has_range: bool,
    /// Whether those are a rotation's, which may pass half a turn.
    pub spins: bool,
    /// Whether its curve does not go from 0 to 1.
    pub is_open: bool,
    /// Whether its curve is not 0 while it waits.
    pub is_lifted: bool,
    /// Whether it is an opacity that would leave 0 to 1.
    pub spills: bool,
    /// Whether its curve has been found to need a snippet.
    pub is_custom: bool,
    pub from: String,
    pub to: String,
    /// A mover's value before it plays.
    pub initial: String,
}

impl<'a> Example<'a> {
    pub fn new(mut writer: Writer<'a>, motion: &Motion) -> Self {
        let (curve, effect, property) = (&motion.curve, motion.effect, writer.property);
        let (is_offset, axes) = (curve.is_offset(), writer.options.axes(curve).len());
        if axes > 1 {
            writer.axis = Axis::X;
        }
        let has_range = !is_offset && effect.has_range(curve);
        let number = |amount| {
            writer
                .expr_printer
                .number(writer.directed(amount, property))
        };
        let (from, to) = motion.range();
        Self {
            is_offset,
            has_rest: is_offset && effect.from.is_some(),
            is_shake: axes > 1,
            rolls: axes > 2,
            has_range,
            spins: has_range && property == Property::Rotate,
            is_open: (curve.start(), curve.end()) != (0.0, 1.0),
            is_lifted: curve.value(0.0).abs() > UNNOTICED && (writer.clock.waits || has_range),
            spills: property == Property::Fade && spills(motion),
            is_custom: false,
            from: number(from),
            to: number(to),
            initial: number(writer.options.initial(curve)),
            writer,
        }
    }

    /// Whether it turns to a goal.
    pub fn turns(&self) -> bool {
        self.writer.property == Property::Rotate && !self.is_offset
    }

    /// Whether no engine's own tween of a property can play it.
    pub fn is_beyond_tweens(&self) -> bool {
        self.is_lifted || self.spills
    }
}

/// Whether an opacity may leave 0 to 1 if nothing keeps it there.
fn spills(motion: &Motion) -> bool {
    const STEPS: u32 = 500;
    let shares = (0..=STEPS).map(|step| motion.curve.value(f64::from(step) / f64::from(STEPS)));
    let mut values = shares.chain(<[f64; 2]>::from(motion.range()));
    motion.curve.is_offset() || values.any(|value| !(-1e-9..=1.0 + 1e-9).contains(&value))
}

/// The constants of an offset, and its values at some `progress`.
pub(super) struct Offset {
    pub strength_name: String,
    pub strength: String,
    pub roll_name: String,
    pub degrees: String,
    /// The function of each axis. Those that it lacks are empty.
    pub ease: String,
    pub ease_y: String,
    pub ease_roll: String,
    /// Its value along its first axis.
    pub amount: String,
    pub x: String,
    pub y: String,
    pub roll: String,
    /// A shake's `y` as a sign and a size.
    pub up: &'static str,
    pub rise: String,
}

impl Offset {
    /// `eases` has the function of each axis.
    pub fn new(writer: &Writer, eases: &[String]) -> Self {
        let (expr_printer, property) = (writer.expr_printer, writer.property);
        let effect = writer.options.bounded_effect();
        let name = |index| expr_printer.constant(size_name(index, &writer.base_name));
        let [amount, rise, roll] = [0, 1, 2].map(|index| match eases.get(index) {
            Some(ease) => format!("{} * {ease}(progress)", name(index)),
            None => expr_printer.number(0.0),
        });
        // A shake has one strength for both axes, so its y is turned here.
        let is_turned = writer.conventions.is_y_down && eases.len() > 1;
        let (x, y) = match writer.axis {
            Axis::Y => (rise.clone(), amount.clone()),
            Axis::X if is_turned => (amount.clone(), format!("-{rise}")),
            Axis::X => (amount.clone(), rise.clone()),
        };
        let is_usual = property == Property::Move && effect.to.is_none();
        let usual = writer.conventions.distance.filter(|_| is_usual);
        let strength = (effect.strength.or(usual)).unwrap_or(effect.offset_strength());
        let degrees = writer.directed(effect.roll.unwrap_or(0.0), Property::Rotate);
        let [ease, ease_y, ease_roll] =
            [0, 1, 2].map(|index| eases.get(index).cloned().unwrap_or_default());
        Self {
            strength_name: name(0),
            strength: expr_printer.number(writer.directed(strength, property)),
            roll_name: name(2),
            degrees: expr_printer.number(degrees),
            ease,
            ease_y,
            ease_roll,
            amount,
            x,
            y,
            roll,
            up: if is_turned { "-" } else { "+" },
            rise,
        }
    }
}
