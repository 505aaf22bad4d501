//! Reading pasted text and files. Text is parsed once into a [`tree`], and each dialect claims the
//! parts of that tree which it can account for.

mod aliases;
mod curve_text;
mod dialects;
mod engines;
mod file;
mod find;
mod formats;
pub(crate) mod formula;
mod found;
mod paste;
mod reading;
mod registry;
mod sampled;
mod sequences;
mod settings;
mod source;
mod springs;
mod timing;
mod tree;

pub use file::read_file;
pub use find::find;
pub use formats::{DecimalMark, Table, TableChoice, TimeUnit};
pub use formats::{Listing, MAX_FILE_BYTES, MAX_FILE_CURVES, Unread};
pub use formats::{MAX_SET_FILE_BYTES, is_set_file, read_set, read_set_partly};
use found::{Dialect, Evidence, Found, MAX_CLAIMS};
pub use paste::{Pasted, paste};
use reading::OWN;
pub use reading::{Note, Reading, Scale, Setting, Subject};
pub use registry::read;
use settings::{Settings, Unit};
pub use source::Hints;
use source::Source;
use timing::Count;
