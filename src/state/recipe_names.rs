//! What the recipes are called, and searched for by.

use crate::locale::Key;

#[derive(Clone, Copy)]
pub struct RecipeName {
    pub key: &'static str,
    pub title: Key,
    /// What people type when they want it.
    pub search_words: Key,
}

const fn name(key: &'static str, title: Key, search_words: Key) -> RecipeName {
    RecipeName {
        key,
        title,
        search_words,
    }
}

impl RecipeName {
    /// In the order of the gallery.
    pub const ALL: [Self; 12] = [
        name("dialog-pop", Key::RecipeDialogPop, Key::WordsDialogPop),
        name(
            "button-punch",
            Key::RecipeButtonPunch,
            Key::WordsButtonPunch,
        ),
        name("toast", Key::RecipeToast, Key::WordsToast),
        name(
            "staggered-list",
            Key::RecipeStaggeredList,
            Key::WordsStaggeredList,
        ),
        name(
            "coin-to-score",
            Key::RecipeCoinToScore,
            Key::WordsCoinToScore,
        ),
        name(
            "screen-shake",
            Key::RecipeScreenShake,
            Key::WordsScreenShake,
        ),
        name(
            "camera-follow",
            Key::RecipeCameraFollow,
            Key::WordsCameraFollow,
        ),
        name("jump", Key::RecipeJump, Key::WordsJump),
        name("health-bar", Key::RecipeHealthBar, Key::WordsHealthBar),
        name(
            "damage-number",
            Key::RecipeDamageNumber,
            Key::WordsDamageNumber,
        ),
        name("idle-bob", Key::RecipeIdleBob, Key::WordsIdleBob),
        name(
            "click-to-move",
            Key::RecipeClickToMove,
            Key::WordsClickToMove,
        ),
    ];

    pub fn of(key: &str) -> Self {
        let found = Self::ALL.into_iter().find(|name| name.key == key);
        found.expect("a test checks that every recipe has a name")
    }
}

#[cfg(test)]
#[test]
fn every_recipe_has_a_name() {
    let mut keys = Vec::from_iter(
        kankyu::recipes::Recipe::all()
            .iter()
            .map(|recipe| recipe.key()),
    );
    let mut named = RecipeName::ALL.map(|name| name.key);
    keys.sort_unstable();
    named.sort_unstable();
    assert_eq!(keys, named);
}
