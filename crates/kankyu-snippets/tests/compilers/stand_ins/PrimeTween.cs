// Stands in for what the usage examples use of PrimeTween.
using System;
using UnityEngine;

namespace PrimeTween
{
    public enum Ease { Default, Linear, OutQuad }

    public enum CycleMode { Restart, Yoyo, Rewind }

    // A class of ours with this name would hide it.
    public struct Easing { }

    public class Played : Tweens
    {
        public Played(float seconds, Action<float> show) => Start(seconds, show);
    }

    public struct Tween
    {
        public Played Played;

        public bool isAlive => Played != null && Tweens.Running == Played;
        public void Stop() => Played?.Stop();

        public static Tween Delay(float seconds, Action then) => Custom(0, 1, seconds, share => { if (share >= 1) then(); });

        public static Tween Custom(float start, float goal, float seconds, Action<float> show,
            Ease ease = Ease.Default, int cycles = 1, CycleMode cycleMode = CycleMode.Restart, float startDelay = 0) =>
            Of(Tweens.Number(start, goal, show), seconds, ease, cycles, cycleMode, startDelay);

        public static Tween Position(Transform target, Vector3 goal, float seconds,
            Ease ease = Ease.Default, int cycles = 1, CycleMode cycleMode = CycleMode.Restart, float startDelay = 0) =>
            Of(Tweens.Position(target, goal), seconds, ease, cycles, cycleMode, startDelay);

        public static Tween Scale(Transform target, Vector3 goal, float seconds,
            Ease ease = Ease.Default, int cycles = 1, CycleMode cycleMode = CycleMode.Restart, float startDelay = 0) =>
            Of(Tweens.Scale(target, goal), seconds, ease, cycles, cycleMode, startDelay);

        public static Tween Rotation(Transform target, Quaternion goal, float seconds,
            Ease ease = Ease.Default, int cycles = 1, CycleMode cycleMode = CycleMode.Restart, float startDelay = 0) =>
            Of(Tweens.Rotation(target, goal, Quaternion.SlerpUnclamped), seconds, ease, cycles, cycleMode, startDelay);

        public static Tween Alpha(CanvasGroup target, float goal, float seconds,
            Ease ease = Ease.Default, int cycles = 1, CycleMode cycleMode = CycleMode.Restart, float startDelay = 0) =>
            Of(Tweens.Alpha(target, goal), seconds, ease, cycles, cycleMode, startDelay);

        public static Tween PositionX(Transform target, float start, float goal, float seconds, Ease ease) =>
            Custom(start, goal, seconds, x => target.position.x = x, ease);

        public static Tween PositionY(Transform target, float start, float goal, float seconds, Ease ease) =>
            Custom(start, goal, seconds, y => target.position.y = y, ease);

        private static Tween Of(Action<float> show, float seconds, Ease ease, int cycles, CycleMode mode, float delay)
        {
            if (cycles != 1 && delay > 0) throw new Exception("each cycle would wait");
            var played = new Played(seconds, show) { Delay = delay, Count = cycles, Yoyo = mode == CycleMode.Rewind, Mirror = mode == CycleMode.Yoyo };
            if (ease != Ease.Linear) played.Curve = Tweens.QuadOut;
            return new Tween { Played = played };
        }
    }

    public class Sequence : Tweens
    {
        private Sequence() => StartSequence();
        public static Sequence Create() => new Sequence();
        public void ChainDelay(float seconds) => Seconds += seconds;
        public void Chain(Tween step) => Add(step.Played);
    }
}
