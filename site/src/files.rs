//! The files that a folder holds.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Outcome;
use crate::policy::hash;

pub struct Files(pub BTreeMap<String, PathBuf>);

impl Files {
    /// The files under `folder`, by their addresses.
    pub fn under(folder: &Path) -> Outcome<Self> {
        let mut found = BTreeMap::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().display().to_string();
            if entry.path().is_dir() {
                let within = Self::under(&entry.path())?.0.into_iter();
                found.extend(within.map(|(rest, path)| (format!("{name}/{rest}"), path)));
            } else {
                found.insert(name, entry.path());
            }
        }
        Ok(Self(found))
    }

    /// A file's digest, as the browser's `integrity` option takes it.
    pub fn digest(&self, name: &str) -> Outcome<String> {
        Ok(format!("sha256-{}", hash(fs::read(&self.0[name])?)))
    }
}
