//! Compiles and runs the code of sets.
