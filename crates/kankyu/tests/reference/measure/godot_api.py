"""Checks the Godot names that Kankyu writes and reads against the extension_api.json files given."""

import json
import sys

# Each method's first argument types, and the minor version of Godot 4 that it is needed from.
METHODS = {
    "Node.create_tween": ([], 0),
    "Tween.kill": ([], 0),
    "Tween.is_running": ([], 0),
    "Tween.set_loops": (["int"], 0),
    "Tween.tween_property": (["Object", "NodePath", "Variant", "float"], 0),
    "Tween.tween_method": (["Callable", "Variant", "Variant", "float"], 0),
    "Tween.tween_callback": (["Callable"], 0),
    "Tween.tween_interval": (["float"], 0),
    "Tween.interpolate_value": (["Variant", "Variant", "float", "float", "enum::Tween.TransitionType", "enum::Tween.EaseType"], 0),
    "CallbackTweener.set_delay": (["float"], 0),
    "PropertyTweener.as_relative": ([], 0),
    "PropertyTweener.set_delay": (["float"], 0),
    "PropertyTweener.set_trans": (["enum::Tween.TransitionType"], 0),
    "PropertyTweener.set_ease": (["enum::Tween.EaseType"], 0),
    "PropertyTweener.set_custom_interpolator": (["Callable"], 3),
    "Curve.add_point": (["Vector2", "float", "float"], 0),
    "Curve.sample": (["float"], 0),
    ".ease": (["float", "float"], 0),
    ".deg_to_rad": (["float"], 0),
}
ENUMS = {
    "TransitionType": ("TRANS_", "LINEAR SINE QUINT QUART QUAD EXPO ELASTIC CUBIC CIRC BOUNCE BACK SPRING"),
    "EaseType": ("EASE_", "IN OUT IN_OUT OUT_IN"),
}

for path in sys.argv[1:]:
    with open(path, encoding="utf-8") as file:
        api = json.load(file)
    classes = {it["name"]: it for it in api["classes"]}
    classes[""] = {"methods": api["utility_functions"]}
    for name, (types, since) in METHODS.items():
        owner, method = name.split(".")
        found = [it for it in classes[owner]["methods"] if it["name"] == method]
        assert bool(found) == (api["header"]["version_minor"] >= since), name
        for arguments in (it.get("arguments", []) for it in found):
            assert [it["type"] for it in arguments[: len(types)]] == types, name
            assert all("default_value" in it for it in arguments[len(types) :]), name
    for enum in classes["Tween"]["enums"]:
        if enum["name"] in ENUMS:
            prefix, words = ENUMS[enum["name"]]
            wanted = [(prefix + word, at) for at, word in enumerate(words.split())]
            assert [(it["name"], it["value"]) for it in enum["values"]] == wanted, enum["name"]
    for owner, names in {"Node2D": ["position", "scale", "rotation"], "CanvasItem": ["modulate"]}.items():
        assert set(names) <= {it["name"] for it in classes[owner]["properties"]}, owner
    print(api["header"]["version_full_name"], "agrees")
