// The forms that people write by hand, with products for powers. None of them clamps.
#include <cmath>

namespace usual {

constexpr float pi = 3.1415927f;

inline float sine_in(float t) {
    return 1.0f - std::cos(t * (pi / 2));
}

inline float sine_out(float t) {
    return std::sin(t * (pi / 2));
}

inline float sine_in_out(float t) {
    return 0.5f - 0.5f * std::cos(t * pi);
}

inline float quad_in(float t) {
    return t * t;
}

inline float quad_out(float t) {
    const float u = 1.0f - t;
    return 1.0f - u * u;
}

inline float quad_in_out(float t) {
    if (t < 0.5f) return 2.0f * t * t;
    const float u = 1.0f - t;
    return 1.0f - 2.0f * u * u;
}

inline float cubic_in(float t) {
    return t * t * t;
}

inline float cubic_out(float t) {
    const float u = 1.0f - t;
    return 1.0f - u * u * u;
}

inline float cubic_in_out(float t) {
    if (t < 0.5f) return 4.0f * t * t * t;
    const float u = 1.0f - t;
    return 1.0f - 4.0f * u * u * u;
}

inline float quart_in(float t) {
    return t * t * t * t;
}

inline float quart_out(float t) {
    const float u = 1.0f - t;
    return 1.0f - u * u * u * u;
}

inline float quart_in_out(float t) {
    if (t < 0.5f) return 8.0f * t * t * t * t;
    const float u = 1.0f - t;
    return 1.0f - 8.0f * u * u * u * u;
}

inline float quint_in(float t) {
    return t * t * t * t * t;
}

inline float quint_out(float t) {
    const float u = 1.0f - t;
    return 1.0f - u * u * u * u * u;
}

inline float quint_in_out(float t) {
    if (t < 0.5f) return 16.0f * t * t * t * t * t;
    const float u = 1.0f - t;
    return 1.0f - 16.0f * u * u * u * u * u;
}

inline float expo_in(float t) {
    if (t == 0.0f) return 0.0f;
    return std::exp2(10.0f * t - 10.0f);
}

inline float expo_out(float t) {
    if (t == 1.0f) return 1.0f;
    return 1.0f - std::exp2(-10.0f * t);
}

inline float expo_in_out(float t) {
    if (t == 0.0f) return 0.0f;
    if (t == 1.0f) return 1.0f;
    if (t < 0.5f) return 0.5f * std::exp2(20.0f * t - 10.0f);
    return 1.0f - 0.5f * std::exp2(10.0f - 20.0f * t);
}

inline float circ_in(float t) {
    return 1.0f - std::sqrt(1.0f - t * t);
}

inline float circ_out(float t) {
    return std::sqrt(t * (2.0f - t));
}

inline float circ_in_out(float t) {
    if (t < 0.5f) return 0.5f - 0.5f * std::sqrt(1.0f - 4.0f * t * t);
    const float u = 2.0f - 2.0f * t;
    return 0.5f + 0.5f * std::sqrt(1.0f - u * u);
}

inline float back_in(float t) {
    return t * t * (2.70158f * t - 1.70158f);
}

inline float back_out(float t) {
    const float u = t - 1.0f;
    return 1.0f + u * u * (2.70158f * u + 1.70158f);
}

inline float back_in_out(float t) {
    if (t < 0.5f) return 2.0f * t * t * (7.189819f * t - 2.5949095f);
    const float u = t - 1.0f;
    return 1.0f + 2.0f * u * u * (7.189819f * u + 2.5949095f);
}

inline float elastic_in(float t) {
    if (t == 0.0f) return 0.0f;
    if (t == 1.0f) return 1.0f;
    return -std::exp2(10.0f * t - 10.0f) * std::sin((t - 1.075f) * (2.0f * pi / 0.3f));
}

inline float elastic_out(float t) {
    if (t == 0.0f) return 0.0f;
    if (t == 1.0f) return 1.0f;
    return 1.0f + std::exp2(-10.0f * t) * std::sin((t - 0.075f) * (2.0f * pi / 0.3f));
}

inline float elastic_in_out(float t) {
    if (t == 0.0f) return 0.0f;
    if (t == 1.0f) return 1.0f;
    const float u = 2.0f * t - 1.0f;
    const float wave = std::sin((u - 0.1125f) * (2.0f * pi / 0.45f));
    if (t < 0.5f) return -0.5f * std::exp2(10.0f * u) * wave;
    return 1.0f + 0.5f * std::exp2(-10.0f * u) * wave;
}

inline float bounce_out(float t) {
    if (t < 1.0f / 2.75f) return 7.5625f * t * t;
    if (t < 2.0f / 2.75f) return 7.5625f * (t - 1.5f / 2.75f) * (t - 1.5f / 2.75f) + 0.75f;
    if (t < 2.5f / 2.75f) return 7.5625f * (t - 2.25f / 2.75f) * (t - 2.25f / 2.75f) + 0.9375f;
    return 7.5625f * (t - 2.625f / 2.75f) * (t - 2.625f / 2.75f) + 0.984375f;
}

inline float bounce_in(float t) {
    return 1.0f - bounce_out(1.0f - t);
}

inline float bounce_in_out(float t) {
    if (t < 0.5f) return 0.5f - 0.5f * bounce_out(1.0f - 2.0f * t);
    return 0.5f + 0.5f * bounce_out(2.0f * t - 1.0f);
}

inline float spring(float t) {
    if (t == 1.0f) return 1.0f;
    const float time = 1.27017f * t;
    const float angle = 8.6602545f * time;
    return 1.0f - std::exp(-5.0f * time) * (std::cos(angle) + 0.57735026f * std::sin(angle));
}

// As browsers solve it: up to eight steps of Newton's method, and bisection if those fail.
inline float ease(float t) {
    const auto miss = [t](float s) { return ((s - 0.75f) * s + 0.75f) * s - t; };
    const auto y = [](float s) { return ((-1.7f * s + 2.4f) * s + 0.3f) * s; };
    float s = t;
    for (int i = 0; i < 8; ++i) {
        if (std::fabs(miss(s)) < 1e-6f) return y(s);
        const float slope = (3.0f * s - 1.5f) * s + 0.75f;
        if (std::fabs(slope) < 1e-6f) break;
        s -= miss(s) / slope;
    }
    float low = 0.0f, high = 1.0f;
    for (int i = 0; i < 24; ++i) {
        s = (low + high) / 2.0f;
        (miss(s) < 0.0f ? low : high) = s;
    }
    return y(s);
}

}  // namespace usual
