//! The values of a call's arguments and of an object's keys.

use super::tree::{Node, is_like_any, same};
use crate::curve::Curve;
use crate::curve::families::bezier::BEZIER;
use crate::error::{Error, ErrorKind, unknown, variable};
use crate::number::rounded;
use kankyu_ease::Direction;

/// What a time is in when it does not say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unit {
    Seconds,
    Milliseconds,
}

impl Unit {
    /// The unit that a suffix, a key or a constructor names: `ms`, `seconds`, `from_millis`.
    fn named(name: &str) -> Option<Self> {
        if is_like_any(
            name,
            "s sec secs seconds 秒 from_secs from_secs_f32 from_secs_f64 FromSeconds",
        ) {
            Some(Self::Seconds)
        } else {
            is_like_any(name, "ms millis milliseconds from_millis FromMilliseconds")
                .then_some(Self::Milliseconds)
        }
    }

    fn seconds(self, count: f64) -> f64 {
        match self {
            Self::Seconds => count,
            Self::Milliseconds => rounded(count / 1000.0, 12),
        }
    }
}

impl Node<'_> {
    /// This value of `setting` as a number, or a refusal that names both.
    pub fn number(&self, setting: &str) -> Result<f64, Error> {
        self.literal().ok_or_else(|| {
            let first = self.text.trim_start_matches(['-', '.']).bytes().next();
            let is_numeral = first.is_none_or(|byte| byte.is_ascii_digit());
            if self.string().is_some() || is_numeral && self.terms().len() < 2 {
                let (what, given) = (setting.into(), self.text.into());
                Error::new(ErrorKind::NotANumber { what, given })
            } else {
                variable(setting, self.text)
            }
        })
    }

    /// A time: `0.3`, `"300ms"`, `300.ms`, `Duration(milliseconds: 300)`, `from_millis(300)`.
    pub fn seconds(&self, bare: Unit) -> Option<f64> {
        if let Some((count, suffix)) = self.quantity() {
            let unit = if suffix.is_empty() {
                Some(bare)
            } else {
                Unit::named(suffix)
            };
            return Some(unit?.seconds(count));
        }
        let call = self.links().last()?;
        let part = |argument: &Node| {
            let unit = Unit::named(argument.pair().map_or(call.name, |(key, _)| key))?;
            Some(unit.seconds(argument.value().literal()?))
        };
        call.arguments
            .as_ref()?
            .iter()
            .map(part)
            .reduce(|a, b| Some(a? + b?))?
    }
}

/// The arguments of a call, or the items of a list. Names are compared as [`same`] does. Each
/// look-up takes time in proportion to their count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings<'a>(pub &'a [Node<'a>]);

impl<'a> Settings<'a> {
    /// The value of the last pair with this key.
    pub fn get(self, name: &str) -> Option<&'a Node<'a>> {
        let mut pairs = self.0.iter().filter_map(Node::pair);
        Some(pairs.rfind(|(key, _)| same(key, name))?.1)
    }

    /// The same, or else the key where it stands alone for a variable, as in `{ duration }`.
    pub fn stated(self, name: &str) -> Option<&'a Node<'a>> {
        (self.get(name)).or_else(|| self.0.iter().find(|item| item.text == name))
    }

    /// The value of a key that shapes the motion. It is refused if the key stands alone, as in
    /// `{ easing }`, or unless the settings are [`whole`](Self::whole).
    pub fn setting(self, name: &str) -> Result<Option<&'a Node<'a>>, Error> {
        match self.whole()?.stated(name) {
            Some(alone) if !self.has(name) => Err(variable(name, alone.text)),
            value => Ok(value),
        }
    }

    /// Refuses a spread such as `...rest`, which may hold any setting.
    pub fn whole(self) -> Result<Self, Error> {
        let spread = self.0.iter().find(|item| item.text.starts_with("..."));
        spread.map_or(Ok(self), |item| Err(variable("...", item.text)))
    }

    pub fn has(self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// The argument with this name, or else the one at `index` if that has no name.
    pub fn at(self, index: usize, name: &str) -> Option<&'a Node<'a>> {
        let unnamed = self.0.get(index).filter(|node| node.pair().is_none());
        self.get(name).or(unnamed)
    }

    /// The number that [`at`](Self::at) finds, if it finds anything. A variable is refused.
    pub fn number_at(self, index: usize, name: &str) -> Result<Option<f64>, Error> {
        let value = self.at(index, name);
        value.map(|value| value.number(name)).transpose()
    }

    /// Refuses a key that is not `known`, and a spread.
    pub fn only(self, dialect: &'static str, known: &[&str]) -> Result<(), Error> {
        let mut pairs = self.whole()?.0.iter().filter_map(Node::pair);
        let stray = pairs.find(|(key, _)| !known.iter().any(|name| same(name, key)));
        stray.map_or(Ok(()), |(key, _)| Err(unknown(dialect, key)))
    }

    /// The Bézier whose x1, y1, x2 and y2 these are: in order, or by name. Compose has `a` to `d`.
    pub fn bezier(self) -> Result<Curve, Error> {
        if self.0.len() != 4 {
            let given = self.0.len();
            return Err(Error::new(ErrorKind::BezierNumbers { given }));
        }
        let mut values = Vec::new();
        let spellings = ["x1 p1x a", "y1 p1y b", "x2 p2x c", "y2 p2y d"];
        for (names, item) in spellings.into_iter().zip(self.0) {
            let named = names.split(' ').find_map(|name| self.get(name));
            values.push(named.unwrap_or(item.value()).number(&names[..2])?);
        }
        Curve::new(&BEZIER, Direction::In, values)
    }
}
