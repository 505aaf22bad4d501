// What the stand-ins for tweening libraries share. Their only built-in curve is quad-out.
using System;

public class Tweens
{
    public static readonly Func<float, float> QuadOut = t => t * (2 - t);
    public static Tweens Running;

    public Func<float, float> Curve = t => t;
    public Action<float> Show;
    public float Seconds, Delay;
    public bool Loops, Yoyo;
    private float elapsed;

    protected void Start(float start, float goal, float seconds, Action<float> show)
    {
        if (Running != null) throw new Exception("two tweens would fight over one value");
        Show = share => show(start + (goal - start) * share);
        Seconds = seconds;
        Running = this;
    }

    public static void Advance(float seconds)
    {
        if (Running == null) return;
        Running.elapsed += seconds;
        float rounds = (Running.elapsed - Running.Delay) / Running.Seconds;
        if (rounds < 0) return;
        float t = Running.Loops ? rounds % 1 : Math.Min(rounds, 1);
        Running.Show(Running.Curve(Running.Yoyo && rounds % 2 >= 1 ? 1 - t : t));
        if (rounds >= 1 && !Running.Loops) Running = null;
    }

    public void Stop()
    {
        if (Running == this) Running = null;
    }
}
