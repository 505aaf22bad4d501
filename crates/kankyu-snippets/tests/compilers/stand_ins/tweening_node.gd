# Gives Godot 3's Node2D what the usage examples use of Godot 4's tweens. Its only built-in curves are
# linear and quad-out.
extends Node2D

var _tweens := []


# Godot 4's Callable.
class Bound:
	var function: FuncRef
	var arguments := []

	func apply(value):
		function.call_funcv([value] + arguments)


# Of a property, a method, a callback or an interval.
class Step:
	var node: Node2D
	var path: String
	var start
	var goal
	var is_relative := false
	var seconds := 0.0
	var delay := 0.0
	var custom: FuncRef
	var callback: FuncRef
	var method: Bound
	var builtin := []

	func as_relative():
		is_relative = true
		return self

	func set_delay(wait):
		delay = wait
		return self

	func set_trans(transition):
		builtin.append(transition)
		return self

	func set_ease(direction):
		builtin.append(direction)

	func set_custom_interpolator(function):
		custom = function

	func eased(t):
		if builtin == [Tween.TRANS_QUAD, Tween.EASE_OUT]:
			return t * (2.0 - t)
		return t if builtin and builtin[0] == Tween.TRANS_LINEAR else custom.call_func(t)

	# On its last frame, a property takes its goal whatever the curve.
	func show_at(elapsed):
		if node and start == null:
			start = node.get_indexed(path)
			goal = start + goal if is_relative else goal
		if elapsed < delay:
			return
		var t = (elapsed - delay) / seconds if elapsed < delay + seconds else 1.0
		if callback:
			callback.call_func()
		elif method:
			method.apply(start + (goal - start) * t)
		elif node:
			node.set_indexed(path, start + (goal - start) * eased(t) if t < 1.0 else goal)


# A tween, whose steps play one after another.
class Steps:
	var steps := []
	var index := 0
	var elapsed := 0.0
	var loops := false
	var running := true

	func tween_interval(duration):
		steps.append(Step.new())
		steps[-1].seconds = duration
		return steps[-1]

	func tween_property(target, property, to, duration):
		var step = tween_interval(duration)
		step.node = target
		step.path = property
		step.goal = to
		return step

	func tween_method(method, from, to, duration):
		var step = tween_interval(duration)
		step.method = method
		step.start = from
		step.goal = to

	func tween_callback(function):
		var step = tween_interval(0.0)
		step.callback = function
		return step

	func set_loops():
		loops = true

	func is_running():
		return running

	func kill():
		running = false

	func advance(delta):
		elapsed += delta
		while running:
			var step = steps[index]
			step.show_at(elapsed)
			if elapsed < step.delay + step.seconds:
				return
			elapsed -= step.delay + step.seconds
			index = (index + 1) % steps.size()
			running = index > 0 or loops


func bound(method, a, b = null):
	var callable = Bound.new()
	callable.function = funcref(self, method)
	callable.arguments = [a] if b == null else [a, b]
	return callable


func create_tween():
	_tweens.push_front(Steps.new())
	return _tweens[0]


# What the engine does in a frame. The oldest tween goes last, so one that was not killed shows.
func frame(delta):
	for tween in _tweens.duplicate():
		tween.advance(delta)
