# Gives Godot 3's Node2D what the usage examples use of Godot 4's tweens. Its only built-in curve is
# quad-out.
extends Node2D

var _steps := []


# Godot 4's Callable.
class Bound:
	var function: FuncRef
	var arguments := []

	func apply(value):
		function.call_funcv([value] + arguments)


# A tween and its tweeners: of one property, one callback, or methods of equal length.
class Step:
	var node: Node2D
	var path: String
	var start
	var goal
	var seconds := 0.0
	var elapsed := 0.0
	var custom: FuncRef
	var callback: FuncRef
	var builtin := []
	var methods := []
	var loops := false
	var running := true

	func tween_property(target, property, to, duration):
		node = target
		path = property
		start = node.get_indexed(property)
		goal = to
		seconds = duration
		return self

	func tween_method(method, from, to, duration):
		methods.append([method, from, to])
		seconds += duration

	func tween_callback(function):
		callback = function
		return self

	func set_delay(delay):
		elapsed = -delay
		return self

	func set_loops():
		loops = true

	func set_trans(transition):
		builtin.append(transition)
		return self

	func set_ease(direction):
		builtin.append(direction)

	func set_custom_interpolator(function):
		custom = function

	func is_running():
		return running

	func kill():
		running = false

	func eased(t):
		if builtin == [Tween.TRANS_QUAD, Tween.EASE_OUT]:
			return t * (2.0 - t)
		return custom.call_func(t)

	func advance(delta):
		elapsed = fmod(elapsed + delta, seconds) if loops else min(elapsed + delta, seconds)
		running = elapsed < seconds
		if elapsed < 0.0:
			return
		if callback:
			callback.call_func()
		elif methods:
			var place = elapsed / seconds * methods.size()
			var index = int(min(place, methods.size() - 1))
			methods[index][0].apply(lerp(methods[index][1], methods[index][2], place - index))
		else:
			node.set_indexed(path, start + (goal - start) * eased(elapsed / seconds))


func bound(method, a, b = null, c = null, d = null):
	var callable = Bound.new()
	callable.function = funcref(self, method)
	for argument in [a, b, c, d]:
		if argument != null:
			callable.arguments.append(argument)
	return callable


func create_tween():
	_steps.push_front(Step.new())
	return _steps[0]


# What the engine does in a frame. The oldest tween goes last, so one that was not killed shows.
func frame(delta):
	for step in _steps.duplicate():
		if step.running:
			step.advance(delta)
