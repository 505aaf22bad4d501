//! A timeline as cocos2d-x's `Spawn` of a `Sequence` for each track.

use super::script::{Dialect, Place, Script, Spelling, Step};
use crate::hosts::builtin::Easing;
use crate::hosts::cocos2d_x::listing;
use crate::hosts::writer::Listing;
use crate::text::case::Case;
use crate::text::lines::{joined, lines};
use crate::tweens::{Abilities, Actor, Aspect, Part, oklab_lines};

pub(super) struct Cocos2dX;

impl Dialect for Cocos2dX {
    fn abilities(&self) -> Abilities {
        Abilities::default()
    }

    // `MoveTo` and `ScaleTo` take both axes, `RotateTo` the short way round, and `FadeTo` whole steps.
    fn tweens(&self, _: &Aspect, _: bool) -> bool {
        false
    }

    // It takes a second statement.
    fn takes(&self, builtin: &str) -> bool {
        builtin != "EaseBezierAction"
    }

    fn spelling(&self) -> Spelling {
        Spelling {
            case: Case::Camel,
            this: "",
            node: "node",
            show: "show();",
            end: ";",
            has_home: true,
        }
    }

    fn set(&self, _: &Place, aspect: &Aspect, value: &str) -> String {
        let setter = match aspect {
            Aspect::X => "PositionX",
            Aspect::Y => "PositionY",
            Aspect::Scale => "Scale",
            Aspect::ScaleX => "ScaleX",
            Aspect::ScaleY => "ScaleY",
            Aspect::Rotation => "Rotation",
            Aspect::Colour => return lines!["node->setColor(fromOklab(", "    {value}));"],
            _ => return format!("node->setOpacity(toByte({value}));"),
        };
        format!("node->set{setter}({value});")
    }

    fn each(&self, copies: &str, count: u32, body: &str) -> String {
        lines![
            "for (size_t i = 0; i < {count}; i++) {{",
            "    auto& it = {copies}[i];",
            "    {body}",
            "}}",
        ]
    }

    fn steps(&self, Place { actor, .. }: &Place, steps: &[Step]) -> String {
        let actions = joined(steps, "\n", |step| {
            let Step {
                field,
                seconds,
                from,
                to,
                ..
            } = step;
            let tween = format!("{actor}tween({actor}{field}, {from}, {to}, {seconds})");
            let action = match &step.easing {
                Easing::Builtin { call, .. } if call.is_idle => tween,
                Easing::Builtin { name, rest, .. } => format!("{name}::create({tween}{rest})"),
                Easing::Custom(function) => format!("EaseWith::create({tween}, {function})"),
            };
            let pause = (step.pause.as_ref()).map(|it| format!("DelayTime::create({it}),"));
            let pause = pause.unwrap_or_default();
            lines!["{pause}", "{action},"]
        });
        match actions.strip_suffix(',').filter(|it| !it.contains('\n')) {
            Some(action) => format!("tracks.pushBack({action});"),
            None => lines![
                "tracks.pushBack(Sequence::create(",
                "    {actions}",
                "    nullptr));"
            ],
        }
    }

