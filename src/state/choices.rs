//! Values that are one of a few, each with a word for links and a title for people.

use kankyu::engines::Engine;
use kankyu::input::{fold, not_one_of};
use kankyu::{Axis, Feel, Property};

use super::Outcome;
use crate::locale::{Key, Message, UiLanguage};

pub trait Choice: Copy + PartialEq + Send + Sync + 'static {
    fn all() -> Vec<Self>;
    fn word(self) -> &'static str;
    fn title(self) -> Message;

    /// The choice with this word. `what` names it in a refusal.
    fn read(what: &str, text: &str) -> Outcome<Self> {
        let all = Self::all();
        let words: Vec<&str> = all.iter().map(|choice| choice.word()).collect();
        Ok(all[index_of(what, text, &words)?])
    }
}

fn index_of(what: &str, text: &str, words: &[&str]) -> Outcome<usize> {
    let folded = fold(text);
    let index = words
        .iter()
        .position(|word| word.eq_ignore_ascii_case(&folded));
    Ok(index.ok_or_else(|| not_one_of(what, words, text))?)
}

/// Declares an enum of choices: each variant, its word and its title. The first is the default.
macro_rules! choices {
    ($(#[$about:meta])* $name:ident {
        $first:ident($first_word:literal, $first_title:expr),
        $($variant:ident($word:literal, $title:expr),)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub enum $name { #[default] $first, $($variant),* }

        impl Choice for $name {
            fn all() -> Vec<Self> {
                vec![Self::$first, $(Self::$variant),*]
            }

            fn word(self) -> &'static str {
                match self { Self::$first => $first_word, $(Self::$variant => $word),* }
            }

            fn title(self) -> Message {
                match self { Self::$first => $first_title.into(), $(Self::$variant => $title.into()),* }
            }
        }
    };
}

choices! {
    View {
        Curves("curves", Key::ViewCurves),
        Recipes("recipes", Key::ViewRecipes),
        Timeline("timeline", Key::ViewTimeline),
        Compare("compare", Key::ViewCompare),
        Match("match", Key::ViewMatch),
        Set("set", Key::ViewSet),
        Follow("follow", Key::ViewFollow),
        Workbench("tune", Key::ViewWorkbench),
        Recipe("recipe", Key::ViewRecipes),
    }
}

impl View {
    /// The tab that it belongs to.
    pub fn tab(self) -> Self {
        match self {
            Self::Workbench => Self::Curves,
            Self::Recipe | Self::Follow => Self::Recipes,
            _ => self,
        }
    }
}

impl Choice for Property {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn word(self) -> &'static str {
        self.key()
    }

    fn title(self) -> Message {
        match self {
            Self::Move => Key::PropertyMove,
            Self::Scale => Key::PropertyScale,
            Self::Rotate => Key::PropertyRotate,
            Self::Fade => Key::PropertyFade,
        }
        .into()
    }
}

choices! {
    /// How durations are shown and typed.
    Unit {
        Seconds("seconds", Key::UnitSeconds),
        Frames60("frames-60", Key::UnitFrames.with("rate", "60")),
        Frames30("frames-30", Key::UnitFrames.with("rate", "30")),
    }
}

choices! {
    /// Which cards the grid shows.
    Filter {
        All("all", Key::FilterAll),
        SoftStart("soft-start", Key::FilterSoftStart),
        FastStart("fast-start", Key::FilterFastStart),
        SoftLanding("soft-landing", Key::FilterSoftLanding),
        Overshoots("overshoots", Key::FilterOvershoots),
        WindsUp("winds-up", Key::FilterWindsUp),
        Bouncy("bouncy", Key::FilterBouncy),
        Jumps("jumps", Key::FilterJumps),
        Starters("starters", Key::FilterStarters),
        Favourites("favourites", Key::FilterFavourites),
    }
}

impl Filter {
    pub fn feel(self) -> Option<Feel> {
        Some(match self {
            Self::SoftStart => Feel::SoftStart,
            Self::FastStart => Feel::FastStart,
            Self::SoftLanding => Feel::SoftLanding,
            Self::Overshoots => Feel::Overshoots,
            Self::WindsUp => Feel::WindsUp,
            Self::Bouncy => Feel::Bouncy,
            Self::Jumps => Feel::Jumps,
            Self::All | Self::Starters | Self::Favourites => return None,
        })
    }
}

choices! {
    /// The frame rate at which a timeline is stepped and measured.
    FrameRate {
        Sixty("60", "60 fps"),
        Thirty("30", "30 fps"),
        HundredTwenty("120", "120 fps"),
    }
}

impl FrameRate {
    pub fn per_second(self) -> f64 {
        match self {
            Self::Sixty => 60.0,
            Self::Thirty => 30.0,
            Self::HundredTwenty => 120.0,
        }
    }
}

choices! {
    /// How slowly a stage plays.
    Pace {
        Real("real", "1×"),
        Half("half", "½×"),
        Fifth("fifth", "⅕×"),
        Frames("frames", Key::PaceFrames),
    }
}

impl Choice for Axis {
    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn word(self) -> &'static str {
        self.key()
    }

    fn title(self) -> Message {
        Key::AlongAxis.with("axis", self.key())
    }
}

choices! {
    /// A part that is folded away until the user opens it.
    Fold {
        Controls("controls", Key::FoldControls),
        Engines("engines", Key::FoldEngines),
        Options("options", Key::Options),
    }
}

choices! {
    /// Which parameters a spring is tuned by.
    SpringForm {
        Feel("feel", Key::SpringFeel),
        Physics("physics", Key::SpringPhysics),
    }
}

choices! {
    Theme {
        System("system", Key::ThemeSystem),
        Light("light", Key::ThemeLight),
        Dark("dark", Key::ThemeDark),
    }
}

/// Whose curves the grid and Match offer; `None` for the classic ones.
pub type EngineFilter = Option<&'static Engine>;

impl Choice for EngineFilter {
    fn all() -> Vec<Self> {
        [None]
            .into_iter()
            .chain(Engine::ALL.iter().copied().map(Some))
            .collect()
    }

    fn word(self) -> &'static str {
        self.map_or("classic", Engine::key)
    }

    fn title(self) -> Message {
        self.map_or(Key::AnyEngine.into(), |engine| {
            Message::name(engine.title())
        })
    }
}

impl Choice for UiLanguage {
    fn all() -> Vec<Self> {
        Self::all().collect()
    }

    fn word(self) -> &'static str {
        self.tag()
    }

    fn title(self) -> Message {
        self.own_name().into()
    }
}
