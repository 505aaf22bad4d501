// Stands in for Unity's maths, beside each of the other stand-ins for Unity.
using System;

namespace UnityEngine
{
    public static class Mathf
    {
        public const float PI = (float)Math.PI;
        public static float Abs(float x) => Math.Abs(x);
        public static float Asin(float x) => (float)Math.Asin(x);
        public static float Acos(float x) => (float)Math.Acos(x);
        public static float Atan(float x) => (float)Math.Atan(x);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
        public static float Tan(float x) => (float)Math.Tan(x);
        public static float Log(float x) => (float)Math.Log(x);
        public static float Cos(float x) => (float)Math.Cos(x);
        public static float Exp(float x) => (float)Math.Exp(x);
        public static float Floor(float x) => (float)Math.Floor(x);
        public static float Pow(float x, float y) => (float)Math.Pow(x, y);
        public static float Sin(float x) => (float)Math.Sin(x);
        public static float Sqrt(float x) => (float)Math.Sqrt(x);
        public static float Min(float x, float y) => x < y ? x : y;
        public static int Min(int x, int y) => x < y ? x : y;
        public static float Max(float x, float y) => x > y ? x : y;
        public static float Clamp(float x, float low, float high) => Min(Max(x, low), high);
        public static float Clamp01(float x) => Clamp(x, 0, 1);
        public static float Repeat(float x, float length) => x - length * Floor(x / length);
        public static float DeltaAngle(float a, float b) => Repeat(b - a, 360) - (Repeat(b - a, 360) > 180 ? 360 : 0);
        public static float LerpUnclamped(float a, float b, float t) => a + (b - a) * t;
    }
}
