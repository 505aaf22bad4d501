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
    Sequences = "sequence",
    Objects = "object",
    Clips = "clip",
    Markers = "marker",
    TimelineLoop = "chain-loop",
    TimelineDelay = "chain-delay",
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
    TimelineName = "chain-name",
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
            (View::Timeline, Self::TimelineName) | (View::Follow, Self::FollowerName) => {
                Self::CurveName.word()
            }
            (View::Timeline | View::Follow, Self::CurveName) => "chosen-name",
            (View::Timeline, Self::TimelineLoop) => Self::Loop.word(),
            (View::Timeline, Self::Loop) => "chosen-loop",
            (View::Timeline, Self::TimelineDelay) => Self::Delay.word(),
            (View::Timeline, Self::Delay) => "chosen-delay",
            (View::Timeline, Self::Times) => "chosen-times",
            (View::Timeline, Self::ChainAxis) => Self::Axis.word(),
            (View::Timeline, Self::Axis) => "chosen-axis",
            _ => self.word(),
        }
    }

    /// Whether it holds parts of the timeline, which are written all together or not at all.
    pub fn holds_parts(self) -> bool {
        matches!(
            self,
            Self::Segments | Self::Sequences | Self::Objects | Self::Clips | Self::Markers
        )
    }

    /// Some keys are written even at their defaults, so that a link means the same to everyone.
    pub fn is_always_written(self, view: View) -> bool {
        matches!(
            (view, self),
            (View::Curves | View::Workbench | View::Match, Self::Curve)
                | (View::Compare, Self::Lanes)
                | (View::Follow, Self::Follower)
                | (View::Recipe, Self::Recipe)
                | (_, Self::Target | Self::Engine)
        )
    }
}
