use crate::state::choices::View;

/// Declares the keys with their usual spellings, in the order in which they apply.
macro_rules! link_keys {
    ($($variant:ident = $word:literal,)*) => {
        /// A key of a link.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum LinkKey { $($variant),* }

        impl LinkKey {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),* }
            }
        }
    };
}

link_keys! {
    View = "view",
    Curve = "curve",
    Origin = "from",
    Duration = "duration",
    Loop = "loop",
    Delay = "delay",
    Times = "times",
    Property = "animate",
    Lanes = "lane",
    Segments = "seg",
    ChainLoop = "chain-loop",
    ChainDelay = "chain-delay",
    Follower = "follow",
    LerpRate = "lerp-fps",
    Recipe = "recipe",
    Motions = "motion",
    SetName = "set",
    Engine = "engine",
    Folds = "panel",
    Target = "lang",
    Form = "as",
    Precision = "float",
    Style = "style",
    Order = "order",
    Maths = "maths",
    Class = "class",
    Namespace = "namespace",
    CurveName = "name",
    ChainName = "chain-name",
    FollowerName = "follower-name",
    Tolerance = "tolerance",
    Samples = "samples",
    Unit = "unit",
    Strength = "strength",
    Roll = "roll",
    FromValue = "from-value",
    ToValue = "to-value",
    Filter = "filter",
    Query = "q",
    FrameRate = "fps",
    Pace = "pace",
    Axis = "axis",
    ChainAxis = "chain-axis",
    MatchTarget = "match",
    UiLanguage = "ui",
}

impl LinkKey {
    /// How it is spelled in a view's links: `curve`, `name`, `loop`, `delay` and `axis` belong to
    /// what that view shows.
    pub fn spelling(self, view: View) -> &'static str {
        match (view, self) {
            (View::Compare, Self::Lanes) => Self::Curve.word(),
            (View::Compare, Self::Curve) => "chosen",
            (View::Chain, Self::ChainName) | (View::Follow, Self::FollowerName) => {
                Self::CurveName.word()
            }
            (View::Chain | View::Follow, Self::CurveName) => "chosen-name",
            (View::Chain, Self::ChainLoop) => Self::Loop.word(),
            (View::Chain, Self::Loop) => "chosen-loop",
            (View::Chain, Self::ChainDelay) => Self::Delay.word(),
            (View::Chain, Self::Delay) => "chosen-delay",
            (View::Chain, Self::Times) => "chosen-times",
            (View::Chain, Self::ChainAxis) => Self::Axis.word(),
            (View::Chain, Self::Axis) => "chosen-axis",
            _ => self.word(),
        }
    }

    /// Some keys are written even at their defaults, so that a link means the same to everyone.
    pub fn is_always_written(self, view: View) -> bool {
        matches!(
            (view, self),
            (View::Curves | View::Workbench | View::Match, Self::Curve)
                | (View::Compare, Self::Lanes)
                | (View::Chain, Self::Segments)
                | (View::Follow, Self::Follower)
                | (View::Recipe, Self::Recipe)
                | (_, Self::Target | Self::Engine)
        )
    }
}
