//! Springs in other libraries’ terms.
