// Stands in for what the usage examples use of PrimeTween.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace PrimeTween
{
    public enum Ease { Default, Linear, OutQuad }

    public enum CycleMode { Restart, Rewind }

    public class Played : Tweens
    {
        public Played(float start, float goal, float seconds, Action<float> show) => Start(start, goal, seconds, show);
    }

    public struct Tween
    {
        public Played Played;

        public bool isAlive => Played != null && Tweens.Running == Played;
        public void Stop() => Played?.Stop();

        public static Tween Custom(float start, float goal, float seconds, Action<float> show,
            Ease ease = Ease.Default, int cycles = 1, CycleMode cycleMode = CycleMode.Restart, float startDelay = 0)
        {
            if (cycles != 1 && startDelay > 0) throw new Exception("each cycle would wait");
            var played = new Played(start, goal, seconds, show) { Delay = startDelay, Loops = cycles < 0, Yoyo = cycleMode == CycleMode.Rewind };
            if (ease != Ease.Linear) played.Curve = Tweens.QuadOut;
            return new Tween { Played = played };
        }

        public static Tween Delay(float seconds, Action then) =>
            Custom(0, 1, seconds, share => { if (share >= 1) { Tweens.Running = null; then(); } });

        public static Tween Position(Transform target, Vector3 goal, float seconds,
            Ease ease = Ease.Default, int cycles = 1, CycleMode cycleMode = CycleMode.Restart, float startDelay = 0) =>
            Custom(target.position.x, goal.x, seconds, x => target.position.x = x, ease, cycles, cycleMode, startDelay);

        public static Tween Scale(Transform target, Vector3 goal, float seconds,
            Ease ease = Ease.Default, int cycles = 1, CycleMode cycleMode = CycleMode.Restart, float startDelay = 0) =>
            Custom(target.localScale.x, goal.x, seconds, x => target.localScale.x = x, ease, cycles, cycleMode, startDelay);

        public static Tween Rotation(Transform target, Quaternion goal, float seconds,
            Ease ease = Ease.Default, int cycles = 1, CycleMode cycleMode = CycleMode.Restart, float startDelay = 0) =>
            Custom(target.rotation.eulerAngles.x, goal.eulerAngles.x, seconds, x => target.rotation = new Quaternion(x), ease, cycles, cycleMode, startDelay);

        public static Tween Alpha(CanvasGroup target, float goal, float seconds,
            Ease ease = Ease.Default, int cycles = 1, CycleMode cycleMode = CycleMode.Restart, float startDelay = 0) =>
            Custom(target.alpha, goal, seconds, x => target.alpha = x, ease, cycles, cycleMode, startDelay);

        // Only for a sequence, which plays it itself.
        public static Tween PositionX(Transform target, float start, float goal, float seconds, Ease ease)
        {
            var sequence = Tweens.Running;
            Tweens.Running = null;
            var step = Custom(start, goal, seconds, x => target.position.x = x, ease);
            Tweens.Running = sequence;
            return step;
        }
    }

    public class Sequence : Tweens
    {
        private readonly List<Played> steps = new List<Played>();
        private float waited;

        public static Sequence Create()
        {
            var sequence = new Sequence();
            sequence.Start(0, 100, 100, sequence.ShowAt);
            return sequence;
        }

        public void ChainDelay(float seconds) => waited += seconds;

        public void Chain(Tween step)
        {
            step.Played.Delay = waited;
            steps.Add(step.Played);
            waited += step.Played.Seconds;
        }

        private void ShowAt(float seconds)
        {
            foreach (var step in steps.FindAll(step => step.Delay <= seconds))
            {
                step.Show(step.Curve(Math.Min((seconds - step.Delay) / step.Seconds, 1)));
            }
        }
    }
}
