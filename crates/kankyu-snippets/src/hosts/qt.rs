use kankyu::{Axis, Property};

use super::backend::{Backend, Calls};
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::{Example, Offset};
use super::sequence::{Sequence, Step};
use super::writer::{Conventions, Listing, Writer};
use crate::snippet::Snippet;
use crate::text::case::Case;
use crate::text::lines::lines;
use crate::unsupported::Unsupported;

const IMPORTS: &str = "#include <QGraphicsObject>
#include <QPropertyAnimation>
#include <QSequentialAnimationGroup>";

pub(super) struct Qt;

impl Calls for Qt {
    /// Declares `curve`. Its numbers are doubles.
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        let tuning = match &builtin.arguments[..] {
            [x1, y1, x2, y2] => format!(
                "\ncurve.addCubicBezierSegment(QPointF({}, {}), QPointF({}, {}), QPointF(1, 1));",
                x1.value, y1.value, x2.value, y2.value
            ),
            _ => builtin.each_tuned(|name, argument| {
                let digits = builtin.expr_printer.digits(argument.value);
                format!("\ncurve.set{}({digits});", Case::Pascal.apply(name))
            }),
        };
        format!(
            "QEasingCurve curve(QEasingCurve::{});{tuning}",
            builtin.name
        )
        .into()
    }

    fn call(&self, writer: &Writer, call: &str) -> Result<String, Unsupported> {
        writer.clock.check_untimed()?;
        Ok(format!("{call}\nanimation->setEasingCurve(curve);"))
    }
}

impl Backend for Qt {
    fn conventions(&self) -> Conventions {
        Conventions {
            is_y_down: true,
            has_namespace: true,
            clamp: ["qBound<qreal>(0, ", ", 1)"],
            ..Conventions::default()
        }
    }

    // A loop always plays forwards.
    fn needs_driving(&self, example: &Example) -> bool {
        example.writer.clock.returns() || example.is_beyond_tweens()
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let (milliseconds, delay_milliseconds) = (
            &example.writer.milliseconds,
            &example.writer.delay_milliseconds,
        );
        let Target { kind, get, set } = target(example.writer.property);
        let clock = example.writer.clock;
        let count = clock.signed_count();
        let ease = ease(easing);
        let first = at(example, &example.from);
        let last = at(example, &example.to);
        let restart = restart(&example.writer);
        let body = lines![
            "// Sets off from where the item is, even in mid-flight.",
            "inline void moveTo(QGraphicsObject* item, {kind} goal) {{",
            "    {restart}",
            "    {ease}",
            "    auto animation = new QPropertyAnimation(item, \"{get}\");",
            "    animation->setStartValue(item->{get}());",
            "    animation->setEndValue(goal);",
            "    animation->setDuration({milliseconds});",
            "    animation->setEasingCurve(curve);",
            "    animation->setLoopCount({count});" if clock.loops(),
            "    motion->addPause({delay_milliseconds});" if clock.waits,
            "    motion->addAnimation(animation);",
            "    motion->start(QAbstractAnimation::DeleteWhenStopped);",
            "}}",
            [
                "",
                "// Starts over, from its first value to its last.",
                "inline void play(QGraphicsObject* item) {{",
                "    item->{set}({first});",
                "    moveTo(item, {last});",
                "}}",
            ] if example.has_range,
        ];
        Listing::new(IMPORTS, body)
    }

