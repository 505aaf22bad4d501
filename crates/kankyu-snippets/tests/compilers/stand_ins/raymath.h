// Stands in for what the usage examples use of raylib's maths.
#pragma once

static inline float Lerp(float start, float end, float amount) { return start + amount * (end - start); }

static inline float Clamp(float value, float low, float high) { return value < low ? low : value > high ? high : value; }

static inline Vector2 Vector2Lerp(Vector2 start, Vector2 end, float amount) {
    Vector2 result = { Lerp(start.x, end.x, amount), Lerp(start.y, end.y, amount) };
    return result;
}
