//! The curves of one file.

use crate::error::{Error, ErrorKind};
use crate::import::Reading;

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 5_000_000;

/// The most curves that are listed for one file. As many again may be listed as unread.
pub const MAX_FILE_CURVES: usize = 200;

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
    /// Whether the list stopped at [`MAX_FILE_CURVES`], before the end of the file.
    pub is_cut_short: bool,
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
        let name = joined(names);
        match outcome {
            Ok(_) if self.readings.len() == MAX_FILE_CURVES => self.is_cut_short = true,
            Ok(reading) => self.readings.push(Reading { name, ..reading }),
            Err(_) if self.unread.len() == MAX_FILE_CURVES => {}
            Err(error) => self.unread.push(Unread { name, error }),
        }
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
