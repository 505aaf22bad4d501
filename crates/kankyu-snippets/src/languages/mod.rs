//! The languages, one file each.

pub(crate) mod c;
mod cpp;
pub(crate) mod csharp;
mod gdscript;
mod glsl;
mod hlsl;
mod lua;
pub(crate) mod patterns;
pub(crate) mod rust;
pub(crate) mod syntax;
mod typescript;
mod wgsl;

use crate::ir::Precision;
use syntax::Syntax;

/// A language that snippets can be written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Rust, any edition.
    #[default]
    Rust,
    /// C# 7.3 on .NET Standard 2.0, and later.
    CSharp,
    /// C++11 and later.
    Cpp,
    /// TypeScript, under `--strict`.
    TypeScript,
    /// GDScript, for Godot 4.
    GdScript,
    /// Lua 5.1 to 5.4.
    Lua,
    /// GLSL ES 3.00.
    Glsl,
    /// HLSL.
    Hlsl,
    /// WGSL.
    Wgsl,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[
        Self::Rust,
        Self::CSharp,
        Self::Cpp,
        Self::TypeScript,
        Self::GdScript,
        Self::Lua,
        Self::Glsl,
        Self::Hlsl,
        Self::Wgsl,
    ];

    pub(crate) fn syntax(self) -> &'static Syntax {
        [
            &rust::RUST,
            &csharp::CSHARP,
            &cpp::CPP,
            &typescript::TYPESCRIPT,
            &gdscript::GDSCRIPT,
            &lua::LUA,
            &glsl::GLSL,
            &hlsl::HLSL,
            &wgsl::WGSL,
        ][self as usize]
    }

    /// The spelling in links, such as `csharp`.
    pub fn key(self) -> &'static str {
        self.syntax().key
    }

    /// The name for people, such as `C#`.
    pub fn title(self) -> &'static str {
        self.syntax().title
    }

    /// Its only float width, if it has only one.
    pub fn only_precision(self) -> Option<Precision> {
        self.syntax().floats.only
    }

    /// The extension of its source files, without the dot.
    pub fn extension(self) -> &'static str {
        self.syntax().extension
    }
}
