//! Curves from artists’ tools.
