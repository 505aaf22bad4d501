//! The part of the program that is downloaded after the shell and Curves have started.

use std::pin::Pin;

use kankyu::input::Hints;
use kankyu::{Curve, Motion};
use kankyu_snippets::Options;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::locale::{Message, Words};
use crate::reactive::{Derived, Shared};
use crate::state::Outcome;
use crate::state::choices::View;
use crate::state::code::{Code, CodeRequest};
use crate::state::page::Page;
use crate::state::search::{Found, GalleryCard, TextFile};

/// Every way into `features`. Code that the shell calls in any other way is in the first download.
pub struct Features {
    pub view: fn(View) -> AnyView,
    pub engine_list: fn() -> AnyView,
    pub formula_notes: fn() -> AnyView,
    pub gallery_card: fn(GalleryCard) -> AnyView,
    /// For the table of this index among what was found.
    pub table_chooser: fn(Derived<Found>, usize) -> AnyView,
    pub find: fn(&str, &Hints, &Words) -> Found,
    pub is_set_file: fn(&str) -> bool,
    pub open_files: fn(&mut Page, &[TextFile]) -> Outcome<Option<Message>>,
    pub send_to_timeline: fn(&mut Page, &[Motion]) -> Outcome,
    pub code: fn(&CodeRequest) -> Code,
    pub ease_library: fn(&[Curve], &Options) -> String,
}

/// Gives `None` if the download fails. Calls that overlap share one download.
pub type Download = fn() -> Pin<Box<dyn Future<Output = Option<&'static Features>>>>;

#[derive(Clone, Copy)]
pub struct Late {
    download: Download,
    pub features: Shared<Option<&'static Features>>,
    pub has_failed: Shared<bool>,
    /// How many parts of the page, and actions of the user, are waiting.
    waiting: Shared<usize>,
}

pub fn use_late() -> Late {
    expect_context()
}

impl Late {
    pub fn new(download: Download) -> Self {
        Self {
            download,
            features: Shared::default(),
            has_failed: Shared::default(),
            waiting: Shared::default(),
        }
    }

    async fn fetch(self) -> Option<&'static Features> {
        self.has_failed.set(false);
        let features = (self.download)().await;
        if self.features.get_untracked().is_none() {
            match features {
                Some(_) => self.features.set(features),
                None => self.has_failed.set(true),
            }
        }
        features
    }

    /// Starts the download, or starts it again.
    pub fn request(self) {
        spawn_local(async move {
            self.fetch().await;
        });
    }

    /// The features, for an action that cannot go on without them.
    pub async fn wait(self) -> Option<&'static Features> {
        *self.waiting.write() += 1;
        let features = self.fetch().await;
        *self.waiting.write() -= 1;
        features
    }

    /// Counts the present component as waiting, until it is removed.
    pub fn wait_while_shown(self) {
        *self.waiting.write() += 1;
        on_cleanup(move || *self.waiting.write() -= 1);
        if self.has_failed.get_untracked() {
            self.request();
        }
    }

    pub fn is_busy(self) -> bool {
        self.waiting.get() > 0 && !self.has_failed.get()
    }
}
