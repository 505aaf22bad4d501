// Stands in for what the usage examples use of cocos2d-x. Its only built-in curve is quad-out.
#pragma once
#include <cassert>
#include <cstdint>
#include <functional>

namespace cocos2d {

// It has only one coordinate.
struct Vec2 { float x; };

inline float clampf(float x, float low, float high) { return x < low ? low : x > high ? high : x; }

struct Node;

struct ActionInterval {
    float duration = 0, elapsed = 0;
    int tag = -1;

    virtual ~ActionInterval() {}
    virtual void startWithTarget(Node*) {}
    virtual void update(float t) = 0;
    virtual ActionInterval* clone() const { return nullptr; }
    virtual ActionInterval* reverse() const { return nullptr; }
    void setTag(int value) { tag = value; }
    void autorelease() {}
};

struct Node {
    float position = 0, scale = 1, rotation = 0;
    uint8_t opacity = 255;
    ActionInterval* running = nullptr;

    uint8_t getOpacity() const { return opacity; }
    void setOpacity(uint8_t value) { opacity = value; }
    void stopActionByTag(int tag) { if (running && running->tag == tag) running = nullptr; }

    void runAction(ActionInterval* action) {
        assert(!running && "two actions would fight over one value");
        running = action;
        action->startWithTarget(this);
    }

    // What the engine does in a frame.
    void frame(float seconds) {
        if (!running) return;
        running->elapsed += seconds;
        running->update(clampf(running->elapsed / running->duration, 0, 1));
        if (running->elapsed >= running->duration) running = nullptr;
    }
};

struct ActionFloat : ActionInterval {
    float from = 0, to = 0;
    std::function<void(float)> show;

    static ActionFloat* create(float seconds, float start, float goal, std::function<void(float)> callback) {
        auto action = new ActionFloat();
        action->duration = seconds, action->from = start, action->to = goal, action->show = callback;
        return action;
    }
    void update(float t) override { show(from + (to - from) * t); }
};

template <float Node::*value>
struct To : ActionFloat {
    static To* create(float seconds, float goal) {
        auto action = new To();
        action->duration = seconds, action->to = goal;
        return action;
    }
    void startWithTarget(Node* node) override {
        from = node->*value;
        show = [node](float x) { node->*value = x; };
    }
};

using ScaleTo = To<&Node::scale>;
using RotateTo = To<&Node::rotation>;

struct MoveTo {
    static ActionInterval* create(float seconds, const Vec2& goal) { return To<&Node::position>::create(seconds, goal.x); }
};

struct ActionEase : ActionInterval {
    ActionInterval* _inner = nullptr;

    void initWithAction(ActionInterval* action) { _inner = action, duration = action->duration; }
    void startWithTarget(Node* node) override { _inner->startWithTarget(node); }
};

struct EaseQuadraticActionOut : ActionEase {
    static ActionEase* create(ActionInterval* action) {
        auto eased = new EaseQuadraticActionOut();
        eased->initWithAction(action);
        return eased;
    }
    void update(float t) override { _inner->update(t * (2 - t)); }
};

}  // namespace cocos2d
