// Stands in for what the usage examples use of LeanTween.
using System;
using UnityEngine;

public enum LeanTweenType { easeOutQuad }

public class LTDescr : Tweens
{
    private static int count;
    public readonly int id = count++;
    private bool isCounted;

    public LTDescr(GameObject owner, float seconds, Action<float> show) { Start(seconds, show); Owner = owner; }
    public LTDescr setEase(LeanTweenType ease) { Curve = QuadOut; return this; }
    public LTDescr setDelay(float seconds) { Delay = seconds; return this; }
    public LTDescr setLoopCount(int loops) { Count = loops; Yoyo = false; isCounted = true; return this; }
    public LTDescr setLoopClamp() { Count = isCounted ? Count : -1; return this; }
    public LTDescr setLoopPingPong() { Yoyo = true; return setLoopClamp(); }
    public LTDescr setOnUpdate(Action<float> show) { Show = show; return this; }
}

public static class LeanTween
{
    public static bool isTweening(int id) => Tweens.Running is LTDescr tween && tween.id == id;

    public static void cancel(int id)
    {
        if (isTweening(id)) Tweens.Running.Stop();
    }

    // Only from 0 to 1.
    public static LTDescr value(GameObject target, float start, float goal, float seconds) => new LTDescr(target, seconds, x => { });

    public static LTDescr move(GameObject target, Vector3 goal, float seconds) =>
        new LTDescr(target, seconds, Tweens.Position(target.transform, goal));

    public static LTDescr scale(GameObject target, Vector3 goal, float seconds) =>
        new LTDescr(target, seconds, Tweens.Scale(target.transform, goal));

    public static LTDescr rotate(GameObject target, Vector3 goal, float seconds) =>
        new LTDescr(target, seconds, Tweens.Angles(target.transform, goal));

    public static LTDescr alphaCanvas(CanvasGroup target, float goal, float seconds) => new LTDescr(null, seconds, Tweens.Alpha(target, goal));
}
