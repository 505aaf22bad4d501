use super::{PLAIN, PROGRESS, Templates};
use crate::options::{CSharpMaths, Property};

pub(super) const MONOGAME: Templates = Templates {
    key: "monogame",
    maths: CSharpMaths::DotNet,
    engine: "monogame-tutorial",
    // The tutorial's functions are pasted and edited, so they have no one signature.
    call: |builtin| match builtin.is_tuned() {
        true => format!("{} /*{} */", builtin.name, builtin.each(" {name}={value}")).into(),
        false => builtin.name.clone().into(),
    },
    is_y_down: true,
    imports: "using Microsoft.Xna.Framework;",
    example: "public class {Stem}Mover
{
    private const float Duration = {seconds};
    private const float Delay = {delay};{?delay}

    private {type} start, goal;
    private float elapsed;
    private bool moving;

    public {type} {Value} { get; set; }{default}

    // Sets off from where it is, even in mid-flight.
    public void MoveTo({type} goal)
    {
        start = {Value};
        this.goal = goal;
        elapsed = 0f;
        moving = true;
    }

{if range}
    // Starts over, from its first value to its last.
    public void Play()
    {
        MoveTo({To});
        start = {From};
        {Value} = {clamp}start{/clamp};
    }

{end}
    public void Update(GameTime gameTime)
    {
        if (!moving) return;
        elapsed += (float)gameTime.ElapsedGameTime.TotalSeconds;
        float progress = {progress};
        moving = progress < 1f;{!endless}
        float eased = {ease}(progress);
        // MonoGame's Lerp does not clamp, so overshoot stays.
        {Value} = {clamp}{lerp}(start, goal, eased){/clamp};
    }
}",
    fallback_for: &["loop"],
    offset: "public class {Stem}Mover
{
    private const float Duration = {seconds};
    private const float Delay = {delay};{?delay}
    private const float {Strength} = {strength};
    private const float {Roll} = {degrees};{?roll}

    private {type} start;
    private float startAngle;{?roll}
    private float elapsed;
    private bool playing;

    public {type} {Value} { get; set; }{default}
    public float Angle { get; set; }{?roll}

    // Starts over, even in mid-flight, and ends where it began.
    public void Play()
    {
        if (!playing) start = {Value};{!rests}
        if (!playing) start = {From};{?rests}
        if (!playing) startAngle = Angle;{?roll}
        elapsed = 0f;
        playing = true;
    }

    public void Update(GameTime gameTime)
    {
        if (!playing) return;
        elapsed += (float)gameTime.ElapsedGameTime.TotalSeconds;
        float progress = {progress};
        playing = progress < 1f;{!endless}
        {Value} = {clamp}start + {shift}{/clamp};
        Angle = startAngle + MathHelper.ToRadians({roll});{?roll}
    }
}",
    clamp: ["MathHelper.Clamp(", ", 0f, 1f)"],
    parts: &[PROGRESS],
    property: |property| match property {
        Property::Move => &[
            ("Value", "Position"),
            (
                "at",
                "new Vector2({amount}, Position.Y){?x}\nnew Vector2(Position.X, {amount}){?y}",
            ),
            ("shift", "new Vector2(\n    {x},\n    {y})"),
            ("type", "Vector2"),
            ("lerp", "Vector2.Lerp"),
            ("default", ""),
        ],
        Property::Scale => &[
            ("Value", "Scale"),
            ("at", "new Vector2({amount})"),
            ("shift", "new Vector2({offset})"),
            ("type", "Vector2"),
            ("lerp", "Vector2.Lerp"),
            ("default", " = Vector2.One;"),
        ],
        Property::Rotate => &[
            ("Value", "Angle"),
            ("at", "MathHelper.ToRadians({amount})"),
            ("shift", "MathHelper.ToRadians({offset})"),
            ("type", "float"),
            ("lerp", "MathHelper.Lerp"),
            ("default", ""),
        ],
        Property::Fade => &[
            ("Value", "Opacity"),
            ("at", "{amount}"),
            ("shift", "{offset}"),
            ("type", "float"),
            ("lerp", "MathHelper.Lerp"),
            ("default", " = 1f;"),
        ],
    },
    ..PLAIN
};

pub(super) const EXTENDED: Templates = Templates {
    key: "monogame-extended",
    engine: "monogame-extended",
    imports: "using Microsoft.Xna.Framework;\nusing MonoGame.Extended.Tweening;",
    passes_functions: true,
    example: "public class {Stem}Mover
{
    private const float Duration = {seconds};

    private readonly Tweener tweener = new Tweener();

    public {type} {Value} { get; set; }{default}

    // Sets off from where it is, even in mid-flight.
    public void MoveTo({type} goal)
    {
        tweener.CancelAll();
        tweener.TweenTo(this, mover => mover.{Value}, goal, Duration){!delay}
        tweener.TweenTo(this, mover => mover.{Value}, goal, Duration, delay: {delay}){?delay}
            .RepeatForever(){?repeat}
            .Easing({ease});
    }

{if range}
    // Starts over, from its first value to its last.
    public void Play()
    {
        {Value} = {From};
        MoveTo({To});
    }

{end}
    public void Update(GameTime gameTime)
    {
        tweener.Update((float)gameTime.ElapsedGameTime.TotalSeconds);
    }
}",
    // Its `AutoReverse` swaps the ends, which does not play the curve backwards.
    fallback: MONOGAME.example,
    fallback_for: &["yoyo", "mirror", "count", "open"],
    ..MONOGAME
};
