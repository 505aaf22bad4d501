use kankyu::{Axis, Loop, Property};

use super::backend::{Backend, Calls};
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::{Example, Offset};
use super::writer::{Angles, Conventions, Listing, Writer};
use crate::options::CSharpMaths;
use crate::text::lines::lines;

const IMPORTS: &str = "using Microsoft.Xna.Framework;";
const EXTENDED_IMPORTS: &str = "using Microsoft.Xna.Framework;\nusing MonoGame.Extended.Tweening;";

pub(super) struct MonoGame;

impl Calls for MonoGame {
    // The tutorial's functions are pasted and edited, so they have no one signature.
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        let settings = builtin.each_tuned(|name, value| format!(" {name}={}", value.text));
        match builtin.is_tuned() {
            true => format!("{} /*{settings} */", builtin.name).into(),
            false => builtin.name.clone().into(),
        }
    }
}

impl Backend for MonoGame {
    fn conventions(&self) -> Conventions {
        Conventions {
            maths: CSharpMaths::DotNet,
            is_y_down: true,
            angles: Angles::Radians,
            clamp: ["MathHelper.Clamp(", ", 0f, 1f)"],
            ..Conventions::default()
        }
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let Writer {
            name,
            seconds,
            delay,
            clamp,
            end_clamp,
            ..
        } = &example.writer;
        let Target {
            member,
            kind,
            lerp,
            initializer,
        } = target(example.writer.property);
        let clock = example.writer.clock;
        let first = at(example, &example.from);
        let last = at(example, &example.to);
        let progress = example.writer.progress("elapsed", "Delay", "Duration");
        let ease = easing.text();
        let body = lines![
            "public class {name}Mover",
            "{{",
            "    private const float Duration = {seconds};",
            "    private const float Delay = {delay};" if clock.waits,
            "",
            "    private {kind} start, goal;",
            "    private float elapsed;",
            "    private bool moving;",
            "",
            "    public {kind} {member} {{ get; set; }}{initializer}",
            "",
            "    // Sets off from where it is, even in mid-flight.",
            "    public void MoveTo({kind} goal)",
            "    {{",
            "        start = {member};",
            "        this.goal = goal;",
            "        elapsed = 0f;",
            "        moving = true;",
            "    }}",
            "",
            [
                "    // Starts over, from its first value to its last.",
                "    public void Play()",
                "    {{",
                "        MoveTo({last});",
                "        start = {first};",
                "        {member} = {clamp}start{end_clamp};",
                "    }}",
                "",
            ] if example.has_range,
            "    public void Update(GameTime gameTime)",
            "    {{",
            "        if (!moving) return;",
            "        elapsed += (float)gameTime.ElapsedGameTime.TotalSeconds;",
            "        float progress = {progress};",
            "        moving = progress < 1f;" if !clock.is_endless(),
            "        float eased = {ease}(progress);",
            "        // MonoGame's Lerp does not clamp, so overshoot stays.",
            "        {member} = {clamp}{lerp}(start, goal, eased){end_clamp};",
            "    }}",
            "}}",
        ];
        Listing::new(IMPORTS, body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let Writer {
            name,
            seconds,
            delay,
            clamp,
            end_clamp,
            ..
        } = &example.writer;
        let Offset {
            amount,
            x,
            y,
            roll,
            strength,
            degrees,
            strength_name,
            roll_name,
            ..
        } = offset;
        let Target {
            member,
            kind,
            initializer,
            ..
        } = target(example.writer.property);
        let clock = example.writer.clock;
        let first = at(example, &example.from);
        let progress = example.writer.progress("elapsed", "Delay", "Duration");
        let shift = match example.writer.property {
            Property::Move => format!("new Vector2(\n    {x},\n    {y})"),
            _ => at(example, amount),
        };
        let body = lines![
            "public class {name}Mover",
            "{{",
            "    private const float Duration = {seconds};",
            "    private const float Delay = {delay};" if clock.waits,
            "    private const float {strength_name} = {strength};",
            "    private const float {roll_name} = {degrees};" if example.rolls,
            "",
            "    private {kind} start;",
            "    private float startAngle;" if example.rolls,
            "    private float elapsed;",
            "    private bool playing;",
            "",
            "    public {kind} {member} {{ get; set; }}{initializer}",
            "    public float Angle {{ get; set; }}" if example.rolls,
            "",
            "    // Starts over, even in mid-flight, and ends where it began.",
            "    public void Play()",
            "    {{",
            "        if (!playing) start = {member};" if !example.has_rest,
            "        if (!playing) start = {first};" if example.has_rest,
            "        if (!playing) startAngle = Angle;" if example.rolls,
            "        elapsed = 0f;",
            "        playing = true;",
            "    }}",
            "",
            "    public void Update(GameTime gameTime)",
            "    {{",
            "        if (!playing) return;",
            "        elapsed += (float)gameTime.ElapsedGameTime.TotalSeconds;",
            "        float progress = {progress};",
            "        playing = progress < 1f;" if !clock.is_endless(),
            "        {member} = {clamp}start + {shift}{end_clamp};",
            "        Angle = startAngle + MathHelper.ToRadians({roll});" if example.rolls,
            "    }}",
            "}}",
        ];
        Listing::new(IMPORTS, body)
    }
}

pub(super) struct Extended;

impl Calls for Extended {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        MonoGame.builtin(builtin)
    }
}

