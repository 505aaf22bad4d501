//! A recipe’s code.