    fn listing(&self, script: &Script) -> Listing {
        let (name, actors) = (&script.writer.name, &script.plan.actors);
        let (about, first_frame, owner) =
            (script.about("//"), script.first_frame(), script.owner());
        let callbacks = joined(&script.plan.markers, "\n", |marker| {
            format!(
                "std::function<void()> {} = [] {{}};",
                script.variable(marker)
            )
        });
        let members = joined(actors, "\n", |actor| {
            let class = script.class(actor).unwrap_or_default();
            match actor.count {
                1 => format!("{class} {};", script.variable(&actor.name)),
                _ => format!("std::vector<{class}> {};", script.variable(&actor.name)),
            }
        });
        let parameters = joined(actors, ", ", |actor| match actor.count {
            1 => format!("Node* {}Node", script.variable(&actor.name)),
            _ => format!(
                "const std::vector<Node*>& {}Nodes",
                script.variable(&actor.name)
            ),
        });
        let initialisers = joined(actors, ", ", |actor| {
            let name = script.variable(&actor.name);
            match actor.count {
                1 => format!("{name}({name}Node)"),
                _ => format!("{name}({name}Nodes.begin(), {name}Nodes.end())"),
            }
        });
        let methods = joined(&script.plan.parts, "\n\n", |part| method(script, part));
        let classes = joined(actors, "\n\n", |actor| class(script, actor));
        let has = |aspect| actors.iter().any(|actor| actor.has(aspect));
        let oklab = oklab_lines("const float ", ";", &|value| script.number(value));
        let body = lines![
            [
                "inline uint8_t toByte(float share) {{",
                "    return static_cast<uint8_t>(255.0f * clampf(share, 0.0f, 1.0f) + 0.5f);",
                "}}",
                "",
            ] if has(&Aspect::Opacity) || has(&Aspect::Colour),
            [
                "// Colours blend in Oklab, where equal steps look equal.",
                "inline Color3B fromOklab(float lightness, float a, float b) {{",
                "    {oklab}",
                "    const auto encoded = [](float c) {{",
                "        return toByte(c < 0.0031308f ? 12.92f * c : 1.055f * powf(c, 1 / 2.4f) - 0.055f);",
                "    }};",
                "    return Color3B(encoded(red), encoded(green), encoded(blue));",
                "}}",
                "",
            ] if has(&Aspect::Colour),
            "struct Actor {{",
            "    RefPtr<Node> node;",
            "    Vec2 home;",
            "",
            "    explicit Actor(Node* target) : node(target), home(target->getPosition()) {{}}",
            "    virtual ~Actor() {{}}",
            "    virtual void show() {{}}",
            "",
            "    ActionInterval* tween(float& field, float from, float to, float seconds) {{",
            "        return ActionFloat::create(seconds, from, to, [this, &field](float value) {{",
            "            field = value;",
            "            show();",
            "        }});",
            "    }}",
            "}};",
            "",
            "{classes}",
            "",
            "{about}",
            "class {name}Motion {{",
            "public:",
            "    {members}",
            "    {callbacks}",
            "",
            "    explicit {name}Motion({parameters})",
            "        : {initialisers} {{",
            "        {first_frame}",
            "    }}",
            "    {name}Motion(const {name}Motion&) = delete;",
            "    ~{name}Motion() {{ stop(); }}",
            "",
            "    {methods}",
            "",
            "    bool isPlaying() const {{ return _action && !_action->isDone(); }}",
            "",
            "    void stop() {{",
            "        if (isPlaying()) {owner}->stopAction(_action);",
            "        _action = nullptr;",
            "    }}",
            "",
            "private:",
            "    RefPtr<Action> _action;",
            "}};",
        ];
        listing(script.eases.has_customs(), body)
    }
}

fn method(script: &Script, part: &Part) -> String {
    let (name, owner) = (script.variable(&part.method), script.owner());
    let (at_rest, tweens) = (script.at_rest(part), script.tweens(part));
    let markers = script.markers(part, |marker, seconds| {
        let callback = script.variable(marker);
        lines![
            "tracks.pushBack(Sequence::create(DelayTime::create({seconds}),",
            "    CallFunc::create([this] {{ {callback}(); }}), nullptr));",
        ]
    });
    let seconds = script.number(part.seconds);
    lines![
        "void {name}() {{",
        ["    if (!isPlaying()) {{", "        {at_rest}", "    }}"] if !at_rest.is_empty(),
        "    if (isPlaying()) return;" if part.loops(),
        "    stop();" if !part.loops(),
        "    Vector<FiniteTimeAction*> tracks;",
        "    {tweens}",
        "    {markers}",
        "    tracks.pushBack(DelayTime::create({seconds}));"
            if part.tail > 0.0 || tweens.is_empty() && markers.is_empty(),
        "    _action = RepeatForever::create(Spawn::create(tracks));" if part.loops(),
        "    _action = Spawn::create(tracks);" if !part.loops(),
        "    {owner}->runAction(_action);",
        "}}",
    ]
}

fn class(script: &Script, actor: &Actor) -> String {
    let (name, show) = (script.class(actor).unwrap_or_default(), script.show(actor));
    let fields = script.fields(actor, |name, first| format!("float {name} = {first};"));
    lines![
        "struct {name} : Actor {{",
        "    using Actor::Actor;",
        "    {fields}",
        ["", "    void show() override {{", "        {show}", "    }}"] if !show.is_empty(),
        "}};",
    ]
}
