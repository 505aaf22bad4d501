// Stands in for what the engines' timelines use of Unity.
using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 operator *(Vector3 a, float size) => new Vector3(a.x * size, a.y * size, a.z * size);
    }

    // It turns only about z, anticlockwise.
    public struct Quaternion
    {
        public float Degrees;
        public static Quaternion Euler(float x, float y, float z) => new Quaternion { Degrees = z };
    }

    public struct Color
    {
        public float r, g, b;
        public Color(float r, float g, float b) { this.r = r; this.g = g; this.b = b; }
        public Color gamma => new Color(Encoded(r), Encoded(g), Encoded(b));
        private static float Encoded(float c) => c <= 0.0031308f ? 12.92f * c : 1.055f * Mathf.Pow(c, 1 / 2.4f) - 0.055f;
    }

    public class GameObject { }

    public class CanvasGroup { public float alpha = 1; }

    public class Transform
    {
        public readonly GameObject gameObject = new GameObject();
        public Vector3 localPosition = new Vector3(30, 50, 0), localScale = Vector3.one;
        public Quaternion localRotation;
        private readonly CanvasGroup group = new CanvasGroup();
        private readonly UI.Graphic graphic = new UI.Graphic();

        public T GetComponent<T>() where T : class => group as T ?? graphic as T;

        // As the stage has them.
        public float[] Pose => new[]
        {
            localPosition.x - 30, localPosition.y - 50, localScale.x, localScale.y, -localRotation.Degrees,
            group.alpha, graphic.color.r, graphic.color.g, graphic.color.b,
        };
    }

    // Penner's curves, by names such as OutQuad.
    public static class Penner
    {
        public static float Value(string name, float t, float overshoot = 1.70158f)
        {
            if (name.StartsWith("InOut")) return t < 0.5f ? Value("In" + name.Substring(5), 2 * t) / 2 : 0.5f + Value(name.Substring(2), 2 * t - 1) / 2;
            if (name.StartsWith("Out")) return 1 - Value("In" + name.Substring(3), 1 - t, overshoot);
            if (name == "InSine") return 1 - Mathf.Cos(t * Mathf.PI / 2);
            if (name == "InExpo") return t == 0 ? 0 : Mathf.Pow(2, 10 * (t - 1));
            if (name == "InBack") return t * t * ((overshoot + 1) * t - overshoot);
            return Mathf.Pow(t, 1 + Array.IndexOf(new[] { "Linear", "InQuad", "InCubic", "InQuart" }, name));
        }
    }

    public static class PlayerLoop { public static Action<float> Frame; }
}

namespace UnityEngine.UI
{
    public class Graphic { public Color color = new Color(1, 1, 1); }
}
