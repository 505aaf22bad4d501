use super::sequence::Sequence;
use super::{Host, PLAIN};
use crate::languages::Language;
use crate::options::Property;

pub(super) const COCOS2D_X: Host = Host {
    key: "cocos2d-x",
    title: "cocos2d-x",
    language: Language::Cpp,
    engine: "cocos2d-x",
    imports: "#include \"cocos2d.h\"\n\nusing namespace cocos2d;",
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
void moveTo(Node* sprite, {type} goal) {
    constexpr float duration = {seconds};
    constexpr int tag = 1;
    sprite->stopActionByTag(tag);
    {create}
    {ease}{note}
    {action}->setTag(tag);
    sprite->runAction({action});
}",
    property: |property| match property {
        Property::Move => &[
            ("type", "const Vec2&"),
            ("create", "auto move = MoveTo::create(duration, goal);"),
        ],
        Property::Scale => &[
            ("type", "float"),
            ("create", "auto move = ScaleTo::create(duration, goal);"),
        ],
        Property::Rotate => &[
            ("type", "float"),
            ("create", "auto move = RotateTo::create(duration, goal);"),
        ],
        Property::Fade => &[
            ("type", "float"),
            (
                "create",
                "// The goal is from 0 to 1. FadeTo would wrap round on overshoot.
auto show = [sprite](float opacity) {
    const float level = 255.0f * clampf(opacity, 0.0f, 1.0f);
    sprite->setOpacity(static_cast<uint8_t>(level + 0.5f));
};
const float start = sprite->getOpacity() / 255.0f;
auto move = ActionFloat::create(duration, start, goal, show);",
            ),
        ],
    },
    sequence: Some(Sequence {
        whole: "void playChain(Node* sprite, Node* background) {
    Vector<FiniteTimeAction*> steps;
    {steps}
    sprite->runAction(Sequence::create(steps));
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
    }),
    ..PLAIN
};
