//! Reading pasted text.
