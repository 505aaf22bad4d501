use super::{Host, PLAIN};
use crate::options::{CSharpMaths, Property};

pub(super) const MONOGAME: Host = Host {
    key: "monogame",
    title: "MonoGame",
    maths: CSharpMaths::DotNet,
    engine: "monogame-tutorial",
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
        moving = elapsed < Duration;
        float eased = {ease}(elapsed / Duration);
        // MonoGame's Lerp does not clamp, so overshoot stays.
        {Value} = {lerp}(start, goal, eased);
    }
}",
    property: |property| match property {
        Property::Move => &[
            ("Value", "Position"),
            ("type", "Vector2"),
            ("lerp", "Vector2.Lerp"),
            ("initial", ""),
        ],
        Property::Scale => &[
            ("Value", "Scale"),
            ("type", "Vector2"),
            ("lerp", "Vector2.Lerp"),
            ("initial", " = Vector2.One;"),
        ],
        Property::Rotate => &[
            ("Value", "Angle"),
            ("type", "float"),
            ("lerp", "MathHelper.Lerp"),
            ("initial", ""),
        ],
        Property::Fade => &[
            ("Value", "Opacity"),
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
        tweener.TweenTo(this, mover => mover.{Value}, goal, Duration)
            .Easing({ease});
    }

    public void Update(GameTime gameTime)
    {
        tweener.Update((float)gameTime.ElapsedGameTime.TotalSeconds);
    }
}",
    ..MONOGAME
};
