//! What the recipes are called.

use crate::locale::Key;

#[derive(Clone, Copy)]
pub struct RecipeName {
    pub key: &'static str,
    pub title: Key,
}

const fn name(key: &'static str, title: Key) -> RecipeName {
    RecipeName { key, title }
}

impl RecipeName {
    pub const ALL: &[Self] = &[
        name("dialog-pop", Key::RecipeDialogPop),
        name("button-punch", Key::RecipeButtonPunch),
        name("toast", Key::RecipeToast),
        name("staggered-list", Key::RecipeStaggeredList),
        name("drawer", Key::RecipeDrawer),
        name("screen-transition", Key::RecipeScreenTransition),
        name("hit-reaction", Key::RecipeHitReaction),
        name("screen-shake", Key::RecipeScreenShake),
        name("damage-number", Key::RecipeDamageNumber),
        name("health-bar", Key::RecipeHealthBar),
        name("coin-to-score", Key::RecipeCoinToScore),
        name("count-up", Key::RecipeCountUp),
        name("deal-cards", Key::RecipeDealCards),
        name("card-flip", Key::RecipeCardFlip),
        name("drag-and-throw", Key::RecipeDragAndThrow),
        name("jump", Key::RecipeJump),
        name("idle-bob", Key::RecipeIdleBob),
        name("click-to-move", Key::RecipeClickToMove),
        name("turn-to-face", Key::RecipeTurnToFace),
        name("camera-follow", Key::RecipeCameraFollow),
    ];

    pub fn of(key: &str) -> Self {
        let found = Self::ALL.iter().find(|name| name.key == key);
        *found.expect("a test checks that every recipe has a name")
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
    let mut named = Vec::from_iter(RecipeName::ALL.iter().map(|name| name.key));
    keys.sort_unstable();
    named.sort_unstable();
    assert_eq!(keys, named);
}
