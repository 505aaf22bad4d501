//! Every formula, written once. Each file is compiled twice, with `Real` as `f32` and as `f64`.
//! The snippet crate parses the same files and prints them in other languages, so their names and
//! `///` comments reach users, and they keep to the subset of Rust that `docs/architecture.md`
//! lists.
//!
//! This module serves the other Kankyu crates, and is not part of the stable interface.
#![allow(
    unused_doc_comments,
    reason = "a `///` on a statement becomes a comment in the snippets"
)]

macro_rules! compiled_as {
    ($float:ident: $($name:ident),*) => {
        pub mod $float {
            $(pub mod $name {
                #![allow(unused_imports, reason = "each file uses only some of them")]

                use core::$float::consts::PI;

                #[cfg(not(feature = "std"))]
                use crate::maths::Maths;

                type Real = $float;

                include!(concat!(stringify!($name), ".rs"));
            })*
        }
    };
}

macro_rules! formula_files {
    ($($name:ident),* $(,)?) => {
        compiled_as!(f32: $($name),*);
        compiled_as!(f64: $($name),*);

        /// The name and text of each formula file.
        pub const SOURCES: &[(&str, &str)] = &[$((
            concat!(stringify!($name), ".rs"),
            include_str!(concat!(stringify!($name), ".rs")),
        )),*];
    };
}

formula_files![
    arcs,
    back,
    bezier,
    bounce,
    circ,
    elastic,
    elastic_variants,
    expo,
    expo_variants,
    folded,
    follow,
    hermite,
    keys,
    offsets,
    other_variants,
    physical,
    piecewise,
    polynomial,
    power,
    sine,
    spring,
    steps,
    wrap,
];
