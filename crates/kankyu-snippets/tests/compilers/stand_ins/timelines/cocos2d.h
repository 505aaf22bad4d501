// Stands in for cocos2d-x's composite actions. As there, each is a pair of actions that share its
// progress, and a Spawn pads the shorter with a delay. Unlike there, the first frame counts.
#pragma once
#include <math.h>

#include <cfloat>
#include <cstdint>
#include <functional>
#include <vector>

namespace cocos2d {

struct Vec2 { float x, y; };

struct Color3B {
    uint8_t r, g, b;
    Color3B(uint8_t red, uint8_t green, uint8_t blue) : r(red), g(green), b(blue) {}
};

inline float clampf(float x, float low, float high) { return x < low ? low : x > high ? high : x; }

template <typename T>
struct Vector : std::vector<T> {
    void pushBack(T item) { this->push_back(item); }
};

template <typename T>
struct RefPtr {
    T* pointer;
    RefPtr(T* kept = nullptr) : pointer(kept) {}
    T* operator->() const { return pointer; }
    operator T*() const { return pointer; }
};

struct ActionInterval {
    float duration = FLT_EPSILON, elapsed = 0;

    virtual ~ActionInterval() {}
    virtual void start() { elapsed = 0; }
    virtual void update(float) {}
    virtual void step(float dt) { update(clampf((elapsed += dt) / duration, 0, 1)); }
    virtual bool isDone() const { return elapsed >= duration; }
    virtual ActionInterval* clone() const { return nullptr; }
    virtual ActionInterval* reverse() const { return nullptr; }
    void autorelease() {}
};

using Action = ActionInterval;
using FiniteTimeAction = ActionInterval;

// Its y points up, and it turns clockwise.
struct Node {
    Vec2 position{30, 50}, scale{1, 1};
    float rotation = 0;
    uint8_t opacity = 255;
    Color3B color{255, 255, 255};
    std::vector<Action*> actions;

    Vec2 getPosition() const { return position; }
    void setPositionX(float value) { position.x = value; }
    void setPositionY(float value) { position.y = value; }
    void setScale(float value) { scale = {value, value}; }
    void setScaleX(float value) { scale.x = value; }
    void setScaleY(float value) { scale.y = value; }
    void setRotation(float value) { rotation = value; }
    void setOpacity(uint8_t value) { opacity = value; }
    void setColor(const Color3B& value) { color = value; }
    void runAction(Action* action) { action->start(), actions.push_back(action); }
    void stopAction(Action* action) { for (auto& it : actions) if (it == action) it = nullptr; }
    void frame(float dt) { for (auto it : actions) if (it && !it->isDone()) it->step(dt); }

    // As the stage has them.
    std::vector<float> pose() const {
        auto share = [](uint8_t level) { return float(level) / 255; };
        return {position.x - 30, position.y - 50, scale.x, scale.y, rotation, share(opacity), share(color.r), share(color.g), share(color.b)};
    }
};

struct ActionFloat : ActionInterval {
    std::function<void(float)> show;

    static ActionFloat* create(float seconds, float from, float to, std::function<void(float)> callback) {
        auto action = new ActionFloat();
        action->duration = seconds > 0 ? seconds : FLT_EPSILON;
        action->show = [=](float t) { callback(to - (to - from) * (1 - t)); };
        return action;
    }
    void update(float t) override { show(t); }
};

struct DelayTime {
    static ActionInterval* create(float seconds) { return ActionFloat::create(seconds, 0, 0, [](float) {}); }
};

struct CallFunc : ActionInterval {
    std::function<void()> call;

    static CallFunc* create(const std::function<void()>& callback) {
        auto action = new CallFunc();
        action->duration = 0, action->call = callback;
        return action;
    }
    void update(float) override { call(); }
};

struct Sequence : ActionInterval {
    ActionInterval* pair[2];
    int last = -1;

