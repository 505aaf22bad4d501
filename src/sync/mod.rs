//! Keeps the shared state and the browser in step. All of it runs only in the browser.

mod clock;
mod display;
mod focus;
mod language;
mod late;
mod link;
mod reload;
mod saved_sets;
mod scroll;
mod session;
mod shortcuts;
mod storage;

use crate::browser::{address, root};

pub fn connect() {
    reload::restore();
    let is_return = address::stamp().is_some();
    // In this order, a link overrides what is stored.
    storage::connect();
    saved_sets::connect();
    session::connect();
    link::connect();
    late::connect();
    language::connect();
    display::connect();
    clock::connect();
    scroll::connect(is_return);
    focus::connect();
    shortcuts::connect();
    root::announce("started");
}
