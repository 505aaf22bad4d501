//! The one way from a whole motion to any of its exports.

use kankyu::chain::Chain;
use kankyu::{Axis, Loop, Motion, Timing};

use crate::exports::{self, Form, Playback};
use crate::host::Host;
use crate::options::Options;
use crate::snippet::{Snippet, snippet};
use crate::unsupported::Unsupported;
use crate::usage::example;

/// What a motion can be written as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    /// Its function, in the language of the options.
    Function,
    /// That function, and plain code that uses it.
    Example,
    /// Samples and their interpolation, in the language of the options.
    Table,
    /// An example in an engine's idiom.
    Host(&'static Host),
    /// CSS, within the tolerance.
    Css,
    /// CSS with the nearest single Bézier, if that is within 2 % or the tolerance.
    CssBezier,
    /// Unity's `AnimationCurve`.
    AnimationCurve,
    /// Godot's `Curve`.
    GodotCurve,
    /// The graph, as a picture.
    Svg,
}

impl Format {
    /// What it cannot hold of `motion`, as far as that is known without writing it. This is quick.
    pub fn check(self, motion: &Motion) -> Result<(), Unsupported> {
        self.check_sampled(&Playback::of_first_channel(motion))
    }

    /// The same for a chain.
    pub fn check_chain(self, chain: &Chain, timing: Timing) -> Result<(), Unsupported> {
        match self {
            Self::Example => Err(Unsupported::Chain),
            Self::Host(host) if !host.has_sequences() => Err(Unsupported::Chain),
            Self::Function | Self::Host(_) if timing.looping == Loop::Mirror => {
                Err(Unsupported::Loop)
            }
            _ => self.check_sampled(&Playback::of_chain(chain, timing, Axis::X)),
        }
    }

    /// What a format that samples the motion cannot hold of it.
    fn check_sampled(self, playback: &Playback) -> Result<(), Unsupported> {
        match self {
            Self::CssBezier => exports::check_bezier(playback),
            Self::AnimationCurve => exports::check_keys(playback),
            Self::GodotCurve => exports::check_godot(playback),
            _ => Ok(()),
        }
    }

    /// The formats that sample the motion, and do not need its formula.
    fn sampled(
        self,
        playback: &dyn Fn() -> Playback,
        options: &Options,
    ) -> Option<Result<Snippet, Unsupported>> {
        let tolerance = options.tolerance();
        Some(match self {
            Self::Table => exports::lookup_table(&playback(), options),
            Self::Css => exports::css(&playback(), Form::Rule, tolerance, options),
            Self::CssBezier => {
                let tolerance = tolerance.max(exports::BEZIER_TOLERANCE);
                exports::css(&playback(), Form::Bezier, tolerance, options)
            }
            Self::AnimationCurve => exports::animation_curve(&playback(), options),
            Self::GodotCurve => exports::godot_curve(&playback(), options),
            Self::Svg => exports::svg(playback().trajectory()),
            Self::Function | Self::Example | Self::Host(_) => return None,
        })
    }
}

/// Code that plays all of `motion`, whose settings take the place of those in `options`.
///
/// ```
/// use kankyu_snippets::{Format, Options, export};
///
/// let motion = "punch~0.3~animate=rotate~strength=20".parse()?;
/// assert!(export(&motion, Format::Css, &Options::default())?.code.contains("20deg"));
/// assert!(export(&motion, Format::CssBezier, &Options::default()).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn export(motion: &Motion, format: Format, options: &Options) -> Result<Snippet, Unsupported> {
    format.check(motion)?;
    let (curve, seconds, options) = (
        &motion.curve,
        motion.seconds(),
        &options.with_motion(motion),
    );
    // An example also holds the duration.
    let timed = match seconds == Motion::from(curve.clone()).seconds() {
        true => options.clone(),
        false => options.as_variant(&motion.to_string()),
    };
    Ok(match format {
        Format::Host(host) => host.example(curve, seconds, &timed),
        Format::Example => example(curve, &timed),
        _ => (format.sampled(&|| Playback::of_motion(motion), options))
            .unwrap_or_else(|| Ok(snippet(curve, options)))?,
    })
}

/// Code that plays a chain, with the timing and along the axis in `options`.
pub fn export_chain(
    chain: &Chain,
    format: Format,
    options: &Options,
) -> Result<Snippet, Unsupported> {
    format.check_chain(chain, options.timing)?;
    let segments = Vec::from_iter(chain.segments().iter().map(ToString::to_string));
    let (timing, axis) = (options.timing, options.axis.key());
    let (delay, looping) = (timing.delay, timing.looping.name());
    let options = &options.as_variant(&format!("{} {delay} {looping} {axis}", segments.join("|")));
    let snippet = match format {
        Format::Host(host) => host.sequence(chain, options),
        _ => {
            let playback = || Playback::of_chain(chain, options.timing, options.axis);
            format.sampled(&playback, options).transpose()?
        }
    };
    Ok(snippet.unwrap_or_else(|| crate::snippet::chain::chain(chain, options)))
}
