// Stands in for what the usage examples use of LeanTween.
using System;
using UnityEngine;

public enum LeanTweenType { easeOutQuad }

public class LTDescr : Tweens
{
    private static int count;
    public readonly int id = count++;

    public LTDescr(float start, float goal, float seconds, Action<float> show) { Start(start, goal, seconds, show); }
    public LTDescr setEase(LeanTweenType ease) { Curve = QuadOut; return this; }
    public LTDescr setDelay(float seconds) { Delay = seconds; return this; }
    public LTDescr setLoopClamp() { Loops = true; return this; }
    public LTDescr setLoopPingPong() { Loops = Yoyo = true; return this; }
    public LTDescr setOnUpdate(Action<float> show) { Show = show; return this; }
}

public static class LeanTween
{
    public static bool isTweening(int id) => Tweens.Running is LTDescr tween && tween.id == id;

    public static void cancel(int id)
    {
        if (isTweening(id)) Tweens.Running.Stop();
    }

    public static LTDescr value(GameObject target, float start, float goal, float seconds) =>
        new LTDescr(start, goal, seconds, x => { });

    public static LTDescr move(GameObject target, Vector3 goal, float seconds) =>
        new LTDescr(target.transform.position.x, goal.x, seconds, x => target.transform.position.x = x);

    public static LTDescr scale(GameObject target, Vector3 goal, float seconds) =>
        new LTDescr(target.transform.localScale.x, goal.x, seconds, x => target.transform.localScale.x = x);

    public static LTDescr rotate(GameObject target, Vector3 goal, float seconds) =>
        new LTDescr(target.transform.rotation.eulerAngles.x, goal.x, seconds, x => target.transform.rotation = new Quaternion(x));

    public static LTDescr alphaCanvas(CanvasGroup target, float goal, float seconds) =>
        new LTDescr(target.alpha, goal, seconds, x => target.alpha = x);
}
