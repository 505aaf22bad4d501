// Stands in for DOTween's sequences. As there, a tween reads its start when it first plays, a sequence
// visits only the tweens that a frame touches, and a round ends by rewinding those that have played.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace DG.Tweening
{
    public enum Ease { Linear, InSine, OutSine, InOutSine, InQuad, OutQuad, InOutQuad, InCubic, OutCubic, InOutCubic, InQuart, OutQuart, InExpo, OutExpo, InBack, OutBack }

    public enum LoopType { Restart, Yoyo }

    public delegate float EaseFunction(float time, float duration, float overshootOrAmplitude, float period);

    public class Tweener
    {
        internal Func<float> Get;
        internal Action<float> Set;
        internal Action Callback;
        internal float At, Seconds, To;
        internal bool HasStarted;
        private float? from;
        private Func<float, float> curve = t => Penner.Value("OutQuad", t);

        public Tweener From(float value, bool setImmediately = true)
        {
            if (setImmediately) Set(value);
            from = value;
            return this;
        }

        public Tweener SetEase(Ease ease, float overshoot = 1.70158f, float period = 0) { curve = t => Penner.Value(ease.ToString(), t, overshoot); return this; }
        public Tweener SetEase(EaseFunction ease) { curve = t => ease(t * Seconds, Seconds, 1.70158f, 0); return this; }

        internal void Goto(float time)
        {
            (from, HasStarted) = (from ?? Get(), true);
            float t = time >= At + Seconds ? 1 : Mathf.Clamp01((time - At) / Seconds);
            Set(Mathf.LerpUnclamped(from.Value, To, Seconds > 0 ? curve(t) : 1));
        }
    }

    public class Sequence
    {
        internal bool Active = true;
        private readonly List<Tweener> tweens = new List<Tweener>();
        private float seconds, delay, position;
        private bool isBackwards;
        private LoopType? loop;

        internal Sequence() => PlayerLoop.Frame += Update;
        public Sequence SetLink(GameObject owner) => this;
        public void Kill() => Active = false;
        public void AppendInterval(float interval) => seconds += interval;
        public void InsertCallback(float at, Action callback) => Insert(at, new Tweener { Callback = callback });
        public void SetLoops(int loops, LoopType type) => loop = loops == -1 ? type : throw new NotSupportedException();
        public void SetDelay(float wait, bool asPrependedIntervalIfSequence) => delay = asPrependedIntervalIfSequence ? throw new NotSupportedException() : wait;

        public void Insert(float at, Tweener tween)
        {
            tween.At = at;
            seconds = Math.Max(seconds, at + tween.Seconds);
            tweens.Insert(tweens.FindLastIndex(other => other.At <= at) + 1, tween);
        }

        private void Update(float dt)
        {
            (dt, delay) = (dt - delay, Math.Max(delay - dt, 0));
            while (Active && dt > 0)
            {
                float next = Math.Min(position + dt, seconds);
                if (isBackwards) Back(seconds - position, seconds - next);
                else Forward(position, next);
                (dt, position) = (position + dt - seconds, next);
                if (dt < 0) return;
                position = 0;
                Active = loop != null;
                if (loop == LoopType.Restart) Back(seconds, 0);
                isBackwards ^= loop == LoopType.Yoyo;
            }
        }

        private void Forward(float from, float to)
        {
            foreach (var tween in tweens.FindAll(it => it.At <= to && (it.At > 0 ? it.At + it.Seconds > from : it.Seconds >= from)))
            {
                if (tween.Callback == null) tween.Goto(to);
                else tween.Callback();
            }
        }

        private void Back(float from, float to)
        {
            var touched = tweens.FindAll(it => it.HasStarted && it.At <= from && it.At + it.Seconds >= to);
            touched.Reverse();
            touched.ForEach(tween => tween.Goto(to));
        }
    }

    public static class DOTween
    {
        public static Sequence Sequence() => new Sequence();
        public static Tweener To(Func<float> get, Action<float> set, float to, float seconds) => new Tweener { Get = get, Set = set, To = to, Seconds = seconds };
        public static bool IsActive(this Sequence sequence) => sequence != null && sequence.Active;
        public static Tweener DOLocalMoveX(this Transform it, float to, float seconds) => To(() => it.localPosition.x, v => it.localPosition.x = v, to, seconds);
        public static Tweener DOLocalMoveY(this Transform it, float to, float seconds) => To(() => it.localPosition.y, v => it.localPosition.y = v, to, seconds);
        public static Tweener DOScale(this Transform it, float to, float seconds) => To(() => it.localScale.x, v => it.localScale = Vector3.one * v, to, seconds);
        public static Tweener DOScaleX(this Transform it, float to, float seconds) => To(() => it.localScale.x, v => it.localScale.x = v, to, seconds);
        public static Tweener DOScaleY(this Transform it, float to, float seconds) => To(() => it.localScale.y, v => it.localScale.y = v, to, seconds);
        public static Tweener DOFade(this CanvasGroup it, float to, float seconds) => To(() => it.alpha, v => it.alpha = v, to, seconds);
    }
}
