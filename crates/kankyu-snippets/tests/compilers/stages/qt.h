// An item of Qt's, with a clock that the test moves.
#include <QGraphicsObject>
#include <QPropertyAnimation>
#include <QSequentialAnimationGroup>

struct Item : QGraphicsObject {
    QRectF boundingRect() const override { return {}; }
    void paint(QPainter*, const QStyleOptionGraphicsItem*, QWidget*) override {}

    void frame(float seconds) {
        auto group = findChild<QAnimationGroup*>();
        if (group) group->setCurrentTime(group->currentTime() + qRound(1000 * seconds));
    }
};
