//! The recipes that need logic. The snippet crate translates the `impl` block of each file, so its
//! names and `///` comments reach users, and it keeps to the subset that `docs/recipes.md` lists.
#![allow(
    unused_doc_comments,
    reason = "a `///` on a statement becomes a comment in the user's code"
)]

pub mod camera_follow;
pub mod card_flip;
pub mod click_to_move;
pub mod count_up;
pub mod deal_cards;
pub mod drag_and_throw;
pub mod health_bar;
pub mod hit_reaction;
pub mod jump;
pub mod screen_shake;
pub mod staggered_list;
pub mod turn_to_face;

use super::behaviour::Command;
use super::player::State;
use super::script::Script;

/// A recipe that is written in Rust.
pub struct Logic {
    /// What it keeps between frames.
    pub fields: &'static [Field],
    /// Its public methods that change it, but for `update`.
    pub commands: &'static [Command],
    pub(super) values: &'static [&'static str],
    pub(super) events: &'static [&'static str],
    pub(super) at_rest: Box<dyn State>,
    /// Its first command from rest, if clips can show that.
    pub(super) plain_run: Option<Script>,
}

/// Something that is kept between frames.
pub struct Field {
    /// In snake case.
    pub name: &'static str,
    /// One sentence, or none.
    pub about: &'static str,
    /// Its value at rest.
    pub start: Start,
}

/// A field's first value.
#[derive(Clone, Copy)]
pub enum Start {
    /// A float.
    Number(Number),
    /// True or false.
    Flag(Flag),
}

type Number = f64;
type Flag = bool;

/// Lets a player call a recipe's methods by their names, and declares its `behaviour`. A value may
/// be a flag, and an event may have a second method, for one item of a list.
macro_rules! expose {
    (
        $name:ident;
        commands: $($command:ident($($parameter:ident $(= $default:literal)?),*)),*;
        values: $($value:ident $(($index:ident))?),*;
        $(event: $event:ident = $just:ident $(, $just_at:ident)?;)?
        rests: $rests:path;
        $(plain_run: $plain_run:path;)?
    ) => {
        use $crate::motion::recipes::behaviour::{Behaviour, Command};
        use $crate::motion::recipes::player::State;

        pub fn behaviour(recipe: &Recipe) -> Behaviour {
            const COMMANDS: &[Command] = &[$(Command {
                name: stringify!($command),
                parameters: &[$(stringify!($parameter)),*],
                default: [$($($default,)?)*].first().copied(),
            }),*];
            let at_rest = $name::new(recipe);
            Behaviour::Logic(super::Logic {
                fields: $name::STATE,
                commands: COMMANDS,
                values: &[$(stringify!($value)),*],
                events: &[$(stringify!($event))?],
                plain_run: None$(.or(Some($plain_run(&at_rest))))?,
                at_rest: Box::new(at_rest),
            })
        }

        impl State for $name {
            fn with_tuning(&self, recipe: &Recipe) -> Box<dyn State> {
                Box::new(self.retuned(recipe))
            }

            fn command(&mut self, name: &str, arguments: &[f64]) {
                match (name, arguments) {
                    $((stringify!($command), &[$($parameter),*]) => self.$command($($parameter),*),)*
                    _ => {}
                }
            }

            fn advance(&mut self, dt: f64) {
                self.update(dt);
            }

            fn value(&self, name: &str, _index: usize) -> Option<f64> {
                match name {
                    $(stringify!($value) => Some(f64::from(self.$value($({
                        let $index = _index;
                        $index
                    })?))),)*
                    _ => None,
                }
            }

            fn just(&self, event: &str, index: Option<usize>) -> bool {
                match (event, index) {
                    $(
                        $((stringify!($event), Some(index)) => self.$just_at(index),)?
                        (stringify!($event), _) => self.$just(),
                    )?
                    _ => false,
                }
            }

            fn rests(&self) -> bool {
                $rests(self)
            }

            fn cloned(&self) -> Box<dyn State> {
                Box::new(self.clone())
            }
        }
    };
}

use expose;
