use leptos::prelude::*;

use crate::locale::{Message, Words};
use crate::reactive::Shared;

/// The language that the page is in now.
#[derive(Clone, Copy, Default)]
pub struct Locale {
    pub words: Shared<Words>,
}

pub fn use_locale() -> Locale {
    expect_context()
}

impl Locale {
    pub fn say(self, message: impl Into<Message>) -> String {
        self.words.read().say(&message.into())
    }
}

/// A message's text, which follows the language.
pub fn t(message: impl Into<Message>) -> Signal<String> {
    fn fixed(message: Message) -> Signal<String> {
        say(move || message.clone())
    }
    fixed(message.into())
}

/// The text of a message that changes.
pub fn say(message: impl Fn() -> Message + Send + Sync + 'static) -> Signal<String> {
    fn changing(message: Box<dyn Fn() -> Message + Send + Sync>) -> Signal<String> {
        let locale = use_locale();
        Signal::derive(move || locale.say(message()))
    }
    changing(Box::new(message))
}
