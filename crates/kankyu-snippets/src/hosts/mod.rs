//! Examples in the idiom of each engine. They use a built-in where it is the same curve, and the
//! curve's snippet where it is not.

mod backend;
mod bevy;
mod builtin;
mod call;
mod clock;
mod cocos2d_x;
mod compose;
mod d3_ease;
mod dotween;
mod example;
mod flutter;
mod godot;
mod gsap;
mod leantween;
mod monogame;
mod motion;
mod mover;
mod own_crates;
mod phaser;
mod primetween;
mod qt;
mod raylib;
mod sequence;
mod timeline;
mod unity;
mod unreal;
mod writer;

use kankyu::chain::Chain;
use kankyu::engines::Engine;
use kankyu::timeline::Timeline;
use kankyu::{Curve, Motion, Property};

use crate::host::{Host, HostId};
use crate::languages::Language;
use crate::options::Options;
use crate::snippet::Snippet;
use crate::snippet::chain::length;
use crate::unsupported::Unsupported;
use backend::{Backend, Builtins, Calls};
use builtin::Builtin;
pub use call::{Call, Difference};
use example::Example;
use sequence::Sequence;
use writer::{Conventions, Writer};

impl Host {
    /// `None` for Kankyu's own crates, whose example needs no snippet of any curve.
    fn backend(&self) -> Option<&'static dyn Backend> {
        Some(match self.id {
            HostId::MonoGame => &monogame::MonoGame,
            HostId::MonoGameExtended => &monogame::Extended,
            HostId::Unity => &unity::Unity,
            HostId::DoTween => &dotween::DoTween,
            HostId::LeanTween => &leantween::LeanTween,
            HostId::PrimeTween => &primetween::PrimeTween,
            HostId::Cocos2dX => &cocos2d_x::Cocos2dX,
            HostId::Godot => &godot::Godot,
            HostId::Unreal => &unreal::Unreal,
            HostId::Bevy => &bevy::Bevy,
            HostId::Raylib => &raylib::Raylib,
            HostId::Qt => &qt::Qt,
            HostId::Gsap => &gsap::Gsap,
            HostId::D3Ease => &d3_ease::D3Ease,
            HostId::Phaser => &phaser::Phaser,
            HostId::Motion => &motion::Motion,
            HostId::Crate => return None,
        })
    }

    /// Its examples call built-ins only if an engine has its key.
    fn builtins(&self, calls: &'static dyn Calls) -> Builtins {
        Builtins {
            engine: Engine::named(self.key()),
            calls,
        }
    }

    /// A whole example that plays `curve` in rounds of `seconds`, with the timing and the effect in
    /// `options`. Its `MoveTo(goal)`, or for an offset its `Play()`, may be called in mid-flight. With
    /// stated ends, its `Play()` goes from one to the other. The language, precision and duration in
    /// `options` are not used.
    pub fn example(&self, curve: &Curve, seconds: f64, options: &Options) -> Snippet {
        let options = &Options {
            seconds: Some(seconds).filter(|seconds| curve.natural_seconds() != Some(*seconds)),
            ..options.clone()
        };
        let (backend, motion) = (self.backend(), options.motion(curve));
        let conventions = backend.map_or_else(own_crates::conventions, Backend::conventions);
        let writer = Writer::new(
            conventions,
            self.language(),
            options,
            &options.base_name_of(curve),
            seconds,
        );
        let example = Example::new(writer, &motion);
        match backend {
            Some(backend) => mover::write(example, backend, self.builtins(backend), curve),
            None => Snippet::exact(own_crates::example(&example, &motion), String::new()),
        }
    }

    /// Code that plays the chain along the axis in `options`: the engine's own sequence of tweens where
    /// that can play it, and else one tween of time. It has the timing in `options`.
    pub fn sequence(&self, chain: &Chain, options: &Options) -> Option<Snippet> {
        let write = match self.id {
            HostId::DoTween => dotween::sequence,
            HostId::PrimeTween => primetween::sequence,
            HostId::Cocos2dX => cocos2d_x::sequence,
            HostId::Godot => godot::sequence,
            HostId::Unreal => unreal::sequence,
            HostId::Qt => qt::sequence,
            HostId::Phaser => phaser::sequence,
            HostId::Motion => motion::sequence,
            _ => return None,
        };
        let options = &Options {
            property: Property::Move,
            ..options.clone()
        };
        let (backend, base_name) = (self.backend()?, options.base_name("chain"));
        let writer = Writer::new(
            backend.conventions(),
            self.language(),
            options,
            &base_name,
            length(chain),
        );
        Some(write(Sequence::new(writer, self.builtins(backend), chain)))
    }

    /// The engine's own call for a punch or a shake, or why that cannot hold the motion's timing.
    /// Only DOTween has any, and not for a fade.
    pub fn offset_call(&self, motion: &Motion) -> Option<Result<Call, Unsupported>> {
        if self.id != HostId::DoTween {
            return None;
        }
        let own = Engine::named(self.key())?.offset_call(&motion.curve, motion.seconds())?;
        let options = &Options::default().with_motion(motion);
        let writer = Writer::new(
            unity::conventions(),
            self.language(),
            options,
            "",
            motion.seconds(),
        );
        dotween::offset_call(own, &options.motion(&motion.curve), &writer)
    }
}

