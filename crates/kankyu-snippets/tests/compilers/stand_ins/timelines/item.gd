# Stands in, in Godot 3, for a Godot 4 node and its parallel tweens. As there, a tweener sets nothing
# before its delay is over or after it has finished, and a loop starts each of them again.
extends Reference

var position := Vector2(30, 50)
var scale := Vector2.ONE
var rotation_degrees := 0.0
var modulate := Color.white
var _tweens := []


class Tweener:
	var target
	var path := ""
	# An object, a method and any more arguments.
	var callable := []
	var first
	var start
	var goal
	var seconds := 0.0
	var delay := 0.0
	var transition := Tween.TRANS_LINEAR
	var direction := Tween.EASE_IN_OUT
	var is_finished := false

	func from(value):
		first = value
		return self

	func set_delay(wait):
		delay = wait
		return self

	func set_trans(kind):
		transition = kind
		return self

	func set_ease(kind):
		direction = kind
		return self

	func ease_in(t):
		if transition == Tween.TRANS_SINE:
			return 1 - cos(t * PI / 2)
		if transition == Tween.TRANS_BACK:
			return t * t * (2.70158 * t - 1.70158)
		return pow(t, 1 + [Tween.TRANS_LINEAR, Tween.TRANS_QUAD, Tween.TRANS_CUBIC, Tween.TRANS_QUART].find(transition))

	func eased(t):
		if direction == Tween.EASE_IN_OUT:
			return ease_in(2 * t) / 2 if t < 0.5 else 1 - ease_in(2 - 2 * t) / 2
		return ease_in(t) if direction == Tween.EASE_IN else 1 - ease_in(1 - t)

	func show_at(time):
		if is_finished or time < delay:
			return
		if start == null:
			start = target.get_indexed(path) if first == null and target else first
		is_finished = time >= delay + seconds
		var value = goal if is_finished or goal == null else start + (goal - start) * eased((time - delay) / seconds)
		if target:
			target.set_indexed(path, value)
		elif callable:
			callable[0].callv(callable[1], ([] if goal == null else [value]) + callable[2])


class Parallel:
	var tweeners := []
	var elapsed := 0.0
	var loops := false
	var running := true

	func set_parallel():
		return self

	func set_loops():
		loops = true

	func is_running():
		return running

	func kill():
		running = false

	func tween_interval(seconds):
		tweeners.append(Tweener.new())
		tweeners[-1].seconds = seconds
		return tweeners[-1]

	func tween_callback(callable):
		return tween_method(callable, null, null, 0.0)

	func tween_method(callable, from, to, seconds):
		var tweener = tween_interval(seconds).from(from)
		tweener.callable = callable
		tweener.goal = to
		return tweener

	func tween_property(target, path, to, seconds):
		var tweener = tween_method([], null, to, seconds)
		tweener.target = target
		tweener.path = path
		return tweener

	func advance(delta):
		elapsed += delta
		while running:
			var end := 0.0
			var is_over := true
			for tweener in tweeners:
				tweener.show_at(elapsed)
				is_over = is_over and tweener.is_finished
				end = max(end, tweener.delay + tweener.seconds)
			if not is_over:
				return
			running = loops
			elapsed -= end
			for tweener in tweeners:
				tweener.is_finished = false
				tweener.start = null


func create_tween():
	_tweens.push_front(Parallel.new())
	return _tweens[0]


# The oldest tween goes last, so one that was not killed shows.
func frame(delta):
	for tween in _tweens:
		tween.advance(delta)


# As the stage has them.
func pose():
	return [position.x - 30, 50 - position.y, scale.x, scale.y, rotation_degrees, modulate.a, modulate.r, modulate.g, modulate.b]