impl Backend for Extended {
    fn conventions(&self) -> Conventions {
        Conventions {
            passes_functions: true,
            ..MonoGame.conventions()
        }
    }

    // Its `AutoReverse` swaps the ends, which does not play the curve backwards.
    fn needs_driving(&self, example: &Example) -> bool {
        let clock = example.writer.clock;
        clock.returns() || clock.is_counted() || example.is_open || example.is_beyond_tweens()
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let Writer {
            name,
            seconds,
            delay,
            ..
        } = &example.writer;
        let Target {
            member,
            kind,
            initializer,
            ..
        } = target(example.writer.property);
        let clock = example.writer.clock;
        let first = at(example, &example.from);
        let last = at(example, &example.to);
        let ease = easing.text();
        let body = lines![
            "public class {name}Mover",
            "{{",
            "    private const float Duration = {seconds};",
            "",
            "    private readonly Tweener tweener = new Tweener();",
            "",
            "    public {kind} {member} {{ get; set; }}{initializer}",
            "",
            "    // Sets off from where it is, even in mid-flight.",
            "    public void MoveTo({kind} goal)",
            "    {{",
            "        tweener.CancelAll();",
            "        tweener.TweenTo(this, mover => mover.{member}, goal, Duration)" if !clock.waits,
            "        tweener.TweenTo(this, mover => mover.{member}, goal, Duration, delay: {delay})"
                if clock.waits,
            "            .RepeatForever()" if clock.looping == Loop::Repeat,
            "            .Easing({ease});",
            "    }}",
            "",
            [
                "    // Starts over, from its first value to its last.",
                "    public void Play()",
                "    {{",
                "        {member} = {first};",
                "        MoveTo({last});",
                "    }}",
                "",
            ] if example.has_range,
            "    public void Update(GameTime gameTime)",
            "    {{",
            "        tweener.Update((float)gameTime.ElapsedGameTime.TotalSeconds);",
            "    }}",
            "}}",
        ];
        Listing::new(EXTENDED_IMPORTS, body)
    }

    fn driven(&self, example: &Example, ease: &str) -> Listing {
        Listing::new(EXTENDED_IMPORTS, MonoGame.driven(example, ease).body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        Listing::new(EXTENDED_IMPORTS, MonoGame.offset(example, offset).body)
    }
}

struct Target {
    member: &'static str,
    kind: &'static str,
    lerp: &'static str,
    initializer: &'static str,
}

fn target(property: Property) -> Target {
    let (member, kind, lerp, initializer) = match property {
        Property::Move => ("Position", "Vector2", "Vector2.Lerp", ""),
        Property::Scale => ("Scale", "Vector2", "Vector2.Lerp", " = Vector2.One;"),
        Property::Rotate => ("Angle", "float", "MathHelper.Lerp", ""),
        Property::Fade => ("Opacity", "float", "MathHelper.Lerp", " = 1f;"),
    };
    Target {
        member,
        kind,
        lerp,
        initializer,
    }
}

/// The property's value with this `amount` along the axis.
fn at(example: &Example, amount: &str) -> String {
    match (example.writer.property, example.writer.axis) {
        (Property::Move, Axis::X) => format!("new Vector2({amount}, Position.Y)"),
        (Property::Move, Axis::Y) => format!("new Vector2(Position.X, {amount})"),
        (Property::Scale, _) => format!("new Vector2({amount})"),
        (Property::Rotate, _) => format!("MathHelper.ToRadians({amount})"),
        (Property::Fade, _) => amount.into(),
    }
}
