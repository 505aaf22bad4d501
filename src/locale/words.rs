use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{IDS, Message, UiLanguage};

const ENGLISH: &str = include_str!("../../locales/en.ftl");

/// The messages of one language. English stands in for any that it lacks.
pub struct Words {
    pub ui_language: UiLanguage,
    bundle: FluentBundle<FluentResource>,
}

impl Default for Words {
    fn default() -> Self {
        Self::read(UiLanguage::ENGLISH, String::new()).expect("the build has parsed the English")
    }
}

impl Words {
    /// `None` if `source` is not Fluent, as when a host answers with a page of its own.
    pub fn read(ui_language: UiLanguage, source: String) -> Option<Self> {
        Self::layered(ui_language, [ENGLISH.into(), source])
    }

    /// The messages of the second source, over those of the first.
    pub fn layered(ui_language: UiLanguage, sources: [String; 2]) -> Option<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![ui_language.identifier()]);
        // No language here is written from right to left, and the marks would be copied with the text.
        bundle.set_use_isolating(false);
        for source in sources {
            bundle.add_resource_overriding(FluentResource::try_new(source).ok()?);
        }
        Some(Self {
            ui_language,
            bundle,
        })
    }

    pub fn say(&self, message: &Message) -> String {
        match message {
            Message::Verbatim(text) => text.clone(),
            Message::Count(count) => count.to_string(),
            Message::Sentences(all) => {
                Vec::from_iter(all.iter().map(|one| self.say(one))).join(" ")
            }
            Message::Supplied { ids, english } => {
                let own = ids.iter().find_map(|id| self.format(id, &[]));
                own.unwrap_or_else(|| english.clone())
            }
            Message::Keyed(key, arguments) => self
                .format(IDS[*key as usize], arguments)
                .unwrap_or_default(),
        }
    }

    /// The message with this id, if there is one.
    pub fn format(&self, id: &str, arguments: &[(&'static str, Message)]) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            let value: FluentValue = match argument {
                Message::Count(count) => (*count).into(),
                other => self.say(other).into(),
            };
            values.set(*name, value);
        }
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text.into_owned())
    }
}
