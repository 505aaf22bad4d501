// Stands in for what the usage examples use of cocos2d-x. Its only built-in curve is quad-out.
#pragma once
#include <cassert>
#include <cmath>
#include <cstdint>
#include <functional>
#include <vector>

namespace cocos2d {

struct Vec2 {
    float x, y;
    Vec2(float across, float up) : x(across), y(up) {}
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

using FiniteTimeAction = ActionInterval;

template <typename T>
struct Vector : std::vector<T> {
    void pushBack(T item) { this->push_back(item); }
};

template <typename T>
struct RefPtr {
    T* pointer;
    explicit RefPtr(T* kept) : pointer(kept) {}
    T* operator->() const { return pointer; }
};

// Its y points up, and it turns clockwise.
struct Node {
    float x = 0, y = 0, scale = 1, rotation = 0;
    uint8_t opacity = 255;
    ActionInterval* running = nullptr;

    Vec2 getPosition() const { return Vec2(x, y); }
    void setPosition(const Vec2& value) { x = value.x, y = value.y; }
    float getPositionX() const { return x; }
    void setPositionX(float value) { x = value; }
    float getPositionY() const { return y; }
    void setPositionY(float value) { y = value; }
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

// Each action starts when its turn comes.
struct Sequence : ActionInterval {
    std::vector<ActionInterval*> actions;
    size_t started = 0;
    float passed = 0;
    Node* target = nullptr;

    static Sequence* create(const std::vector<ActionInterval*>& steps) {
        auto action = new Sequence();
        action->actions = steps;
        for (auto each : steps) action->duration += each->duration;
        return action;
    }
    static Sequence* create(ActionInterval* one, ActionInterval* two, decltype(nullptr)) { return create({one, two}); }
    void startWithTarget(Node* node) override { target = node, actions[0]->startWithTarget(node); }
    void update(float t) override {
        while (started + 1 < actions.size() && (t >= 1 || t * duration >= passed + actions[started]->duration)) {
            actions[started]->update(1);
            passed += actions[started]->duration;
            actions[++started]->startWithTarget(target);
        }
        actions[started]->update(t < 1 ? (t * duration - passed) / actions[started]->duration : 1);
    }
};

struct TargetedAction : ActionInterval {
    Node* target = nullptr;
    ActionInterval* inner = nullptr;

    static TargetedAction* create(Node* node, ActionInterval* moved) {
        auto action = new TargetedAction();
        action->target = node, action->inner = moved, action->duration = moved->duration;
        return action;
    }
    void startWithTarget(Node*) override { inner->startWithTarget(target); }
    void update(float t) override { inner->update(t); }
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

// It reads the node when it starts, and then shows shares of the way from there.
struct Change : ActionInterval {
    std::function<void(Node&, const Node&, float)> show;
    Node *target = nullptr, start;

    static ActionInterval* create(float seconds, const std::function<void(Node&, const Node&, float)>& change) {
        auto action = new Change();
        action->duration = seconds, action->show = change;
        return action;
    }
    void startWithTarget(Node* node) override { target = node, start = *node; }
    void update(float t) override { show(*target, start, t); }
};

struct MoveBy {
    static ActionInterval* create(float seconds, const Vec2& by) {
        return Change::create(seconds, [=](Node& node, const Node& start, float t) { node.setPosition(start.getPosition() + by * t); });
    }
};

struct MoveTo {
    static ActionInterval* create(float seconds, const Vec2& goal) {
        return Change::create(seconds, [=](Node& node, const Node& start, float t) { node.setPosition(start.getPosition() * (1 - t) + goal * t); });
    }
};

struct ScaleTo {
    static ActionInterval* create(float seconds, float goal) {
        return Change::create(seconds, [=](Node& node, const Node& start, float t) { node.scale = start.scale + (goal - start.scale) * t; });
    }
};

// It takes the short way.
struct RotateTo {
    static ActionInterval* create(float seconds, float goal) {
        return Change::create(seconds, [=](Node& node, const Node& start, float t) {
            node.rotation = start.rotation + std::remainder(goal - start.rotation, 360.0f) * t;
        });
    }
};

// It wraps round past 0 and 255.
struct FadeTo {
    static ActionInterval* create(float seconds, uint8_t goal) {
        return Change::create(seconds, [=](Node& node, const Node& start, float t) {
            node.opacity = static_cast<uint8_t>(static_cast<int>(start.opacity * (1 - t) + goal * t));
        });
    }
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
