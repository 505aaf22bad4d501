use super::call::{Builtin, Code};
use super::sequence::Sequence;
use super::{NAMESPACE, PLAIN, Templates};
use crate::languages::Language;
use crate::options::Property;

pub(super) const COCOS2D_X: Templates = Templates {
    key: "cocos2d-x",
    language: Language::Cpp,
    engine: "cocos2d-x",
    imports: "#include \"cocos2d.h\"\n\nusing namespace cocos2d;",
    scope: NAMESPACE,
    call,
    support: "// Eases an action with any function.
class EaseWith : public ActionEase {
public:
    static EaseWith* create(ActionInterval* action, float (*ease)(float)) {
        auto eased = new EaseWith();
        eased->_ease = ease;
        eased->initWithAction(action);
        eased->autorelease();
        return eased;
    }
    void update(float t) override { _inner->update(_ease(t)); }
    EaseWith* clone() const override { return create(_inner->clone(), _ease); }
    EaseWith* reverse() const override { return create(_inner->reverse(), _ease); }

private:
    float (*_ease)(float) = nullptr;
};",
    custom: "auto eased = EaseWith::create(move, {function});",
    passes_functions: true,
    example: "// Sets off from where the sprite is, even in mid-flight.
inline void moveTo(Node* sprite, {type} goal) {
    constexpr float duration = {seconds};
    constexpr int tag = {tag};
    sprite->stopActionByTag(tag);
    {create}
    {ease}{note}
    {action}->setTag(tag);{!delay}
    sprite->runAction({action});{!delay}
    auto late = Sequence::create(DelayTime::create({delay}), {action}, nullptr);{?delay}
    late->setTag(tag);{?delay}
    sprite->runAction(late);{?delay}
}
{if range}

// Starts over, from its first value to its last.
inline void play(Node* sprite) {
    const auto value = {From};
    {set}
    moveTo(sprite, {To});
}
{end}",
    // A repeated `MoveTo` stays at its goal, a reversed ease is another curve, and `RotateTo` takes
    // the short way round.
    fallback_for: &["loop", "spin"],
    fallback: "{runner}

inline void moveBetween(Node* sprite, {type} start, {type} goal) {
    run(sprite, [=](float progress) {
        const auto value = start + (goal - start) * {ease}(progress);
        {set}
    });
}

// Sets off from where the sprite is, even in mid-flight.
inline void moveTo(Node* sprite, {type} goal) {
    moveBetween(sprite, {get}, goal);
}
{if range}

// Starts over, from its first value to its last.
inline void play(Node* sprite) {
    moveBetween(sprite, {From}, {To});
}
{end}",
    offset: "{runner}

class Mover {
public:
    // Starts over, even in mid-flight, and ends where it began.
    void play(Node* sprite) {
        static constexpr float {Strength} = {strength};
        static constexpr float {Roll} = {degrees};{?roll}
        if (_show && sprite->getActionByTag(motionTag)) _show(0.0f);
        const auto start = {get};{!rests}
        const auto start = {From};{?rests}
        const float angle = sprite->getRotation();{?roll}
        _show = [=](float progress) {
            const auto value = start + {shift};
            {set}
            sprite->setRotation(angle + {roll});{?roll}
        };
        run(sprite, _show);
    }

private:
    std::function<void(float)> _show;
};",
    parts: &[
        (
            "runner",
            "constexpr int motionTag = {tag};

// Calls `show` each frame with the motion's progress.
inline void run(Node* sprite, const std::function<void(float)>& show) {
    sprite->stopActionByTag(motionTag);
    show(0.0f);
    auto begin = [=] {
        constexpr float duration = {seconds};
        ActionInterval* action = ActionFloat::create({rounds *}duration, 0.0f, 1.0f, show);
        action = RepeatForever::create(action);{?loop}
        action->setTag(motionTag);
        sprite->runAction(action);
    };
    begin();{!delay}
{if delay}
    auto wait = DelayTime::create({delay});
    auto late = Sequence::create(wait, CallFunc::create(begin), nullptr);
    late->setTag(motionTag);
    sprite->runAction(late);
{end}
}",
        ),
        // A motion stops only another of the same property.
        ("tag", "1{?move}\n2{?scale}\n3{?rotate}\n4{?fade}"),
        (
            "at",
            "Vec2({amount}, sprite->getPositionY()){?move}{?x}
Vec2(sprite->getPositionX(), {amount}){?move}{?y}
{amount}{!move}",
        ),
    ],
    property: |property| match property {
        Property::Move => &[
            ("type", "const Vec2&"),
            ("get", "sprite->getPosition()"),
            ("set", "sprite->setPosition(value);"),
            ("shift", "Vec2(\n    {x},\n    {y})"),
            ("create", "auto move = MoveTo::create(duration, goal);"),
        ],
        Property::Scale => &[
            ("type", "float"),
            ("get", "sprite->getScale()"),
            ("set", "sprite->setScale(value);"),
            ("shift", "{offset}"),
            ("create", "auto move = ScaleTo::create(duration, goal);"),
        ],
        Property::Rotate => &[
            ("type", "float"),
            ("get", "sprite->getRotation()"),
            ("set", "sprite->setRotation(value);"),
            ("shift", "{offset}"),
            ("create", "auto move = RotateTo::create(duration, goal);"),
        ],
        Property::Fade => &[
            ("type", "float"),
            ("get", "sprite->getOpacity() / 255.0f"),
            (
                "set",
                "const float level = 255.0f * clampf(value, 0.0f, 1.0f);
sprite->setOpacity(static_cast<uint8_t>(level + 0.5f));",
            ),
            ("shift", "{offset}"),
            (
                "create",
                "// The goal is from 0 to 1.
auto move = FadeTo::create(duration, static_cast<uint8_t>(255.0f * goal + 0.5f));",
            ),
        ],
    },
    sequence: Some(Sequence {
        parameter: "Node* {mover}",
        whole: "inline void playChain({parameters}) {
    Vector<FiniteTimeAction*> steps;
    steps.pushBack(DelayTime::create({delay}));{?delay}
    {steps}
    {owner}->runAction(Sequence::create(steps));
}",
        step: "{
    // {about}
    constexpr float duration = {seconds};
    constexpr float distance = {distance};
    auto move = MoveBy::create(duration, Vec2({x}, {y}));
    {ease}{note}
    steps.pushBack(TargetedAction::create({mover}, {action}));
}",
        pause: "steps.pushBack(DelayTime::create({seconds}));",
        fallback: "{runner}

inline void playChain({parameters}) {
    const float spriteStart = sprite->getPosition{AXIS}();{?sprite}
    const float backgroundStart = background->getPosition{AXIS}();{?background}
    // The sprite's action keeps the background alive.{?both}
    const RefPtr<Node> kept(background);{?both}
    run({owner}, [=](float progress) {
        const float seconds = progress * {rounds *}{seconds};
        sprite->setPosition{AXIS}(spriteStart + {sprite}(seconds));{?sprite}
        background->setPosition{AXIS}(backgroundStart + {background}(seconds));{!sprite}
        kept->setPosition{AXIS}(backgroundStart + {background}(seconds));{?both}
    });
}",
        ..Sequence::NONE
    }),
    ..PLAIN
};

fn call(builtin: &Builtin) -> Code {
    match &builtin.name[..] {
        "tweenfunc::linear" => Code {
            is_idle: true,
            ..String::from("// An action is linear as it is, so it needs no ease.").into()
        },
        name @ "EaseBezierAction" => builtin.labelled(format!(
            "auto eased = {name}::create(move);\neased->setBezierParamer({});",
            builtin.list()
        )),
        name => builtin.labelled(format!(
            "auto eased = {name}::create(move{});",
            builtin.rest()
        )),
    }
}
