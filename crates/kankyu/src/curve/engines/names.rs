//! Engines' names, in curve text and in a search.

use crate::curve::Curve;
use crate::curve::engine::{Builtin, Engine};
use crate::curve::text::names::compact;
use crate::error::{Error, ErrorKind, not_one_of};
use crate::number::to_ascii;
use kankyu_ease::Direction;

/// A call is one line; more than this is not searched.
pub(crate) const MAX_CALL_BYTES: usize = 400;

impl Engine {
    /// Every name that it knows. One without a direction has `None` for that, and then the
    /// direction that it stands for.
    fn entries(&'static self) -> impl Iterator<Item = (Builtin, Option<Direction>, Direction)> {
        self.rows.iter().flat_map(move |row| {
            let builtin = Builtin { engine: self, row };
            let whole = Direction::ALL.into_iter().filter(|d| row.has(*d));
            let bare = (self.bare)(row.base_name).filter(|_| row.family.directed);
            let whole = whole.map(move |direction| (builtin, Some(direction), direction));
            whole.chain(bare.map(|direction| (builtin, None, direction)))
        })
    }

    /// The built-in that code calls so, after the qualifier. Only letter case may differ.
    pub(crate) fn called(&'static self, name: &str) -> Option<Curve> {
        let (builtin, _, direction) = self
            .entries()
            .find(|(builtin, spelt, _)| builtin.is_called(*spelt, name))?;
        Some(Curve::builtin(builtin, direction))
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
        Some((builtin, _, direction)) => Ok(Curve::builtin(builtin, direction)),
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

/// The untuned built-ins that have this name, such as `Ease.OutBack` or `TRANS_BACK`. Unlike
/// [`find`](crate::engines::find), it reads no calls, so it links none of the readers.
///
/// ```
/// let found = kankyu::engines::search("Ease.OutBack");
/// assert_eq!(found[0].to_string(), "dotween:Ease.OutBack");
/// ```
pub fn search(text: &str) -> Vec<Curve> {
    if text.len() > MAX_CALL_BYTES {
        return Vec::new();
    }
    let wanted = compact(text);
    // A name of two halves is also found by its first.
    named(&to_ascii(text), &|engine, name| {
        engine.spells(name, &wanted)
            || name
                .split_once('/')
                .is_some_and(|(half, _)| compact(half) == wanted)
    })
}

/// The built-ins whose names are wanted. Those that `text` has letter for letter come first.
pub(crate) fn named(text: &str, is_wanted: &dyn Fn(&Engine, &str) -> bool) -> Vec<Curve> {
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
                list.push(Curve::builtin(builtin, direction));
            }
        }
    }
    exact.append(&mut others);
    exact.dedup();
    exact
}
