//! Engines' names, in curve text and in a search.

use super::{Builtin, Engine};
use crate::Direction;
use crate::curve::Curve;
use crate::error::{Error, ErrorKind, not_one_of};
use crate::number::to_ascii;
use crate::read::{Hints, read};
use crate::text::names::compact;

/// A call is one line; more than this is not searched.
const MAX_CALL_BYTES: usize = 400;

impl Engine {
    /// Every name that it knows. One without a direction has `None` for that, and then the
    /// direction that it stands for.
    fn entries(&'static self) -> impl Iterator<Item = (Builtin, Option<Direction>, Direction)> {
        self.rows.iter().flat_map(move |row| {
            let builtin = Builtin { engine: self, row };
            let whole = Direction::ALL.into_iter().filter(|d| row.has(*d));
            let bare = (self.bare)(row.stem).filter(|_| row.family.directed);
            let whole = whole.map(move |direction| (builtin, Some(direction), direction));
            whole.chain(bare.map(|direction| (builtin, None, direction)))
        })
    }

    /// The built-in that code calls so, after the qualifier. Only letter case may differ.
    pub(super) fn called(&'static self, name: &str) -> Option<Curve> {
        let (builtin, _, direction) = self
            .entries()
            .find(|(builtin, spelt, _)| builtin.is_called(*spelt, name))?;
        Some(builtin.untuned(direction))
    }

    /// Whether `wanted`, which is compact, is `name` with or without its qualifier or scope.
    fn spells(&self, name: &str, wanted: &str) -> bool {
        let short = name.strip_prefix(self.qualifier).unwrap_or(name);
        [name, short, &[self.scope, name].concat()]
            .into_iter()
            .any(|spelling| compact(spelling) == wanted)
    }
}

/// The untuned curve for the two halves of `ENGINE:NAME`.
pub(crate) fn lookup(key: &str, name: &str) -> Result<Curve, Error> {
    let mut engines = Engine::ALL.iter();
    let Some(engine) = engines.find(|engine| compact(engine.key) == compact(key)) else {
        let keys: Vec<&str> = Engine::ALL.iter().map(|engine| engine.key).collect();
        return Err(not_one_of("engine", &keys, key));
    };
    let wanted = compact(name);
    match engine
        .entries()
        .find(|(builtin, spelt, _)| engine.spells(&builtin.name(*spelt), &wanted))
    {
        Some((builtin, _, direction)) => Ok(builtin.untuned(direction)),
        None => Err(Error::new(ErrorKind::UnknownEngineCurve {
            engine: engine.title,
            given: name.trim().into(),
            example: engine
                .entries()
                .skip(1)
                .map(|(builtin, spelt, _)| builtin.name(spelt))
                .take(1)
                .collect(),
        })),
    }
}

/// The built-ins that some text names, tuned by the numbers of its call: `Ease.OutBack`,
/// `TRANS_BACK`, `ease: "back.out(2)"`. A name that several engines share gives each, and those
/// that spell it as the text does come first. It is an error if a number is out of range for all.
///
/// [`input::read`](crate::input::read) gives the timing too, and says what it understood.
pub fn find(text: &str) -> Result<Vec<Curve>, Error> {
    if text.len() > MAX_CALL_BYTES {
        return Ok(Vec::new());
    }
    let (cased, wanted) = (to_ascii(text), compact(text));
    // A name of two halves is also found by its first.
    let found = named(&cased, &|engine, name| {
        engine.spells(name, &wanted)
            || name
                .split_once('/')
                .is_some_and(|(half, _)| compact(half) == wanted)
    });
    if !found.is_empty() {
        return Ok(found);
    }
    match read(text, &Hints::default()) {
        Ok(readings) => {
            let curves = readings.iter().filter_map(|reading| reading.curve());
            let own: Vec<Curve> = curves
                .filter(|curve| curve.engine().is_some())
                .cloned()
                .collect();
            // In code that is no engine's, a name such as `EaseOutBack` may still be one's.
            let words = || cased.split(|c: char| !c.is_ascii_alphanumeric());
            let is_word = |_: &Engine, name: &str| {
                name.starts_with("Ease") && name.len() > 9 && words().any(|word| word == name)
            };
            Ok(if own.is_empty() {
                named(&cased, &is_word)
            } else {
                own
            })
        }
        Err(error) if matches!(error.kind(), ErrorKind::OutOfRange { .. }) && is_call(&cased) => {
            Err(error)
        }
        Err(_) => Ok(Vec::new()),
    }
}

/// Whether the text is code, and not curve text, whose faults are no engine's.
fn is_call(text: &str) -> bool {
    text.split('(')
        .next()
        .is_some_and(|name| name.contains(['.', ':']))
}

/// The built-ins whose names are wanted. Those that `text` has letter for letter come first.
fn named(text: &str, is_wanted: &dyn Fn(&Engine, &str) -> bool) -> Vec<Curve> {
    let (mut exact, mut others) = (Vec::new(), Vec::new());
    for engine in Engine::ALL {
        for (builtin, spelt, direction) in engine.entries() {
            let name = builtin.name(spelt);
            if is_wanted(engine, &name) {
                let is_exact = text.contains(&name)
                    || name.contains('.')
                        && text
                            .to_ascii_lowercase()
                            .contains(&name.to_ascii_lowercase());
                let list = if is_exact { &mut exact } else { &mut others };
                list.push(builtin.untuned(direction));
            }
        }
    }
    exact.append(&mut others);
    exact.dedup();
    exact
}
