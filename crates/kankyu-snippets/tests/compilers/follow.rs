//! Following a target that keeps moving.
