"""Prints qt.csv. Needs PySide6-Essentials."""

from PySide6.QtCore import QEasingCurve, QPointF

FAMILIES = "Sine Quad Cubic Quart Quint Expo Circ Back Elastic Bounce".split()
DIRECTIONS = ["In", "Out", "InOut", "OutIn"]
TUNINGS = {
    "Back": [{"overshoot": 3}],
    "Elastic": [{"amplitude": 2, "period": 0.5}, {"amplitude": 0.7}, {"amplitude": 0.3}],
    "Bounce": [{"amplitude": 0.5}, {"amplitude": 2}],
}


def measure(name, settings):
    curve = QEasingCurve(QEasingCurve.Type[name])
    if name == "BezierSpline":
        x1, y1, x2, y2 = settings.values()
        curve.addCubicBezierSegment(QPointF(x1, y1), QPointF(x2, y2), QPointF(1, 1))
    else:
        for key, value in settings.items():
            getattr(curve, "set" + key.title())(value)
    parameters = ";".join(f"{key}={value}" for key, value in settings.items())
    for step in range(21):
        print(f"{name},{parameters},{step / 20:g},{curve.valueForProgress(step / 20):.9g}")


print("name,params,t,value")
for family in FAMILIES:
    for direction in DIRECTIONS:
        for settings in [{}] + TUNINGS.get(family, []):
            measure(direction + family, settings)
for name in ["Linear", "InCurve", "OutCurve", "SineCurve", "CosineCurve"]:
    measure(name, {})
measure("BezierSpline", {"x1": 0.25, "y1": 0.1, "x2": 0.25, "y2": 1})
measure("BezierSpline", {"x1": 0.34, "y1": 1.56, "x2": 0.64, "y2": 1})
