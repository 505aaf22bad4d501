//! The curves of one file.

use crate::curve::keys;
use crate::error::{Error, ErrorKind};
use crate::import::Reading;

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 5_000_000;

/// The most curves that are listed for one file. As many again may be listed as unread.
pub const MAX_FILE_CURVES: usize = 200;

/// The list also stops once its curves have this many keys in all, which bounds the work on them.
const MAX_FILE_KEYS: usize = 30_000;

/// A longer name keeps its end, which tells it from its neighbours.
const MAX_NAME_CHARS: usize = 120;

/// What a file holds.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Listing {
    /// Its curves. There is at least one.
    pub readings: Vec<Reading>,
    /// Those that could not be read.
    pub unread: Vec<Unread>,
    /// Whether the list stopped before the end of the file: at [`MAX_FILE_CURVES`] of either
    /// kind, or at 30,000 keys in all.
    pub is_cut_short: bool,
    key_count: usize,
}

/// A curve in a file that was refused.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Unread {
    /// What the file calls it.
    pub name: Option<String>,
    /// Why.
    pub error: Error,
}

impl Listing {
    /// Adds a curve under the `names` of it and of what is around it, outermost first.
    pub(super) fn add(&mut self, names: &[&str], outcome: Result<Reading, Error>) {
        match outcome {
            Ok(reading) if self.has_room() => {
                self.key_count += reading.curve().and_then(keys::of).map_or(0, |it| it.len());
                let name = joined(names);
                self.readings.push(Reading { name, ..reading });
            }
            Err(error) if self.unread.len() < MAX_FILE_CURVES => {
                let name = joined(names);
                self.unread.push(Unread { name, error });
            }
            _ => self.is_cut_short = true,
        }
    }

    /// Adds the curves of a property's axes, each under its name. Those that move alike are listed
    /// once.
    pub(super) fn add_axes(&mut self, names: &[&str], axes: Vec<(&str, Result<Reading, Error>)>) {
        let mut distinct: Vec<(&str, Result<Reading, Error>)> = Vec::new();
        for (axis, outcome) in axes {
            let is_alike = |old: &(_, Result<Reading, Error>)| match (&old.1, &outcome) {
                (Ok(old), Ok(new)) => old.subject == new.subject,
                (old, new) => old == new,
            };
            if !distinct.iter().any(is_alike) {
                distinct.push((axis, outcome));
            }
        }
        let is_alone = distinct.len() == 1;
        for (axis, outcome) in distinct {
            self.add(
                &[names, &[if is_alone { "" } else { axis }]].concat(),
                outcome,
            );
        }
    }

    fn has_room(&self) -> bool {
        self.readings.len() < MAX_FILE_CURVES && self.key_count < MAX_FILE_KEYS
    }

    /// Whether it takes no more curves and says so, so that the search may stop.
    pub(super) fn is_full(&self) -> bool {
        self.is_cut_short && !self.has_room()
    }

    pub(super) fn has_any(&self) -> bool {
        !(self.readings.is_empty() && self.unread.is_empty())
    }

    /// With no curve, the reason.
    pub(crate) fn or_refusal(self) -> Result<Self, Error> {
        match self.unread.first() {
            _ if !self.readings.is_empty() => Ok(self),
            Some(first) => Err(first.error.clone()),
            None => Err(Error::new(ErrorKind::NoMotion)),
        }
    }
}

fn joined(names: &[&str]) -> Option<String> {
    let mut backwards = Vec::new();
    for name in names.iter().rev().filter(|name| !name.is_empty()) {
        let joint = if backwards.is_empty() { "" } else { " / " };
        let room = MAX_NAME_CHARS - backwards.len();
        backwards.extend(joint.chars().chain(name.chars().rev()).take(room));
    }
    (!backwards.is_empty()).then(|| backwards.iter().rev().collect())
}
