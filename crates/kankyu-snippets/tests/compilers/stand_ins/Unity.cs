// Stands in for what the snippets use of Unity.
using System;
using System.Reflection;

namespace UnityEngine
{
    public struct Keyframe
    {
        public float Time, Value, In, Out, InWeight, OutWeight;

        public Keyframe(float time, float value, float inTangent, float outTangent, float inWeight = 1f / 3, float outWeight = 1f / 3)
        {
            Time = time; Value = value; In = inTangent; Out = outTangent; InWeight = inWeight; OutWeight = outWeight;
        }
    }

    public enum WrapMode { Loop = 2, PingPong = 4, ClampForever = 8 }

    // A Bézier between each two keys, with handles at the weights. An infinite tangent holds the value until the next key.
    public class AnimationCurve
    {
        private readonly Keyframe[] keys;
        public WrapMode postWrapMode { get; set; } = WrapMode.ClampForever;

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
            float first = keys[0].Time, span = keys[keys.Length - 1].Time - first;
            if (time < first) return keys[0].Value;
            if (postWrapMode == WrapMode.Loop) time = first + (time - first) % span;
            if (postWrapMode == WrapMode.PingPong) time = first + span - Math.Abs((time - first) % (2 * span) - span);
            int next = System.Array.FindIndex(keys, key => key.Time > time);
            if (next < 0) return keys[keys.Length - 1].Value;
            Keyframe a = keys[Math.Max(next - 1, 0)], b = keys[next];
            if (float.IsInfinity(a.Out) || float.IsInfinity(b.In)) return a.Value;
            double length = b.Time - a.Time, leave = a.OutWeight * length, arrive = b.InWeight * length, s = 0.5;
            for (double step = 0.25; step > 1e-12; step /= 2)
            {
                s += Bezier(s, a.Time, a.Time + leave, b.Time - arrive, b.Time) < time ? step : -step;
            }
            return (float)Bezier(s, a.Value, a.Value + leave * a.Out, b.Value - arrive * b.In, b.Value);
        }

        private static double Bezier(double s, double a, double b, double c, double d) =>
            (1 - s) * (1 - s) * ((1 - s) * a + 3 * s * b) + s * s * (3 * (1 - s) * c + s * d);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator *(Vector3 a, float size) => new Vector3(a.x * size, a.y * size, a.z * size);
        public static Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t) => a + (b + a * -1) * t;
    }

    // It turns only about z, anticlockwise. Between two of them, it takes the short way.
    public struct Quaternion
    {
        public float Degrees;
        public Vector3 eulerAngles => new Vector3(0, 0, Mathf.Repeat(Degrees, 360));
        public static Quaternion Euler(float x, float y, float z) => new Quaternion { Degrees = z };
        public static Quaternion operator *(Quaternion a, Quaternion b) => Euler(0, 0, a.Degrees + b.Degrees);
        public static Quaternion Slerp(Quaternion a, Quaternion b, float t) => SlerpUnclamped(a, b, Mathf.Clamp01(t));
        public static Quaternion SlerpUnclamped(Quaternion a, Quaternion b, float t) =>
            Euler(0, 0, a.Degrees + Mathf.DeltaAngle(a.Degrees, b.Degrees) * t);
    }

    public class Transform
    {
        public GameObject gameObject;
        public Vector3 position, localScale = Vector3.one;
        public Quaternion rotation;
        public Vector3 eulerAngles => rotation.eulerAngles;
    }

    public class CanvasGroup { public float alpha = 1; }

    public class GameObject
    {
        public readonly Transform transform;
        public bool IsDestroyed;
        public GameObject() { transform = new Transform { gameObject = this }; }
    }

    public static class Time { public static float deltaTime; }

    public class MonoBehaviour
    {
        public readonly GameObject gameObject = new GameObject();
        public Transform transform => gameObject.transform;

        public MonoBehaviour()
        {
            // As if it had been set in the inspector.
            GetType().GetField("group")?.SetValue(this, new CanvasGroup());
        }

        // What the engine does in a frame.
        public void Frame(float seconds)
        {
            Time.deltaTime = seconds;
            Send("Update");
            Tweens.Advance(seconds);
        }

        public void Destroy()
        {
            Send("OnDestroy");
            gameObject.IsDestroyed = true;
        }

        private void Send(string message) =>
            GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance)?.Invoke(this, null);
    }
}
