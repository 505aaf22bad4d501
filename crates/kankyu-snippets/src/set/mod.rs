//! A project’s motions.
