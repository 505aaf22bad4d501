//! What is worked out from curves and motions: matches, joins, keys, and their forms in engines.

pub(crate) mod flaws;
pub(crate) mod joins;
pub(crate) mod key_fit;
pub mod matching;
pub(crate) mod offset_call;
pub(crate) mod port;
pub(crate) mod recognise;
pub(crate) mod springs;
