use super::call::{Builtin, Code};
use super::sequence::Sequence;
use super::{Host, PLAIN};
use crate::languages::Language;
use crate::options::Property;

pub(super) const QT: Host = Host {
    key: "qt",
    title: "Qt",
    language: Language::Cpp,
    engine: "qt",
    imports: "#include <QGraphicsObject>
#include <QPropertyAnimation>
#include <QSequentialAnimationGroup>",
    call,
    line: "{call}\nanimation->setEasingCurve(curve);",
    custom: "QEasingCurve curve;
curve.setCustomType([](qreal t) -> qreal {
    return {function}(static_cast<float>(t));
});",
    example: "// Sets off from where the item is, even in mid-flight.
void moveTo(QGraphicsObject* item, {type} goal) {
    {restart}
    {ease}
    auto animation = new QPropertyAnimation(item, \"{get}\");
    animation->setStartValue(item->{get}());
    animation->setEndValue(goal);
    animation->setDuration({milliseconds});
    animation->setEasingCurve(curve);
    animation->setLoopCount(-1);{?loop}
    motion->addPause({delay_milliseconds});{?delay}
    motion->addAnimation(animation);
    motion->start(QAbstractAnimation::DeleteWhenStopped);
}",
    // A loop always plays forwards.
    fallback_for: &["yoyo"],
    fallback: "{runner}

// Sets off from where the item is, even in mid-flight.
void moveTo(QGraphicsObject* item, {type} goal) {
    const auto start = item->{get}();
    run(item, [=](float progress) {
        item->{set}(start + (goal - start) * {ease}(progress));
    });
}",
    offset: "{runner}

// Starts over, even in mid-flight, and ends where it began.
void play(QGraphicsObject* item) {
    static constexpr float {Strength} = {strength};
    static constexpr float {Roll} = {degrees};{?roll}
    auto playing = item->findChild<QAnimationGroup*>(\"motion\", Qt::FindDirectChildrenOnly);
    if (playing) playing->setCurrentTime(0);
    const auto start = item->{get}();
    const auto angle = item->rotation();{?roll}
    run(item, [=](float progress) {
        item->{set}(start + {shift});
        item->setRotation(angle + {roll});{?roll}
    });
}",
    parts: &[
        (
            "runner",
            "// Calls `show` each frame with the motion's progress.
template <typename Show>
void run(QGraphicsObject* item, Show show) {
    {restart}
    auto clock = new QVariantAnimation;
    clock->setKeyValues({{0.0, 0.0f}, {1.0, 1.0f}});{!yoyo}
    clock->setDuration({milliseconds});{!yoyo}
    clock->setKeyValues({{0.0, 0.0f}, {0.5, 1.0f}, {1.0, 0.0f}});{?yoyo}
    clock->setDuration(2 * {milliseconds});{?yoyo}
    clock->setLoopCount(-1);{?loop}
    QObject::connect(clock, &QVariantAnimation::valueChanged, item,
        [show](const QVariant& progress) { show(progress.toFloat()); });
    motion->addPause({delay_milliseconds});{?delay}
    motion->addAnimation(clock);
    motion->start(QAbstractAnimation::DeleteWhenStopped);
}",
        ),
        (
            "restart",
            "delete item->findChild<QAnimationGroup*>(\"motion\", Qt::FindDirectChildrenOnly);
auto motion = new QSequentialAnimationGroup(item);
motion->setObjectName(\"motion\");",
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
        whole: "void playChain(QGraphicsObject* sprite, QGraphicsObject* background) {
    const qreal spriteStart = sprite->{axis}();{?sprite}
    const qreal backgroundStart = background->{axis}();{?background}
    auto steps = new QSequentialAnimationGroup(sprite);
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

void playChain(QGraphicsObject* sprite, QGraphicsObject* background) {
    const qreal spriteStart = sprite->{axis}();{?sprite}
    const qreal backgroundStart = background->{axis}();{?background}
    run(sprite, [=](float progress) {
        const float seconds = progress * {seconds};
        sprite->set{AXIS}(spriteStart + {sprite}(seconds));{?sprite}
        background->set{AXIS}(backgroundStart + {background}(seconds));{?background}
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
