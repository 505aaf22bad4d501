// Stands in for what the usage examples use of DOTween.
using System;
using UnityEngine;

namespace DG.Tweening
{
    public enum Ease { Linear, OutQuad }

    public enum LoopType { Restart, Yoyo }

    public delegate float EaseFunction(float time, float duration, float overshootOrAmplitude, float period);

    public class Tween : Tweens
    {
        public bool IsRelative;

        protected Tween() { }
        public Tween(float seconds, Action<float> show) { Start(seconds, show); Curve = QuadOut; }
        public void Kill() => Stop();
        public Tween SetEase(Ease ease) { Curve = ease == Ease.Linear ? t => t : QuadOut; return this; }
        public Tween SetDelay(float seconds, bool asPrependedIntervalIfSequence = true) { Delay = seconds; return this; }
        public Tween SetLoops(int loops, LoopType type) { Count = loops; Yoyo = type == LoopType.Yoyo; return this; }
        public Tween SetEase(EaseFunction ease) { Curve = t => ease(t * Seconds, Seconds, 1.70158f, 0); return this; }
        public Tween SetRelative() { IsRelative = true; return this; }
    }

    public class Sequence : Tween
    {
        public Sequence() => StartSequence();
        public void AppendInterval(float seconds) => Seconds += seconds;

        public void Append(Tween step)
        {
            if (!step.IsRelative) throw new Exception("only a relative step is stood in for");
            Add(step);
        }
    }

    public static class DOTween
    {
        public static Sequence Sequence() => new Sequence();
    }

    public static class DOVirtual
    {
        public static Tween Float(float start, float goal, float seconds, Action<float> show) =>
            new Tween(seconds, Tweens.Number(start, goal, show));
    }

    public static class ShortcutExtensions
    {
        public static bool IsActive(this Tween tween) => tween != null && Tweens.Running == tween;

        public static T SetLink<T>(this T tween, GameObject owner) where T : Tween { tween.Owner = owner; return tween; }

        public static Tween DOMove(this Transform target, Vector3 goal, float seconds) => new Tween(seconds, Tweens.Position(target, goal));

        public static Tween DOMoveX(this Transform target, float distance, float seconds) => By(target, new Vector3(distance, 0, 0), seconds);

        public static Tween DOMoveY(this Transform target, float distance, float seconds) => By(target, new Vector3(0, distance, 0), seconds);

        public static Tween DOScale(this Transform target, Vector3 goal, float seconds) => new Tween(seconds, Tweens.Scale(target, goal));

        public static Tween DORotate(this Transform target, Vector3 goal, float seconds) => new Tween(seconds, Tweens.Angles(target, goal));

        public static Tween DORotateQuaternion(this Transform target, Quaternion goal, float seconds) =>
            new Tween(seconds, Tweens.Rotation(target, goal, Quaternion.Slerp));

        public static Tween DOFade(this CanvasGroup target, float goal, float seconds) => new Tween(seconds, Tweens.Alpha(target, goal));

        private static Tween By(Transform target, Vector3 distance, float seconds)
        {
            float shown = 0;
            return new Tween(seconds, share => { target.position += distance * (share - shown); shown = share; });
        }
    }
}