    fn driven(&self, example: &Example, ease: &str) -> Listing {
        let (clamp, end_clamp) = (&example.writer.clamp, &example.writer.end_clamp);
        let Target { kind, get, set } = target(example.writer.property);
        let first = at(example, &example.from);
        let last = at(example, &example.to);
        let runner = runner(&example.writer);
        let body = lines![
            "{runner}",
            "",
            "inline void moveBetween(QGraphicsObject* item, {kind} start, {kind} goal) {{",
            "    run(item, [=](float progress) {{",
            "        item->{set}({clamp}start + (goal - start) * {ease}(progress){end_clamp});",
            "    }});",
            "}}",
            "",
            "// Sets off from where the item is, even in mid-flight.",
            "inline void moveTo(QGraphicsObject* item, {kind} goal) {{",
            "    moveBetween(item, item->{get}(), goal);",
            "}}",
            [
                "",
                "// Starts over, from its first value to its last.",
                "inline void play(QGraphicsObject* item) {{",
                "    moveBetween(item, {first}, {last});",
                "}}",
            ] if example.has_range,
        ];
        Listing::new(IMPORTS, body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let (clamp, end_clamp) = (&example.writer.clamp, &example.writer.end_clamp);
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
        let find = find(&example.writer);
        let first = at(example, &example.from);
        let runner = runner(&example.writer);
        let shift = match example.writer.property {
            Property::Move => format!("QPointF(\n    {x},\n    {y})"),
            _ => amount.clone(),
        };
        let body = lines![
            "{runner}",
            "",
            "// Starts over, even in mid-flight, and ends where it began.",
            "inline void play(QGraphicsObject* item) {{",
            "    static constexpr float {strength_name} = {strength};",
            "    static constexpr float {roll_name} = {degrees};" if example.rolls,
            "    auto playing = {find};",
            "    if (playing) playing->setCurrentTime(0);",
            "    const auto start = item->{get}();" if !example.has_rest,
            "    const auto start = {first};" if example.has_rest,
            "    const auto angle = item->rotation();" if example.rolls,
            "    run(item, [=](float progress) {{",
            "        item->{set}({clamp}start + {shift}{end_clamp});",
            "        item->setRotation(angle + {roll});" if example.rolls,
            "    }});",
            "}}",
        ];
        Listing::new(IMPORTS, body)
    }
}

pub(super) fn sequence(chain: Sequence) -> Snippet {
    chain.tweened_or_driven(step, tweened_chain, driven_chain)
}

fn step(chain: &Sequence, step: &Step, easing: Option<&Easing>) -> String {
    let Step {
        about,
        mover,
        milliseconds,
        from,
        to,
        ..
    } = step;
    let axis = chain.writer.axis.key();
    let Some(ease) = easing.map(ease) else {
        return format!("steps->addPause({milliseconds});");
    };
    lines![
        "{{",
        "    // {about}",
        "    {ease}",
        "    auto step = new QPropertyAnimation({mover}, \"{axis}\");",
        "    step->setStartValue({from});",
        "    step->setEndValue({to});",
        "    step->setDuration({milliseconds});",
        "    step->setEasingCurve(curve);",
        "    steps->addAnimation(step);",
        "}}",
    ]
}

fn tweened_chain(chain: &Sequence, steps: &str) -> Listing {
    let delay_milliseconds = &chain.writer.delay_milliseconds;
    let axis = chain.writer.axis.key();
    let clock = chain.writer.clock;
    let owner = chain.owner();
    let parameters = chain.parameters(|mover| format!("QGraphicsObject* {mover}"));
    let body = lines![
        "inline void playChain({parameters}) {{",
        "    const qreal spriteStart = sprite->{axis}();" if chain.moves_sprite,
        "    const qreal backgroundStart = background->{axis}();" if chain.moves_background,
        "    auto steps = new QSequentialAnimationGroup({owner});",
        "    steps->addPause({delay_milliseconds});" if clock.waits,
        "    {steps}",
        "    steps->start(QAbstractAnimation::DeleteWhenStopped);",
        "}}",
    ];
    Listing::new(IMPORTS, body)
}

fn driven_chain(chain: &Sequence, sprite_at: &str, background_at: &str) -> Listing {
    let seconds = &chain.writer.seconds;
    let axis = chain.writer.axis.key();
    let factor = chain.writer.factor();
    let owner = chain.owner();
    let parameters = chain.parameters(|mover| format!("QGraphicsObject* {mover}"));
    let runner = runner(&chain.writer);
    let sign = chain.sign();
    let upper_axis = chain.writer.axis.key().to_ascii_uppercase();
    let head = lines!["{IMPORTS}", "", "#include <QPointer>" if chain.moves_both()];
    let body = lines![
        "{runner}",
        "",
        "inline void playChain({parameters}) {{",
        "    const qreal spriteStart = sprite->{axis}();" if chain.moves_sprite,
        "    const qreal backgroundStart = background->{axis}();" if chain.moves_background,
        "    const QPointer<QGraphicsObject> watched(background);" if chain.moves_both(),
        "    run({owner}, [=](float progress) {{",
        "        const float seconds = progress * {factor}{seconds};",
        "        sprite->set{upper_axis}(spriteStart {sign} {sprite_at}(seconds));"
            if chain.moves_sprite,
        "        if (!watched) return;" if chain.moves_both(),
        "        background->set{upper_axis}(backgroundStart {sign} {background_at}(seconds));"
            if chain.moves_background,
        "    }});",
        "}}",
    ];
    Listing::new(head, body)
}

/// Declares `curve`.
fn ease(easing: &Easing) -> String {
    match easing {
        Easing::Builtin { call, .. } => call.text.clone(),
        Easing::Custom(function) => lines![
            "QEasingCurve curve;",
            "curve.setCustomType([](qreal t) -> qreal {{",
            "    return {function}(static_cast<float>(t));",
            "}});",
        ],
    }
}

fn runner(writer: &Writer) -> String {
    let (milliseconds, delay_milliseconds) = (&writer.milliseconds, &writer.delay_milliseconds);
    let clock = writer.clock;
    let factor = writer.factor();
    let restart = restart(writer);
    lines![
        "// Calls `show` each frame with the motion's progress.",
        "template <typename Show>",
        "void run(QGraphicsObject* item, Show show) {{",
        "    {restart}",
        "    show(0.0f);",
        "    auto clock = new QVariantAnimation;",
        "    clock->setStartValue(0.0f);",
        "    clock->setEndValue(1.0f);",
        "    clock->setDuration({factor}{milliseconds});",
        "    clock->setLoopCount(-1);" if clock.loops(),
        "    QObject::connect(clock, &QVariantAnimation::valueChanged, item,",
        "        [show](const QVariant& progress) {{ show(progress.toFloat()); }});",
        "    motion->addPause({delay_milliseconds});" if clock.waits,
        "    motion->addAnimation(clock);",
        "    motion->start(QAbstractAnimation::DeleteWhenStopped);",
        "}}",
    ]
}

/// A motion stops only another of the same property.
fn restart(writer: &Writer) -> String {
    let get = target(writer.property).get;
    let find = find(writer);
    lines![
        "delete {find};",
        "auto motion = new QSequentialAnimationGroup(item);",
        "motion->setObjectName(\"{get}\");",
    ]
}

fn find(writer: &Writer) -> String {
    let get = target(writer.property).get;
    format!("item->findChild<QAnimationGroup*>(\"{get}\", Qt::FindDirectChildrenOnly)")
}

struct Target {
    kind: &'static str,
    get: &'static str,
    set: &'static str,
}

fn target(property: Property) -> Target {
    let (kind, get, set) = match property {
        Property::Move => ("const QPointF&", "pos", "setPos"),
        Property::Scale => ("qreal", "scale", "setScale"),
        Property::Rotate => ("qreal", "rotation", "setRotation"),
        Property::Fade => ("qreal", "opacity", "setOpacity"),
    };
    Target { kind, get, set }
}

/// The property's value with this `amount` along the axis.
fn at(example: &Example, amount: &str) -> String {
    match (example.writer.property, example.writer.axis) {
        (Property::Move, Axis::X) => format!("QPointF({amount}, item->y())"),
        (Property::Move, Axis::Y) => format!("QPointF(item->x(), {amount})"),
        _ => amount.into(),
    }
}
