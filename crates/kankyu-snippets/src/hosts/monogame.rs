use super::{Host, PLAIN};
use crate::options::{CSharpMaths, Property};

pub(super) const MONOGAME: Host = Host {
    key: "monogame",
    title: "MonoGame",
    maths: CSharpMaths::DotNet,
    engine: "monogame-tutorial",
    // The tutorial's functions are pasted and edited, so they have no one signature.
    call: |builtin| match builtin.is_tuned() {
        true => format!("{} /*{} */", builtin.name, builtin.each(" {name}={value}")).into(),
        false => builtin.name.clone().into(),
    },
    imports: "using Microsoft.Xna.Framework;",
    example: "public class Mover
{
    private const float Duration = {seconds};

    private {type} start, goal;
    private float elapsed;
    private bool moving;

    public {type} {Value} { get; set; }{initial}

    // Sets off from where it is, even in mid-flight.
    public void MoveTo({type} goal)
    {
        start = {Value};
        this.goal = goal;
        elapsed = 0f;
        moving = true;
    }

    public void Update(GameTime gameTime)
    {
        if (!moving) return;
        elapsed += (float)gameTime.ElapsedGameTime.TotalSeconds;
        moving = {clock} < Duration;{!loop}
        float eased = {ease}({clock} / Duration);
        // MonoGame's Lerp does not clamp, so overshoot stays.
        {Value} = {lerp}(start, goal, eased);
    }
}",
    offset: "public class Mover
{
    private const float Duration = {seconds};
    private const float {Strength} = {strength};
    private const float {Roll} = {degrees};{?roll}

    private {type} start;
    private float startAngle;{?roll}
    private float elapsed;
    private bool playing;

    public {type} {Value} { get; set; }{initial}
    public float Angle { get; set; }{?roll}

    // Starts over, even in mid-flight, and ends where it began.
    public void Play()
    {
        if (!playing) start = {Value};
        if (!playing) startAngle = Angle;{?roll}
        elapsed = 0f;
        playing = true;
    }

    public void Update(GameTime gameTime)
    {
        if (!playing) return;
        elapsed += (float)gameTime.ElapsedGameTime.TotalSeconds;
        playing = {clock} < Duration;{!loop}
        float progress = {clock} / Duration;
        {Value} = start + {shift};
        Angle = startAngle + MathHelper.ToRadians({roll});{?roll}
    }
}",
    property: |property| match property {
        Property::Move => &[
            ("Value", "Position"),
            ("shift", "new Vector2(\n    {x},\n    {y})"),
            ("type", "Vector2"),
            ("lerp", "Vector2.Lerp"),
            ("initial", ""),
        ],
        Property::Scale => &[
            ("Value", "Scale"),
            ("shift", "new Vector2({offset})"),
            ("type", "Vector2"),
            ("lerp", "Vector2.Lerp"),
            ("initial", " = Vector2.One;"),
        ],
        Property::Rotate => &[
            ("Value", "Angle"),
            ("shift", "MathHelper.ToRadians({offset})"),
            ("type", "float"),
            ("lerp", "MathHelper.Lerp"),
            ("initial", ""),
        ],
        Property::Fade => &[
            ("Value", "Opacity"),
            ("shift", "{offset}"),
            ("type", "float"),
            ("lerp", "MathHelper.Lerp"),
            ("initial", " = 1f;"),
        ],
    },
    ..PLAIN
};

pub(super) const EXTENDED: Host = Host {
    key: "monogame-extended",
    title: "MonoGame.Extended",
    engine: "monogame-extended",
    imports: "using Microsoft.Xna.Framework;\nusing MonoGame.Extended.Tweening;",
    passes_functions: true,
    example: "public class Mover
{
    private const float Duration = {seconds};

    private readonly Tweener tweener = new Tweener();

    public {type} {Value} { get; set; }{initial}

    // Sets off from where it is, even in mid-flight.
    public void MoveTo({type} goal)
    {
        tweener.CancelAll();
        tweener.TweenTo(this, mover => mover.{Value}, goal, Duration){!delay}
        tweener.TweenTo(this, mover => mover.{Value}, goal, Duration, delay: {delay}){?delay}
            .RepeatForever(){?repeat}
            .Easing({ease});
    }

    public void Update(GameTime gameTime)
    {
        tweener.Update((float)gameTime.ElapsedGameTime.TotalSeconds);
    }
}",
    // Its `AutoReverse` swaps the ends, which does not play the curve backwards.
    fallback: MONOGAME.example,
    fallback_for: &["yoyo", "open"],
    ..MONOGAME
};
