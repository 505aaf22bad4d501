// Stands in for PrimeTween's sequences. As there, tweens play in the order in which they were added, each
// is shown while it runs and once as it leaves its time, and a round ends by rewinding them, last first.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace PrimeTween
{
    public enum Ease { Linear, InSine, OutSine, InOutSine, InQuad, OutQuad, InOutQuad, InCubic, OutCubic, InOutCubic, InQuart, OutQuart, InExpo, OutExpo, InBack, OutBack }

    public struct Easing
    {
        internal Func<float, float> Curve;
        public static implicit operator Easing(Ease ease) => new Easing { Curve = t => Penner.Value(ease.ToString(), t) };
        public static Easing Overshoot(float strength) => new Easing { Curve = t => Penner.Value("OutBack", t, 1.70158f * strength) };
    }

    public class Tween
    {
        internal Action<float> Show;
        internal Action Callback;
        internal float At, Seconds;
        // Before its time, within it or after it.
        private int state = -1;

        internal void Goto(float time)
        {
            int next = time < At ? -1 : time >= At + Seconds ? 1 : 0;
            if (next == 0 || next != state) Show?.Invoke(next == 0 ? (time - At) / Seconds : Math.Max(next, 0));
            if (next == 1 && state != 1) Callback?.Invoke();
            state = next;
        }

        public static Tween Custom<T>(T target, float from, float to, float seconds, Action<T, float> set, Easing ease) where T : class =>
            new Tween { Seconds = seconds, Show = t => set(target, Mathf.LerpUnclamped(from, to, ease.Curve(t))) };

        public static Tween LocalPositionX(Transform it, float from, float to, float seconds, Easing ease) => Custom(it, from, to, seconds, (_, v) => it.localPosition.x = v, ease);
        public static Tween LocalPositionY(Transform it, float from, float to, float seconds, Easing ease) => Custom(it, from, to, seconds, (_, v) => it.localPosition.y = v, ease);
        public static Tween Scale(Transform it, float from, float to, float seconds, Easing ease) => Custom(it, from, to, seconds, (_, v) => it.localScale = Vector3.one * v, ease);
        public static Tween ScaleX(Transform it, float from, float to, float seconds, Easing ease) => Custom(it, from, to, seconds, (_, v) => it.localScale.x = v, ease);
        public static Tween ScaleY(Transform it, float from, float to, float seconds, Easing ease) => Custom(it, from, to, seconds, (_, v) => it.localScale.y = v, ease);
        public static Tween Alpha(CanvasGroup it, float from, float to, float seconds, Easing ease) => Custom(it, from, to, seconds, (_, v) => it.alpha = v, ease);
    }

    public struct Sequence
    {
        private class Root
        {
            public readonly List<Tween> Tweens = new List<Tween>();
            public float Seconds, Elapsed;
            public int Cycles;

            public void Update(float dt)
            {
                for (Elapsed += dt; Cycles != 0 && Elapsed >= Seconds; Elapsed -= Seconds)
                {
                    Tweens.ForEach(tween => tween.Goto(float.MaxValue));
                    if (--Cycles == 0) return;
                    for (int index = Tweens.Count - 1; index >= 0; index--) Tweens[index].Goto(-1);
                }
                if (Cycles != 0) Tweens.ForEach(tween => tween.Goto(Elapsed));
            }
        }

        private Root root;

        public bool isAlive => root != null && root.Cycles != 0;
        public void Stop() { if (root != null) root.Cycles = 0; }
        public void ChainDelay(float seconds) => root.Seconds += seconds;
        public void InsertCallback(float at, Action callback) => Insert(at, new Tween { Callback = callback });

        public static Sequence Create(int cycles = 1)
        {
            var root = new Root { Cycles = cycles };
            PlayerLoop.Frame += root.Update;
            return new Sequence { root = root };
        }

        public void Insert(float at, Tween tween)
        {
            tween.At = at;
            root.Seconds = Math.Max(root.Seconds, at + tween.Seconds);
            root.Tweens.Add(tween);
        }
    }
}
