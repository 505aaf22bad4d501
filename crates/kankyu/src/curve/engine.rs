//! An engine's table of names, and the rows that it is made of.

use std::fmt;

use super::family::Family;
use kankyu_ease::Direction;

/// A library of easing curves.
pub struct Engine {
    pub(crate) key: &'static str,
    pub(crate) title: &'static str,
    pub(crate) version: &'static str,
    /// What its names start with, and people often leave out.
    pub(crate) qualifier: &'static str,
    /// What code puts before a name, and curve text need not.
    pub(crate) scope: &'static str,
    /// A name after the qualifier, in a family that has directions.
    pub(crate) pattern: &'static [Part],
    pub(crate) directions: [&'static str; 4],
    pub(crate) rows: &'static [Row],
    /// The direction of a name that has none, where the engine takes such names.
    pub(crate) bare: fn(&str) -> Option<Direction>,
}

impl Engine {
    /// The spelling in curve text and links, such as `cocos2d-x`.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The name for people.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// The version that its curves were measured or read in.
    pub fn version(&self) -> &'static str {
        self.version
    }

    /// What its names start with, such as `Ease.`; may be empty. A constructor such as Flutter's
    /// `Cubic` goes without it.
    pub fn qualifier(&self) -> &'static str {
        self.qualifier
    }
}

impl PartialEq for Engine {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}

/// A family under an engine's name for it. The family is named after the classic one that it
/// stands for, if there is one.
pub(crate) struct Row {
    pub base_name: &'static str,
    pub family: &'static Family,
    /// A bit for each [`Direction`].
    directions: u8,
    /// Takes the place of the engine's pattern.
    pattern: Option<&'static [Part]>,
    is_qualified: bool,
}

/// A part of a built-in's name.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Text(&'static str),
    /// The row's base name.
    Base,
    /// The engine's word for the direction.
    Dir,
}

/// In, Out and InOut; or, for a family without directions, the one curve whose name is `base_name`.
pub(crate) const fn row(base_name: &'static str, family: &'static Family) -> Row {
    Row {
        base_name,
        family,
        directions: if family.directed { 0b111 } else { 1 },
        pattern: None,
        is_qualified: true,
    }
}

/// A row with OutIn too.
pub(crate) const fn four(base_name: &'static str, family: &'static Family) -> Row {
    row(base_name, family).only(&Direction::ALL)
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
    pub const fn spelt(self, pattern: &'static [Part]) -> Self {
        let pattern = Some(pattern);
        Self { pattern, ..self }
    }

    /// For a constructor, whose whole name is the base name.
    pub const fn constructor(self) -> Self {
        Self {
            is_qualified: false,
            ..self.spelt(&[Part::Base])
        }
    }

    pub fn has(&self, direction: Direction) -> bool {
        self.directions >> direction as u8 & 1 == 1
    }
}

impl Engine {
    /// The commonest way to spell names, for a table to start from.
    pub(crate) const USUAL: Self = Self {
        key: "",
        title: "",
        version: "",
        qualifier: "",
        scope: "",
        pattern: &[Part::Base, Part::Dir],
        directions: ["In", "Out", "InOut", "OutIn"],
        rows: &[],
        bare: |_| None,
    };
}

#[derive(Clone, Copy)]
pub(crate) struct Builtin {
    pub engine: &'static Engine,
    pub row: &'static Row,
}

impl Builtin {
    /// The qualifier, and the pieces of the name after it.
    fn pieces(
        self,
        direction: Option<Direction>,
    ) -> (&'static str, impl Iterator<Item = &'static str>) {
        let Self { engine, row } = self;
        let qualifier = if row.is_qualified {
            engine.qualifier
        } else {
            ""
        };
        let pattern = match row.pattern {
            Some(own) => own,
            None if row.family.directed => engine.pattern,
            None => &[Part::Base],
        };
        let piece = move |part: &Part| match *part {
            Part::Text(text) => text,
            Part::Base => row.base_name,
            Part::Dir => direction.map_or("", |d| engine.directions[d as usize]),
        };
        (qualifier, pattern.iter().map(piece))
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

    /// The row with the same base name that has this direction.
    pub fn with_direction(self, direction: Direction) -> Option<Self> {
        let fits = |row: &&Row| {
            row.base_name == self.row.base_name && row.family.directed && row.has(direction)
        };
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
