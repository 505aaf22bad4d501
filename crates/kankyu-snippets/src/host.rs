//! The engines and libraries that examples are written for.
//!
//! A [`Host`] is plain data with no pointer to its writer, so a program that only lists hosts links
//! none of their examples.

use std::fmt;

use kankyu::engines::Engine;

use crate::languages::Language;

/// An engine or library that an example can be written for.
#[derive(PartialEq)]
pub struct Host {
    pub(crate) id: HostId,
    key: &'static str,
    title: &'static str,
    language: Language,
    has_sequences: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HostId {
    MonoGame,
    MonoGameExtended,
    Unity,
    DoTween,
    LeanTween,
    PrimeTween,
    Cocos2dX,
    Godot,
    Unreal,
    Bevy,
    Raylib,
    Qt,
    Gsap,
    D3Ease,
    Phaser,
    Motion,
    Crate,
}

impl Host {
    /// Every host.
    pub const ALL: &[Self] = {
        use HostId::*;
        use Language::*;
        &[
            Self::new(MonoGame, "monogame", "MonoGame", CSharp),
            Self::new(
                MonoGameExtended,
                "monogame-extended",
                "MonoGame.Extended",
                CSharp,
            ),
            Self::new(Unity, "unity", "Unity", CSharp),
            Self::new(DoTween, "dotween", "Unity with DOTween", CSharp).with_sequences(),
            Self::new(LeanTween, "leantween", "Unity with LeanTween", CSharp),
            Self::new(PrimeTween, "primetween", "Unity with PrimeTween", CSharp).with_sequences(),
            Self::new(Cocos2dX, "cocos2d-x", "cocos2d-x", Cpp).with_sequences(),
            Self::new(Godot, "godot", "Godot 4", GdScript).with_sequences(),
            Self::new(Unreal, "unreal", "Unreal", Cpp).with_sequences(),
            Self::new(Bevy, "bevy", "Bevy", Rust),
            Self::new(Raylib, "raylib", "raylib", Cpp),
            Self::new(Qt, "qt", "Qt", Cpp).with_sequences(),
            Self::new(Gsap, "gsap", "GSAP", TypeScript),
            Self::new(D3Ease, "d3-ease", "d3-ease", TypeScript),
            Self::new(Phaser, "phaser", "Phaser", TypeScript).with_sequences(),
            Self::new(Motion, "motion", "Motion", TypeScript).with_sequences(),
            Self::new(Crate, "crate", "With the crate", Rust),
        ]
    };

    const fn new(id: HostId, key: &'static str, title: &'static str, language: Language) -> Self {
        Self {
            id,
            key,
            title,
            language,
            has_sequences: false,
        }
    }

    const fn with_sequences(mut self) -> Self {
        self.has_sequences = true;
        self
    }

    /// The host that users of this engine write for, unless it has no examples.
    pub fn of(engine: &Engine) -> Option<&'static Self> {
        let key = match engine.key() {
            "monogame-tutorial" => "monogame",
            key => key,
        };
        Self::ALL.iter().find(|host| host.key == key)
    }

    /// The spelling in links, such as `dotween`.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The name for people.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// The language of its examples. raylib's are C99 that is also C++.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether it has a [`sequence`](Self::sequence).
    pub fn has_sequences(&self) -> bool {
        self.has_sequences
    }

    /// Whether [`timeline::in_host`](crate::timeline::in_host) writes for it.
    pub fn has_timelines(&self) -> bool {
        use HostId::*;
        matches!(self.id, DoTween | PrimeTween | Godot | Cocos2dX | Gsap)
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}
