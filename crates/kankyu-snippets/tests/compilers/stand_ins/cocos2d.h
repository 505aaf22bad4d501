// Stands in for what the usage examples use of cocos2d-x. Its only built-in curve is quad-out.
#pragma once
#include <cassert>
#include <cstdint>
#include <functional>

namespace cocos2d {

// Its own actions move only x.
struct Vec2 {
    float x, y;
    Vec2(float across, float up = 0) : x(across), y(up) {}
    Vec2 operator+(const Vec2& other) const { return Vec2(x + other.x, y + other.y); }
    Vec2 operator-(const Vec2& other) const { return Vec2(x - other.x, y - other.y); }
    Vec2 operator*(float size) const { return Vec2(x * size, y * size); }
};

inline float clampf(float x, float low, float high) { return x < low ? low : x > high ? high : x; }

struct Node;

struct ActionInterval {
    float duration = 0, elapsed = 0;
    int tag = -1;

    virtual ~ActionInterval() {}
    virtual void startWithTarget(Node*) {}
    virtual void update(float) {}
    // Gives whether it goes on.
    virtual bool step(float seconds) {
        elapsed += seconds;
        update(clampf(elapsed / duration, 0, 1));
        return elapsed < duration;
    }
    virtual ActionInterval* clone() const { return nullptr; }
    virtual ActionInterval* reverse() const { return nullptr; }
    void setTag(int value) { tag = value; }
    void autorelease() {}
};

struct Node {
    float position = 0, y = 0, scale = 1, rotation = 0;
    uint8_t opacity = 255;
    ActionInterval* running = nullptr;

    Vec2 getPosition() const { return Vec2(position, y); }
    void setPosition(const Vec2& value) { position = value.x, y = value.y; }
    float getPositionX() const { return position; }
    void setPositionX(float value) { position = value; }
    float getScale() const { return scale; }
    void setScale(float value) { scale = value; }
    float getRotation() const { return rotation; }
    void setRotation(float value) { rotation = value; }
    ActionInterval* getActionByTag(int tag) { return running && running->tag == tag ? running : nullptr; }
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
        ActionInterval* action = running;
        running = nullptr;
        if (action && action->step(seconds)) running = action;
    }
};

struct DelayTime : ActionInterval {
    static DelayTime* create(float seconds) {
        auto action = new DelayTime();
        action->duration = seconds;
        return action;
    }
};

struct CallFunc : ActionInterval {
    std::function<void()> call;

    static CallFunc* create(const std::function<void()>& callback) {
        auto action = new CallFunc();
        action->call = callback;
        return action;
    }
    void update(float) override { call(); }
};

// It has two actions.
struct Sequence : ActionInterval {
    ActionInterval *first = nullptr, *second = nullptr;

    static Sequence* create(ActionInterval* one, ActionInterval* two, decltype(nullptr)) {
        auto action = new Sequence();
        action->first = one, action->second = two, action->duration = one->duration + two->duration;
        return action;
    }
    void startWithTarget(Node* node) override { first->startWithTarget(node), second->startWithTarget(node); }
    void update(float t) override {
        const float past = t * duration - first->duration;
        if (past < 0) first->update(t * duration / first->duration);
        else second->update(t < 1 ? past / second->duration : 1);
    }
};

struct RepeatForever : ActionInterval {
    ActionInterval* inner = nullptr;

    static RepeatForever* create(ActionInterval* repeated) {
        auto action = new RepeatForever();
        action->inner = repeated;
        return action;
    }
    bool step(float seconds) override {
        for (elapsed += seconds; elapsed >= inner->duration;) elapsed -= inner->duration;
        inner->update(elapsed / inner->duration);
        return true;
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
