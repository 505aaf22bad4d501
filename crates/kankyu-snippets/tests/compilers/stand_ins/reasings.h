// Stands in for one of raylib's curves.
#pragma once

static inline float EaseQuadOut(float time, float start, float change, float duration) {
    const float t = time / duration;
    return start + change * t * (2.0f - t);
}
