# Gives Godot 3's Node2D what the usage examples use of Godot 4's tweens. Its only built-in curve is
# quad-out.
extends Node2D

var _steps := []


class Step:
	var path: String
	var start
	var goal
	var seconds: float
	var elapsed := 0.0
	var custom: FuncRef
	var builtin := []

	func tween_property(node, property, to, duration):
		path = property
		start = node.get_indexed(property)
		goal = to
		seconds = duration
		return self

	func set_trans(transition):
		builtin.append(transition)
		return self

	func set_ease(direction):
		builtin.append(direction)

	func set_custom_interpolator(function):
		custom = function

	func kill():
		elapsed = seconds

	func eased(t):
		if builtin == [Tween.TRANS_QUAD, Tween.EASE_OUT]:
			return t * (2.0 - t)
		return custom.call_func(t)


func create_tween():
	_steps.push_front(Step.new())
	return _steps[0]


# What the engine does in a frame. The oldest tween goes last, so one that was not killed shows.
func frame(delta):
	for step in _steps:
		if step.elapsed < step.seconds:
			step.elapsed = min(step.elapsed + delta, step.seconds)
			var eased = step.eased(step.elapsed / step.seconds)
			set_indexed(step.path, step.start + (step.goal - step.start) * eased)