    static ActionInterval* create(ActionInterval* only, decltype(nullptr)) { return only; }
    template <typename... More>
    static ActionInterval* create(ActionInterval* one, ActionInterval* two, More... more) {
        auto action = new Sequence();
        action->pair[0] = one, action->pair[1] = two, action->duration = one->duration + two->duration;
        return create(action, more...);
    }
    void start() override { elapsed = 0, last = -1; }
    void update(float t) override {
        const float split = pair[0]->duration / duration;
        const int found = t < split ? 0 : 1;
        if (last == -1) pair[0]->start();
        if (found == 1 && last != 1) pair[0]->update(1), pair[1]->start();
        if (found == last && pair[found]->isDone()) return;
        pair[found]->update(found == 0 ? t / split : split == 1 ? 1 : (t - split) / (1 - split));
        last = found;
    }
};

struct Spawn : ActionInterval {
    ActionInterval* pair[2];

    static ActionInterval* create(const Vector<ActionInterval*>& all) {
        ActionInterval* joined = all.at(0);
        for (size_t index = 1; index < all.size(); index++) {
            auto action = new Spawn();
            action->pair[0] = joined, action->pair[1] = all[index];
            action->duration = fmaxf(joined->duration, all[index]->duration);
            for (auto& it : action->pair) {
                if (it->duration < action->duration) it = Sequence::create(it, DelayTime::create(action->duration - it->duration), nullptr);
            }
            joined = action;
        }
        return joined;
    }
    void start() override { elapsed = 0, pair[0]->start(), pair[1]->start(); }
    void update(float t) override { pair[0]->update(t), pair[1]->update(t); }
};

struct ActionEase : ActionInterval {
    ActionInterval* _inner = nullptr;

    void initWithAction(ActionInterval* action) { _inner = action, duration = action->duration; }
    void start() override { elapsed = 0, _inner->start(); }
};

struct RepeatForever : ActionEase {
    static ActionInterval* create(ActionInterval* repeated) {
        auto action = new RepeatForever();
        action->initWithAction(repeated);
        return action;
    }
    bool isDone() const override { return false; }
    void step(float dt) override {
        _inner->step(dt);
        if (!_inner->isDone()) return;
        const float over = fmodf(_inner->elapsed - duration, duration);
        _inner->start(), _inner->step(0), _inner->step(over);
    }
};

// One of Penner's curves: a power, or with -1 an expo, 0 a sine and 1 a back. It goes in, out, or with 2 both.
template <int power, int direction>
struct Penner : ActionEase {
    static ActionEase* create(ActionInterval* action) {
        auto eased = new Penner();
        eased->initWithAction(action);
        return eased;
    }
    static float in(float t) {
        if (power == -1) return t == 0 ? 0 : powf(2, 10 * (t - 1));
        return power == 0 ? 1 - cosf(t * 1.5707963f) : power == 1 ? t * t * (2.70158f * t - 1.70158f) : powf(t, power);
    }
    void update(float t) override {
        _inner->update(direction == 0 ? in(t) : direction == 1 ? 1 - in(1 - t) : t < 0.5f ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2);
    }
};

using EaseExponentialOut = Penner<-1, 1>;
using EaseSineIn = Penner<0, 0>;
using EaseSineOut = Penner<0, 1>;
using EaseSineInOut = Penner<0, 2>;
using EaseBackIn = Penner<1, 0>;
using EaseBackOut = Penner<1, 1>;
using EaseQuadraticActionIn = Penner<2, 0>;
using EaseQuadraticActionOut = Penner<2, 1>;
using EaseQuadraticActionInOut = Penner<2, 2>;
using EaseCubicActionIn = Penner<3, 0>;
using EaseCubicActionOut = Penner<3, 1>;
using EaseCubicActionInOut = Penner<3, 2>;
using EaseQuarticActionIn = Penner<4, 0>;
using EaseQuarticActionOut = Penner<4, 1>;

}  // namespace cocos2d
