// SNIPPETS

#include <algorithm>
#include <chrono>
#include <cstdio>

constexpr int count = 4096;
float times[count];
volatile float sink;

template <float (*ease)(float)>
float clamped(float t) {
    return ease(std::clamp(t, 0.0f, 1.0f));
}

template <float (*ease)(float)>
[[gnu::noinline]] double nanoseconds() {
    const auto start = std::chrono::steady_clock::now();
    for (float t : times) sink = ease(t);
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() / count;
}

template <float (*ours)(float), float (*usual)(float)>
void race() {
    double best[] = {INFINITY, INFINITY, INFINITY};
    for (int round = 0; round < 1000; ++round) {
        best[0] = std::min(best[0], nanoseconds<ours>());
        best[1] = std::min(best[1], nanoseconds<clamped<usual>>());
        best[2] = std::min(best[2], nanoseconds<usual>());
    }
    float gap = 0;
    for (float t : times) gap = std::max(gap, std::fabs(ours(t) - usual(t)));
    std::printf("%g %g %g %g\n", best[0], best[1], best[2], gap);
}

int main() {
    for (int step = 0; step < count; ++step) times[step] = step / (count - 1.0f);
    // RACES
}
