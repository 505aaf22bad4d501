use kankyu::{Axis, Property};

use super::backend::{Backend, Calls};
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::{Example, Offset};
use super::sequence::{Sequence, Step};
use super::writer::{Conventions, Listing, Writer};
use crate::snippet::Snippet;
use crate::text::lines::lines;

const IMPORTS: &str = "#include \"cocos2d.h\"\n\nusing namespace cocos2d;";

const EASE_WITH: &str = "// Eases an action with any function.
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
};";

pub(super) struct Cocos2dX;

impl Calls for Cocos2dX {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        match &builtin.name[..] {
            "tweenfunc::linear" => BuiltinCall {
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
}

impl Backend for Cocos2dX {
    fn conventions(&self) -> Conventions {
        Conventions {
            has_namespace: true,
            passes_functions: true,
            ..Conventions::default()
        }
    }

    // A repeated `MoveTo` stays at its goal, a reversed ease is another curve, and `RotateTo` takes
    // the short way round.
    fn needs_driving(&self, example: &Example) -> bool {
        example.writer.clock.loops() || example.spins || example.is_beyond_tweens()
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let (seconds, delay) = (&example.writer.seconds, &example.writer.delay);
        let Target {
            kind,
            set,
            create,
            tag,
            ..
        } = target(example.writer.property);
        let action = action(easing);
        let clock = example.writer.clock;
        let ease = ease(easing);
        let first = at(example, &example.from);
        let last = at(example, &example.to);
        let note = easing.note();
        let body = lines![
            "// Sets off from where the sprite is, even in mid-flight.",
            "inline void moveTo(Node* sprite, {kind} goal) {{",
            "    constexpr float duration = {seconds};",
            "    constexpr int tag = {tag};",
            "    sprite->stopActionByTag(tag);",
            "    {create}",
            "    {ease}{note}",
            [
                "    {action}->setTag(tag);",
                "    sprite->runAction({action});",
            ] if !clock.waits,
            [
                "    auto late = Sequence::create(DelayTime::create({delay}), {action}, nullptr);",
                "    late->setTag(tag);",
                "    sprite->runAction(late);",
            ] if clock.waits,
            "}}",
            [
                "",
                "// Starts over, from its first value to its last.",
                "inline void play(Node* sprite) {{",
                "    const auto value = {first};",
                "    {set}",
                "    moveTo(sprite, {last});",
                "}}",
            ] if example.has_range,
        ];
        listing(example.is_custom, body)
    }