/// Whether [`in_host`] has code for this timeline, or else why not. It writes none, and so is quick.
pub fn check(host: &Host, timeline: &Timeline) -> Result<(), Unsupported> {
    timeline::plan(host.id, timeline).map(drop)
}

/// A class that plays the timeline with the engine's own sequences. Its `entry` is that class, which
/// has a method for each sequence and a callback for each marker. Of the `options`, it uses those
/// that name things.
///
/// ```
/// use kankyu_snippets::{Host, Options, timeline};
///
/// let flip = "timeline(card.scale-x~quad-in~0.2~to=0)".parse()?;
/// let dotween = Host::ALL.iter().find(|host| host.key() == "dotween").unwrap();
/// let snippet = timeline::in_host(&flip, dotween, &Options::default())?;
/// assert!(snippet.code.contains("card.DOScaleX(0f, 0.2f)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn in_host(
    timeline: &Timeline,
    host: &Host,
    options: &Options,
) -> Result<Snippet, Unsupported> {
    let plan = timeline::plan(host.id, timeline)?;
    let backend = host.backend().ok_or(Unsupported::Timeline)?;
    let options = &options.as_variant(&timeline.to_string());
    let writer = Writer::new(
        backend.conventions(),
        host.language(),
        options,
        &options.base_name("timeline"),
        timeline.seconds(0),
    );
    timeline::write(host.id, plan, &writer, host.builtins(backend))
}

/// The code that picks the motion's curve in the engine whose built-in it is, with the motion's
/// timing, or why that call cannot hold the timing. `None` if the curve is no engine's.
///
/// ```
/// use kankyu_snippets::{Unsupported, call};
///
/// let twice = call(&"dotween:Ease.OutQuad~1~yoyo~times=2".parse()?);
/// assert_eq!(twice.unwrap()?.code, ".SetEase(Ease.OutQuad).SetLoops(2, LoopType.Yoyo)");
/// let mirror = call(&"dotween:Ease.OutQuad~1~mirror".parse()?);
/// assert_eq!(mirror, Some(Err(Unsupported::Loop)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn call(motion: &Motion) -> Option<Result<Call, Unsupported>> {
    let engine = motion.curve.engine()?;
    // No snippet is in Dart or Kotlin, which spell numbers as TypeScript and C# do.
    let (calls, language): (&dyn Calls, _) = match (Host::of(engine), engine.key()) {
        (Some(host), _) => (host.backend()?, host.language()),
        (None, "flutter") => (&flutter::Flutter, Language::TypeScript),
        (None, "compose") => (&compose::Compose, Language::CSharp),
        (None, _) => return None,
    };
    let options = &Options::default().with_motion(motion);
    let writer = Writer::new(
        Conventions::default(),
        language,
        options,
        "",
        motion.seconds(),
    );
    let own = calls.builtin(&Builtin::new(
        &motion.curve,
        writer.duration,
        writer.expr_printer,
    ));
    Some(calls.call(&writer, &own.text).map(|code| Call {
        code,
        differences: Vec::from_iter(own.difference),
        approximation: None,
    }))
}
