//! The shared state that components take from Leptos's context. Each is a handful of signals, and
//! so is `Copy`.

mod clock;
mod display;
mod late;
mod locale;
mod store;

use leptos::prelude::provide_context;

pub use clock::{Clock, use_clock};
pub use display::{Display, use_display};
pub use late::{Download, Features, Late, use_late};
pub use locale::{Locale, say, t, use_locale};
pub use store::{Store, use_store};

pub fn provide(download: Download) {
    provide_context(Late::new(download));
    provide_context(Clock::default());
    provide_context(Display::default());
    provide_context(Locale::default());
    provide_context(Store::default());
}
