//! The rows that an engine's table is made of.

use super::Engine;
use crate::Direction;
use crate::curve::Curve;
use crate::families::Family;

/// A family under an engine's name for it. The family is named after the classic one that it
/// stands for, if there is one.
pub(crate) struct Row {
    pub stem: &'static str,
    pub family: &'static Family,
    /// A bit for each [`Direction`].
    directions: u8,
    /// Takes the place of the engine's qualifier and pattern, unless it is empty.
    pattern: &'static str,
}

/// In, Out and InOut; or, for a family without directions, the one curve whose name is `stem`.
pub(super) const fn row(stem: &'static str, family: &'static Family) -> Row {
    Row {
        stem,
        family,
        directions: if family.directed { 0b111 } else { 1 },
        pattern: "",
    }
}

/// A row with OutIn too.
pub(super) const fn four(stem: &'static str, family: &'static Family) -> Row {
    row(stem, family).only(&Direction::ALL)
}

impl Row {
    pub const fn only(self, directions: &[Direction]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < directions.len() {
            bits |= 1 << directions[index] as u8;
            index += 1;
        }
        Self {
            directions: bits,
            ..self
        }
    }

    /// For a name that is not spelt as the engine's others are.
    pub const fn spelt(self, pattern: &'static str) -> Self {
        Self { pattern, ..self }
    }

    pub fn has(&self, direction: Direction) -> bool {
        self.directions >> direction as u8 & 1 == 1
    }
}

impl Engine {
    /// The commonest way to spell names, for a table to start from.
    pub(super) const USUAL: Self = Self {
        key: "",
        title: "",
        version: "",
        qualifier: "",
        scope: "",
        pattern: "FD",
        directions: ["In", "Out", "InOut", "OutIn"],
        rows: &[],
        bare: |_| None,
        read: |_, _| {},
        offset_call: |_, _| None,
    };
}

#[derive(Clone, Copy)]
pub(crate) struct Builtin {
    pub engine: &'static Engine,
    pub row: &'static Row,
}

impl Builtin {
    pub fn untuned(self, direction: Direction) -> Curve {
        let defaults = self
            .row
            .family
            .parameters(direction)
            .iter()
            .map(|p| p.default);
        Curve::made(self.row.family, Some(self), direction, defaults.collect())
            .expect("defaults are valid")
    }

    /// The qualifier, and the pieces of the name after it.
    fn pieces(
        self,
        direction: Option<Direction>,
    ) -> (&'static str, impl Iterator<Item = &'static str>) {
        let qualifier = self.engine.qualifier;
        let (qualifier, pattern) =
            match (self.row.pattern, self.row.pattern.strip_prefix(qualifier)) {
                ("", _) if self.row.family.directed => (qualifier, self.engine.pattern),
                ("", _) => (qualifier, "F"),
                (_, Some(rest)) => (qualifier, rest),
                (own, None) => ("", own),
            };
        let piece = move |(at, c): (usize, char)| match c {
            'F' => self.row.stem,
            'D' => direction.map_or("", |d| self.engine.directions[d as usize]),
            _ => &pattern[at..=at],
        };
        (qualifier, pattern.char_indices().map(piece))
    }

    /// Without a direction, the part of the name that all directions share.
    pub fn name(self, direction: Option<Direction>) -> String {
        let (qualifier, pieces) = self.pieces(direction);
        [qualifier].into_iter().chain(pieces).collect()
    }

    /// Whether `name` is its name after the qualifier, in any letter case.
    pub fn is_called(self, direction: Option<Direction>, name: &str) -> bool {
        let letters = self.pieces(direction).1.flat_map(str::bytes);
        let lower = |letter: u8| letter.to_ascii_lowercase();
        letters.map(lower).eq(name.bytes().map(lower))
    }

    /// The row with the same stem that has this direction.
    pub fn turned(self, direction: Direction) -> Option<Self> {
        let fits =
            |row: &&Row| row.stem == self.row.stem && row.family.directed && row.has(direction);
        Some(Self {
            row: self.engine.rows.iter().find(fits)?,
            ..self
        })
    }
}

impl PartialEq for Builtin {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.row, other.row) && self.engine == other.engine
    }
}
