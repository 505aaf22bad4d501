// Stands in for what the snippets use of Unity.
using System;
using System.Reflection;

namespace UnityEngine
{
    public struct Keyframe
    {
        public float Time, Value, In, Out;

        public Keyframe(float time, float value, float inTangent, float outTangent)
        {
            Time = time; Value = value; In = inTangent; Out = outTangent;
        }
    }

    // A cubic Hermite spline, in which an infinite tangent holds the value until the next key.
    public class AnimationCurve
    {
        private readonly Keyframe[] keys;

        public AnimationCurve(params Keyframe[] keys)
        {
            this.keys = keys;
            for (int i = 1; i < keys.Length; i++)
            {
                if (keys[i].Time <= keys[i - 1].Time) throw new System.Exception("two keys share a time");
            }
        }

        public float Evaluate(float time)
        {
            int next = System.Array.FindIndex(keys, key => key.Time > time);
            Keyframe a = keys[next - 1], b = keys[next];
            if (float.IsInfinity(a.Out)) return a.Value;
            float length = b.Time - a.Time, s = (time - a.Time) / length, s2 = s * s, s3 = s2 * s;
            return (2 * s3 - 3 * s2 + 1) * a.Value + (s3 - 2 * s2 + s) * length * a.Out
                + (3 * s2 - 2 * s3) * b.Value + (s3 - s2) * length * b.In;
        }
    }

    public static class Mathf
    {
        public const float PI = (float)Math.PI;
        public static float Abs(float x) => Math.Abs(x);
        public static float Asin(float x) => (float)Math.Asin(x);
        public static float Cos(float x) => (float)Math.Cos(x);
        public static float Exp(float x) => (float)Math.Exp(x);
        public static float Floor(float x) => (float)Math.Floor(x);
        public static float Pow(float x, float y) => (float)Math.Pow(x, y);
        public static float Sin(float x) => (float)Math.Sin(x);
        public static float Sqrt(float x) => (float)Math.Sqrt(x);
        public static float Min(float x, float y) => x < y ? x : y;
        public static float Max(float x, float y) => x > y ? x : y;
        public static float Clamp(float x, float low, float high) => Min(Max(x, low), high);
        public static float Clamp01(float x) => Clamp(x, 0, 1);
        public static float LerpUnclamped(float a, float b, float t) => a + (b - a) * t;
    }

    // It has only one coordinate.
    public struct Vector3
    {
        public float x;
        public Vector3(float x) { this.x = x; }
        public static Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t) => new Vector3(Mathf.LerpUnclamped(a.x, b.x, t));
    }

    // It turns about only one axis.
    public struct Quaternion
    {
        public Vector3 eulerAngles;
        public Quaternion(float angle) { eulerAngles = new Vector3(angle); }
        public static Quaternion SlerpUnclamped(Quaternion a, Quaternion b, float t) =>
            new Quaternion(Mathf.LerpUnclamped(a.eulerAngles.x, b.eulerAngles.x, t));
    }

    public class Transform
    {
        public Vector3 position, localScale = new Vector3(1);
        public Quaternion rotation;
    }

    public class CanvasGroup { public float alpha = 1; }

    public class GameObject { public readonly Transform transform = new Transform(); }

    public static class Time { public static float deltaTime; }

    public class MonoBehaviour
    {
        public readonly GameObject gameObject = new GameObject();
        public Transform transform => gameObject.transform;

        // What the engine does in a frame.
        public void Frame(float seconds)
        {
            Time.deltaTime = seconds;
            GetType().GetMethod("Update", BindingFlags.NonPublic | BindingFlags.Instance)?.Invoke(this, null);
            Tweens.Advance(seconds);
        }
    }
}
