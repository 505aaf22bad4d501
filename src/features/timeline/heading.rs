//! The timeline's sequences, and what it can start from.

use kankyu::recipes::Recipe;
use kankyu::timeline::{self, Timeline};
use leptos::prelude::*;

use crate::browser::keys;
use crate::components::buttons::{IconButton, aria};
use crate::components::keeping::Star;
use crate::context::{t, use_store};
use crate::locale::{Key, Message};
use crate::reactive::Removable;
use crate::state::Outcome;
use crate::state::page::Page;
use crate::state::recipe_names::RecipeName;
use crate::state::timeline::{Part, Selection, WALK_THEN_SCROLL};

/// Chains that show what a join is: the value of each in the menu, its title and its segments.
const JOINS: [(&str, Key, &[&str]); 4] = [
    ("scroll", Key::ExampleScroll, &WALK_THEN_SCROLL),
    (
        "cruise",
        Key::ExampleCruise,
        &["quad-in~5~1", "linear~10~1", "cubic-out~5~1"],
    ),
    (
        "spring",
        Key::ExampleSpring,
        &["linear~10~1", "spring~3~1.27017"],
    ),
    (
        "bounce",
        Key::ExampleJump,
        &["quad-out~4~0.5", "bounce-out~-4~1.375"],
    ),
];

const EMPTY: &str = "empty";

fn example_title(key: &str) -> Message {
    match key {
        "deal" => Key::ExampleDeal.into(),
        "menu" => Key::ExampleMenu.into(),
        key => key.into(),
    }
}

impl Page {
    /// Opens another timeline by `open`. A row of a set that was being tuned stays as it is. Returns
    /// what the user should be told.
    pub fn replace_timeline(
        &mut self,
        open: &dyn Fn(&mut Self) -> Outcome,
    ) -> Outcome<Option<Message>> {
        let was_own = self.editing.take().is_none() && !self.has_untouched_timeline();
        open(self)?;
        Ok(was_own.then(|| Key::TimelineReplaced.into()))
    }

    /// Opens the example or the recipe of this key.
    fn start_from(&mut self, key: &str) -> Outcome {
        if let Some((.., segments)) = JOINS.iter().find(|it| it.0 == key) {
            return self.open_segments(segments);
        }
        let example = timeline::examples().into_iter().find(|it| it.0 == key);
        let recipe = || Recipe::named(key).and_then(|_| self.tuned_recipe(key).timeline());
        let start: Option<Timeline> = example.map(|it| it.1).or_else(recipe);
        self.open_timeline(start.unwrap_or_default());
        Ok(())
    }
}

#[component]
pub fn Heading() -> impl IntoView {
    let store = use_store();
    let count = store.select(|page| page.timeline.get().sequences().len());
    let add = move |_| {
        store.try_edit(Page::add_sequence);
    };
    let explain = move |_| {
        store.try_telling(|page| {
            page.replace_timeline(&|page| page.open_segments(&WALK_THEN_SCROLL))
        });
    };
    view! {
        <div class="title">
            <h2 tabindex="-1" data-landing>
                {t(Key::ViewTimeline)}
            </h2>
            <div class="sequences" role="group" aria-label=t(Key::Sequences)>
                <For each=move || 0..count.get() key=|index| *index let(index)>
                    <Removable>
                        <SequenceTab index />
                    </Removable>
                </For>
                <IconButton class="plus quiet named" label=Key::AddSequence on:click=add />
            </div>
            <button type="button" class="link" on:click=explain>
                {t(Key::WhyItJerks)}
            </button>
            <StartFrom />
            <Star />
        </div>
    }
}

/// Shows a sequence. Pressed again, it shows that sequence's settings.
#[component]
fn SequenceTab(index: usize) -> impl IntoView {
    let store = use_store();
    let name = store.select(move |page| page.timeline.get().sequences().get(index).cloned());
    let is_shown = store.select(move |page| page.sequence() == index);
    let show = move |_| {
        store.edit(|page| match is_shown.get() {
            true => page.select(Part::Sequence(index)),
            false => page.browsing.selection = Selection::of(page.timeline.get(), index),
        })
    };
    view! {
        <button type="button" class="quiet" aria-pressed=move || aria(is_shown.get()) on:click=show>
            <code>{move || name.get()}</code>
        </button>
    }
}

#[component]
fn StartFrom() -> impl IntoView {
    let store = use_store();
    let option =
        |key: &'static str, title: Message| view! { <option value=key>{t(title)}</option> };
    let group = move |title: Key, options: Vec<(&'static str, Message)>| {
        let options = options.into_iter().map(|(key, title)| option(key, title));
        view! { <optgroup label=t(title)>{options.collect_view()}</optgroup> }
    };
    let examples = timeline::examples()
        .into_iter()
        .map(|(key, _)| (key, example_title(key)));
    let has_timeline =
        |name: &RecipeName| Recipe::named(name.key).is_some_and(|it| it.timeline().is_some());
    let recipes = RecipeName::ALL.iter().copied().filter(has_timeline);
    let start = move |event| {
        let menu: web_sys::HtmlSelectElement = event_target(&event);
        let key = menu.value();
        menu.set_value("");
        if !key.is_empty() {
            store.try_telling(|page| page.replace_timeline(&|page| page.start_from(&key)));
        }
    };
    view! {
        <select aria-label=t(Key::StartFrom) on:change=start on:keydown=|event| keys::open_menu_instead(&event)>
            {option("", Key::StartFrom.into())}
            {option(EMPTY, Key::ExampleEmpty.into())}
            {group(Key::Examples, examples.collect())}
            {group(Key::Joins, JOINS.map(|(key, title, _)| (key, title.into())).into())}
            {group(Key::ViewRecipes, recipes.map(|name| (name.key, name.title.into())).collect())}
        </select>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_start_has_clips_a_title_and_a_key_of_its_own() {
        let examples = timeline::examples().into_iter().map(|it| it.0);
        let examples =
            Vec::from_iter(examples.inspect(|key| assert_ne!(example_title(key), (*key).into())));
        let mut seen = Vec::new();
        for key in examples
            .into_iter()
            .chain(JOINS.map(|it| it.0))
            .chain(["toast", "jump"])
        {
            let mut page = Page::default();
            page.start_from(key).unwrap();
            let timeline = page.timeline.get().clone();
            assert!(
                !timeline.clips().is_empty() && !seen.contains(&timeline),
                "{key}"
            );
            seen.push(timeline);
        }
    }
}
