//! Compiles and runs the code of recipes.