    fn driven(&self, example: &Example, ease: &str) -> Listing {
        let Target { kind, get, set, .. } = target(example.writer.property);
        let first = at(example, &example.from);
        let last = at(example, &example.to);
        let runner = runner(&example.writer);
        let body = lines![
            "{runner}",
            "",
            "inline void moveBetween(Node* sprite, {kind} start, {kind} goal) {{",
            "    run(sprite, [=](float progress) {{",
            "        const auto value = start + (goal - start) * {ease}(progress);",
            "        {set}",
            "    }});",
            "}}",
            "",
            "// Sets off from where the sprite is, even in mid-flight.",
            "inline void moveTo(Node* sprite, {kind} goal) {{",
            "    moveBetween(sprite, {get}, goal);",
            "}}",
            [
                "",
                "// Starts over, from its first value to its last.",
                "inline void play(Node* sprite) {{",
                "    moveBetween(sprite, {first}, {last});",
                "}}",
            ] if example.has_range,
        ];
        Listing::new(IMPORTS, body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let Offset {
            amount,
            x,
            y,
            roll,
            strength,
            degrees,
            strength_name,
            roll_name,
            ..
        } = offset;
        let Target { get, set, .. } = target(example.writer.property);
        let first = at(example, &example.from);
        let property = example.writer.property;
        let runner = runner(&example.writer);
        let shift = match property {
            Property::Move => format!("Vec2(\n    {x},\n    {y})"),
            _ => amount.clone(),
        };
        let body = lines![
            "{runner}",
            "",
            "class Mover {{",
            "public:",
            "    // Starts over, even in mid-flight, and ends where it began.",
            "    void play(Node* sprite) {{",
            "        static constexpr float {strength_name} = {strength};",
            "        static constexpr float {roll_name} = {degrees};" if example.rolls,
            "        if (_show && sprite->getActionByTag(motionTag)) _show(0.0f);",
            "        const auto start = {get};" if !example.has_rest,
            "        const auto start = {first};" if example.has_rest,
            "        const float angle = sprite->getRotation();" if example.rolls,
            "        _show = [=](float progress) {{",
            "            const auto value = start + {shift};",
            "            {set}",
            "            sprite->setRotation(angle + {roll});" if example.rolls,
            "        }};",
            "        run(sprite, _show);",
            "    }}",
            "",
            "private:",
            "    std::function<void(float)> _show;",
            "}};",
        ];
        Listing::new(IMPORTS, body)
    }
}

pub(super) fn sequence(chain: Sequence) -> Snippet {
    match chain.is_still || chain.writer.clock.loops() {
        true => chain.driven(driven_chain),
        false => chain.tweened(step, tweened_chain),
    }
}

fn step(chain: &Sequence, step: &Step, easing: Option<&Easing>) -> String {
    let Step {
        about,
        mover,
        seconds,
        distance,
        ..
    } = step;
    let Some(easing) = easing else {
        return format!("steps.pushBack(DelayTime::create({seconds}));");
    };
    let (ease, note, action) = (ease(easing), easing.note(), action(easing));
    let (x, y) = match chain.writer.axis {
        Axis::X => ("distance", "0.0f"),
        Axis::Y => ("0.0f", "distance"),
    };
    lines![
        "{{",
        "    // {about}",
        "    constexpr float duration = {seconds};",
        "    constexpr float distance = {distance};",
        "    auto move = MoveBy::create(duration, Vec2({x}, {y}));",
        "    {ease}{note}",
        "    steps.pushBack(TargetedAction::create({mover}, {action}));",
        "}}",
    ]
}

fn tweened_chain(chain: &Sequence, steps: &str) -> Listing {
    let delay = &chain.writer.delay;
    let clock = chain.writer.clock;
    let owner = chain.owner();
    let parameters = chain.parameters(|mover| format!("Node* {mover}"));
    let body = lines![
        "inline void playChain({parameters}) {{",
        "    Vector<FiniteTimeAction*> steps;",
        "    steps.pushBack(DelayTime::create({delay}));" if clock.waits,
        "    {steps}",
        "    {owner}->runAction(Sequence::create(steps));",
        "}}",
    ];
    listing(chain.has_custom_eases(), body)
}

fn driven_chain(chain: &Sequence, sprite_at: &str, background_at: &str) -> Listing {
    let seconds = &chain.writer.seconds;
    let factor = chain.writer.factor();
    let owner = chain.owner();
    let parameters = chain.parameters(|mover| format!("Node* {mover}"));
    let runner = runner(&chain.writer);
    let upper_axis = chain.writer.axis.key().to_ascii_uppercase();
    let body = lines![
        "{runner}",
        "",
        "inline void playChain({parameters}) {{",
        "    const float spriteStart = sprite->getPosition{upper_axis}();" if chain.moves_sprite,
        "    const float backgroundStart = background->getPosition{upper_axis}();"
            if chain.moves_background,
        [
            "    // The sprite's action keeps the background alive.",
            "    const RefPtr<Node> kept(background);",
        ] if chain.moves_both(),
        "    run({owner}, [=](float progress) {{",
        "        const float seconds = progress * {factor}{seconds};",
        "        sprite->setPosition{upper_axis}(spriteStart + {sprite_at}(seconds));"
            if chain.moves_sprite,
        "        background->setPosition{upper_axis}(backgroundStart + {background_at}(seconds));"
            if !chain.moves_sprite,
        "        kept->setPosition{upper_axis}(backgroundStart + {background_at}(seconds));"
            if chain.moves_both(),
        "    }});",
        "}}",
    ];
    Listing::new(IMPORTS, body)
}

pub(super) fn listing(has_custom_eases: bool, body: String) -> Listing {
    Listing {
        support: if has_custom_eases { EASE_WITH } else { "" },
        ..Listing::new(IMPORTS, body)
    }
}

/// Declares `eased`, unless the action needs no ease.
fn ease(easing: &Easing) -> String {
    match easing {
        Easing::Builtin { call, .. } if call.is_idle => String::new(),
        Easing::Builtin { call, .. } => call.text.clone(),
        Easing::Custom(function) => format!("auto eased = EaseWith::create(move, {function});"),
    }
}

/// The variable that holds the action to run.
fn action(easing: &Easing) -> &'static str {
    match easing {
        Easing::Builtin { call, .. } if call.is_idle => "move",
        _ => "eased",
    }
}

fn runner(writer: &Writer) -> String {
    let (seconds, delay) = (&writer.seconds, &writer.delay);
    let tag = target(writer.property).tag;
    let clock = writer.clock;
    let factor = writer.factor();
    lines![
        "constexpr int motionTag = {tag};",
        "",
        "// Calls `show` each frame with the motion's progress.",
        "inline void run(Node* sprite, const std::function<void(float)>& show) {{",
        "    sprite->stopActionByTag(motionTag);",
        "    show(0.0f);",
        "    auto begin = [=] {{",
        "        constexpr float duration = {seconds};",
        "        ActionInterval* action = ActionFloat::create({factor}duration, 0.0f, 1.0f, show);",
        "        action = RepeatForever::create(action);" if clock.loops(),
        "        action->setTag(motionTag);",
        "        sprite->runAction(action);",
        "    }};",
        "    begin();" if !clock.waits,
        [
            "    auto wait = DelayTime::create({delay});",
            "    auto late = Sequence::create(wait, CallFunc::create(begin), nullptr);",
            "    late->setTag(motionTag);",
            "    sprite->runAction(late);",
        ] if clock.waits,
        "}}",
    ]
}

struct Target {
    kind: &'static str,
    get: &'static str,
    set: &'static str,
    create: &'static str,
    /// A motion stops only another of the same property.
    tag: u8,
}

fn target(property: Property) -> Target {
    match property {
        Property::Move => Target {
            kind: "const Vec2&",
            get: "sprite->getPosition()",
            set: "sprite->setPosition(value);",
            create: "auto move = MoveTo::create(duration, goal);",
            tag: 1,
        },
        Property::Scale => Target {
            kind: "float",
            get: "sprite->getScale()",
            set: "sprite->setScale(value);",
            create: "auto move = ScaleTo::create(duration, goal);",
            tag: 2,
        },
        Property::Rotate => Target {
            kind: "float",
            get: "sprite->getRotation()",
            set: "sprite->setRotation(value);",
            create: "auto move = RotateTo::create(duration, goal);",
            tag: 3,
        },
        Property::Fade => Target {
            kind: "float",
            get: "sprite->getOpacity() / 255.0f",
            set: "const float level = 255.0f * clampf(value, 0.0f, 1.0f);\n\
                sprite->setOpacity(static_cast<uint8_t>(level + 0.5f));",
            create: "// The goal is from 0 to 1.\n\
                auto move = FadeTo::create(duration, static_cast<uint8_t>(255.0f * goal + 0.5f));",
            tag: 4,
        },
    }
}

/// The property's value with this `amount` along the axis.
fn at(example: &Example, amount: &str) -> String {
    match (example.writer.property, example.writer.axis) {
        (Property::Move, Axis::X) => format!("Vec2({amount}, sprite->getPositionY())"),
        (Property::Move, Axis::Y) => format!("Vec2(sprite->getPositionX(), {amount})"),
        _ => amount.into(),
    }
}
