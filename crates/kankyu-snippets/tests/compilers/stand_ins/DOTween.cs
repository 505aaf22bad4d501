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
        public Tween(float start, float goal, float seconds, Action<float> show) { Start(start, goal, seconds, show); Curve = QuadOut; }
        public void Kill() => Stop();
        public Tween SetEase(Ease ease) { Curve = ease == Ease.Linear ? t => t : QuadOut; return this; }
        public Tween SetDelay(float seconds) { Delay = seconds; return this; }
        public Tween SetLoops(int loops, LoopType type) { Loops = loops < 0; Yoyo = type == LoopType.Yoyo; return this; }
        public Tween SetEase(EaseFunction ease) { Curve = t => ease(t * Seconds, Seconds, 1.70158f, 0); return this; }
    }

    public static class DOVirtual
    {
        public static Tween Float(float start, float goal, float seconds, Action<float> show) => new Tween(start, goal, seconds, show);
    }

    public static class ShortcutExtensions
    {
        public static bool IsActive(this Tween tween) => tween != null && Tweens.Running == tween;

        public static Tween DOMove(this Transform target, Vector3 goal, float seconds) =>
            new Tween(target.position.x, goal.x, seconds, x => target.position.x = x);

        public static Tween DOScale(this Transform target, Vector3 goal, float seconds) =>
            new Tween(target.localScale.x, goal.x, seconds, x => target.localScale.x = x);

        public static Tween DORotateQuaternion(this Transform target, Quaternion goal, float seconds) =>
            new Tween(target.rotation.eulerAngles.x, goal.eulerAngles.x, seconds, x => target.rotation = new Quaternion(x));

        public static Tween DOFade(this CanvasGroup target, float goal, float seconds) =>
            new Tween(target.alpha, goal, seconds, x => target.alpha = x);
    }
}
