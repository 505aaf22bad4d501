// What the stand-ins for tweening libraries share. Their only built-in curve is quad-out.
using System;
using System.Collections.Generic;
using UnityEngine;

public class Tweens
{
    public static readonly Func<float, float> QuadOut = t => t * (2 - t);
    public static Tweens Running;

    public Func<float, float> Curve = t => t;
    // Takes what the curve gives.
    public Action<float> Show;
    public float Seconds, Delay;
    // A count of -1 is for ever.
    public int Count = 1;
    public bool Yoyo, Mirror;
    // It stops when this is destroyed.
    public GameObject Owner;
    private readonly List<Tweens> steps = new List<Tweens>();
    private float elapsed;

    protected void Start(float seconds, Action<float> show)
    {
        if (Running != null && Running.Show != null) throw new Exception("two tweens would fight over one value");
        Show = show;
        Seconds = seconds;
        Running = Running ?? this;
    }

    // It is a sequence, and the tweens that are made next are its steps.
    protected void StartSequence() => Running = this;

    protected void Add(Tweens step)
    {
        step.Delay = Seconds;
        Seconds += step.Seconds;
        steps.Add(step);
    }

    public static void Advance(float seconds)
    {
        var tween = Running;
        if (tween?.Owner?.IsDestroyed == true) Running = null;
        if (Running == null) return;
        tween.elapsed += seconds;
        float rounds = (tween.elapsed - tween.Delay) / tween.Seconds;
        if (rounds < 0) return;
        bool isOver = tween.Count > 0 && rounds >= tween.Count;
        int round = isOver ? tween.Count - 1 : (int)rounds;
        float t = isOver ? 1 : rounds - round;
        float share = tween.Curve(tween.Yoyo && round % 2 == 1 ? 1 - t : t);
        if (isOver) Running = null;
        tween.Show?.Invoke(tween.Mirror && round % 2 == 1 ? 1 - share : share);
        tween.ShowSteps(share * tween.Seconds);
    }

    // It rewinds those that have not begun, last first, and then plays the others.
    private void ShowSteps(float seconds)
    {
        for (int index = steps.Count - 1; index >= 0; index--)
        {
            if (steps[index].Delay > seconds) steps[index].Show(0);
        }
        foreach (var step in steps.FindAll(step => step.Delay <= seconds))
        {
            step.Show(step.Curve(Math.Min((seconds - step.Delay) / step.Seconds, 1)));
        }
    }

    public void Stop()
    {
        if (Running == this) Running = null;
    }

    // Each of these shows a share of the way from the present value to a goal.
    public static Action<float> Position(Transform target, Vector3 goal)
    {
        var start = target.position;
        return share => target.position = Vector3.LerpUnclamped(start, goal, share);
    }

    public static Action<float> Scale(Transform target, Vector3 goal)
    {
        var start = target.localScale;
        return share => target.localScale = Vector3.LerpUnclamped(start, goal, share);
    }

    public static Action<float> Rotation(Transform target, Quaternion goal, Func<Quaternion, Quaternion, float, Quaternion> lerp)
    {
        var start = target.rotation;
        return share => target.rotation = lerp(start, goal, share);
    }

    public static Action<float> Angles(Transform target, Vector3 goal) =>
        Rotation(target, Quaternion.Euler(goal.x, goal.y, goal.z), Quaternion.SlerpUnclamped);

    public static Action<float> Alpha(CanvasGroup target, float goal) => Number(target.alpha, goal, alpha => target.alpha = alpha);

    public static Action<float> Number(float start, float goal, Action<float> show) => share => show(start + (goal - start) * share);
}
