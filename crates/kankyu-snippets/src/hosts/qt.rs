use super::call::{Builtin, Code};
use super::sequence::Sequence;
use super::{NAMESPACE, PLAIN, Templates};
use crate::languages::Language;
use crate::options::Property;

pub(super) const QT: Templates = Templates {
    key: "qt",
    language: Language::Cpp,
    engine: "qt",
    is_y_down: true,
    imports: "#include <QGraphicsObject>
#include <QPropertyAnimation>
#include <QSequentialAnimationGroup>",
    declarations: "#include <QPointer>{?both}{?driven}",
    scope: NAMESPACE,
    call,
    line: "{call}\nanimation->setEasingCurve(curve);",
    custom: "QEasingCurve curve;
curve.setCustomType([](qreal t) -> qreal {
    return {function}(static_cast<float>(t));
});",
    example: "// Sets off from where the item is, even in mid-flight.
inline void moveTo(QGraphicsObject* item, {type} goal) {
    {restart}
    {ease}
    auto animation = new QPropertyAnimation(item, \"{get}\");
    animation->setStartValue(item->{get}());
    animation->setEndValue(goal);
    animation->setDuration({milliseconds});
    animation->setEasingCurve(curve);
    animation->setLoopCount({count});{?loop}
    motion->addPause({delay_milliseconds});{?delay}
    motion->addAnimation(animation);
    motion->start(QAbstractAnimation::DeleteWhenStopped);
}
{if range}

// Starts over, from its first value to its last.
inline void play(QGraphicsObject* item) {
    item->{set}({From});
    moveTo(item, {To});
}
{end}",
    // A loop always plays forwards.
    fallback_for: &["yoyo", "mirror"],
    fallback: "{runner}

inline void moveBetween(QGraphicsObject* item, {type} start, {type} goal) {
    run(item, [=](float progress) {
        item->{set}({clamp}start + (goal - start) * {ease}(progress){/clamp});
    });
}

// Sets off from where the item is, even in mid-flight.
inline void moveTo(QGraphicsObject* item, {type} goal) {
    moveBetween(item, item->{get}(), goal);
}
{if range}

// Starts over, from its first value to its last.
inline void play(QGraphicsObject* item) {
    moveBetween(item, {From}, {To});
}
{end}",
    offset: "{runner}

// Starts over, even in mid-flight, and ends where it began.
inline void play(QGraphicsObject* item) {
    static constexpr float {Strength} = {strength};
    static constexpr float {Roll} = {degrees};{?roll}
    auto playing = {find};
    if (playing) playing->setCurrentTime(0);
    const auto start = item->{get}();{!rests}
    const auto start = {From};{?rests}
    const auto angle = item->rotation();{?roll}
    run(item, [=](float progress) {
        item->{set}({clamp}start + {shift}{/clamp});
        item->setRotation(angle + {roll});{?roll}
    });
}",
    clamp: ["qBound<qreal>(0, ", ", 1)"],
    parts: &[
        (
            "runner",
            "// Calls `show` each frame with the motion's progress.
template <typename Show>
void run(QGraphicsObject* item, Show show) {
    {restart}
    show(0.0f);
    auto clock = new QVariantAnimation;
    clock->setStartValue(0.0f);
    clock->setEndValue(1.0f);
    clock->setDuration({rounds *}{milliseconds});
    clock->setLoopCount(-1);{?loop}
    QObject::connect(clock, &QVariantAnimation::valueChanged, item,
        [show](const QVariant& progress) { show(progress.toFloat()); });
    motion->addPause({delay_milliseconds});{?delay}
    motion->addAnimation(clock);
    motion->start(QAbstractAnimation::DeleteWhenStopped);
}",
        ),
        // A motion stops only another of the same property.
        (
            "restart",
            "delete {find};
auto motion = new QSequentialAnimationGroup(item);
motion->setObjectName(\"{get}\");",
        ),
        (
            "find",
            "item->findChild<QAnimationGroup*>(\"{get}\", Qt::FindDirectChildrenOnly)",
        ),
        (
            "at",
            "QPointF({amount}, item->y()){?move}{?x}
QPointF(item->x(), {amount}){?move}{?y}
{amount}{!move}",
        ),
        ("type", "const QPointF&{?move}\nqreal{!move}"),
        (
            "shift",
            "QPointF({?move}\n    {x},{?move}\n    {y}){?move}\n{offset}{!move}",
        ),
    ],
    property: |property| match property {
        Property::Move => &[("get", "pos"), ("set", "setPos")],
        Property::Scale => &[("get", "scale"), ("set", "setScale")],
        Property::Rotate => &[("get", "rotation"), ("set", "setRotation")],
        Property::Fade => &[("get", "opacity"), ("set", "setOpacity")],
    },
    sequence: Some(Sequence {
        parameter: "QGraphicsObject* {mover}",
        whole: "inline void playChain({parameters}) {
    const qreal spriteStart = sprite->{axis}();{?sprite}
    const qreal backgroundStart = background->{axis}();{?background}
    auto steps = new QSequentialAnimationGroup({owner});
    steps->addPause({delay_milliseconds});{?delay}
    {steps}
    steps->start(QAbstractAnimation::DeleteWhenStopped);
}",
        step: "{
    // {about}
    {ease}
    auto step = new QPropertyAnimation({mover}, \"{axis}\");
    step->setStartValue({from});
    step->setEndValue({to});
    step->setDuration({milliseconds});
    step->setEasingCurve(curve);
    steps->addAnimation(step);
}",
        pause: "steps->addPause({milliseconds});",
        fallback: "{runner}

inline void playChain({parameters}) {
    const qreal spriteStart = sprite->{axis}();{?sprite}
    const qreal backgroundStart = background->{axis}();{?background}
    const QPointer<QGraphicsObject> watched(background);{?both}
    run({owner}, [=](float progress) {
        const float seconds = progress * {rounds *}{seconds};
        sprite->set{AXIS}(spriteStart {sign} {sprite}(seconds));{?sprite}
        if (!watched) return;{?both}
        background->set{AXIS}(backgroundStart {sign} {background}(seconds));{?background}
    });
}",
        fallback_for: &["loop", "open"],
    }),
    ..PLAIN
};

/// Declares `curve`. Its numbers are doubles.
fn call(builtin: &Builtin) -> Code {
    let tuning = match &builtin.arguments[..] {
        [x1, y1, x2, y2] => format!(
            "\ncurve.addCubicBezierSegment(QPointF({}, {}), QPointF({}, {}), QPointF(1, 1));",
            x1.value, y1.value, x2.value, y2.value
        ),
        _ => builtin
            .each("\ncurve.set{Name}({value});")
            .replace("f)", ")"),
    };
    format!(
        "QEasingCurve curve(QEasingCurve::{});{tuning}",
        builtin.name
    )
    .into()
}
