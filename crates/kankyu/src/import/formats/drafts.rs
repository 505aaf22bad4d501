//! Curves that code builds a key at a time, each under its variable's name.

use std::ops::Range;

use super::MAX_FILE_CURVES;
use crate::error::Error;
use crate::import::{Evidence, Found, Reading};
use crate::keyframe::Key;

struct Draft<'a> {
    name: &'a str,
    span: Range<usize>,
    /// In order of time, as both engines keep them.
    keys: Result<Vec<Key>, Error>,
}

#[derive(Default)]
pub(super) struct Drafts<'a>(Vec<Draft<'a>>);

impl<'a> Drafts<'a> {
    /// From here on, `name` is a new curve.
    pub fn start(&mut self, name: &'a str) {
        self.0.pop_if(|last| last.span.is_empty());
        if self.0.len() <= MAX_FILE_CURVES {
            let (span, keys) = (0..0, Ok(Vec::new()));
            self.0.push(Draft { name, span, keys });
        }
    }

    pub fn add(&mut self, name: &'a str, span: Range<usize>, key: Result<Key, Error>) {
        if !self.0.iter().any(|draft| draft.name == name) {
            self.start(name);
        }
        // The one past the limit is never started again, and takes no keys.
        if self.0.len() > MAX_FILE_CURVES {
            return;
        }
        let Some(draft) = self.0.iter_mut().rfind(|draft| draft.name == name) else {
            return;
        };
        let start = if draft.span.is_empty() {
            span.start
        } else {
            draft.span.start
        };
        draft.span = start..span.end.max(draft.span.end);
        match (&mut draft.keys, key) {
            (Ok(keys), Ok(key)) => keys.insert(keys.partition_point(|it| it.time <= key.time), key),
            (Ok(_), Err(error)) => draft.keys = Err(error),
            (Err(_), _) => {}
        }
    }

    /// The keys, if there is just one curve and it can be read.
    pub fn sole(mut self) -> Option<Vec<Key>> {
        self.0.retain(|draft| !draft.span.is_empty());
        self.0.pop().filter(|_| self.0.is_empty())?.keys.ok()
    }

    pub fn claim(self, found: &mut Found, read: &dyn Fn(Vec<Key>) -> Result<Reading, Error>) {
        for draft in self.0.into_iter().filter(|draft| !draft.span.is_empty()) {
            let name = Some(draft.name.to_string()).filter(|name| !name.is_empty());
            let outcome = draft.keys.and_then(read).map(|it| Reading { name, ..it });
            found.add(draft.span, Evidence::Certain, outcome);
        }
    }
}
