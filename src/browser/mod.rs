//! The browser's capabilities that leptos-use does not wrap, one to a file.

pub mod address;
pub mod clipboard;
pub mod download;
pub mod elements;
pub mod events;
pub mod fetch;
pub mod file;
pub mod keys;
pub mod picture;
pub mod pointer;
pub mod root;
pub mod storage;
