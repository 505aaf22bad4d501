// Stands in for what the usage examples use of MonoGame and MonoGame.Extended.
using System;
using System.Linq.Expressions;
using System.Reflection;
using Microsoft.Xna.Framework;

namespace Microsoft.Xna.Framework
{
    public class GameTime
    {
        public readonly TimeSpan ElapsedGameTime;
        public GameTime(float seconds) { ElapsedGameTime = TimeSpan.FromSeconds(seconds); }
    }

    public static class MathHelper
    {
        public static float Lerp(float a, float b, float t) => a + (b - a) * t;
        public static float Clamp(float x, float low, float high) => Math.Clamp(x, low, high);
        public static float ToRadians(float degrees) => degrees * MathF.PI / 180;
    }

    public struct Vector2
    {
        public float X, Y;
        public Vector2(float both) { X = Y = both; }
        public Vector2(float x, float y) { X = x; Y = y; }
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.X + b.X, a.Y + b.Y);
        public static Vector2 One => new Vector2(1);
        public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => new Vector2(MathHelper.Lerp(a.X, b.X, t), MathHelper.Lerp(a.Y, b.Y, t));
    }
}

namespace MonoGame.Extended.Tweening
{
    public static class EasingFunctions
    {
        public static float QuadraticOut(float t) => Tweens.QuadOut(t);
    }

    public class Tween : Tweens
    {
        public Tween(float seconds, Action<float> show) => Start(seconds, show);
        public Tween Easing(Func<float, float> ease) { Curve = ease; return this; }
        public Tween RepeatForever() { Count = -1; return this; }
    }

    public class Tweener
    {
        public void CancelAll() => Tweens.Running?.Stop();
        public void Update(float seconds) => Tweens.Advance(seconds);

        public Tween TweenTo<TTarget, TMember>(TTarget target, Expression<Func<TTarget, TMember>> member, TMember goal, float seconds, float delay = 0)
        {
            var property = (PropertyInfo)((MemberExpression)member.Body).Member;
            object start = property.GetValue(target);
            object At(float share) => goal is Vector2 vector
                ? Vector2.Lerp((Vector2)start, vector, share)
                : (object)MathHelper.Lerp((float)start, (float)(object)goal, share);
            return new Tween(seconds, share => property.SetValue(target, At(share))) { Delay = delay };
        }
    }
}
