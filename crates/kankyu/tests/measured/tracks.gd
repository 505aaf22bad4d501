# Writes tracks.tscn, with seeded animations, and tracks.csv, with the values that Godot plays.
# Run it in this folder: godot3-server -s tracks.gd
extends SceneTree

const COUNT = 16
const LENGTH = 2.0
const TRANSITIONS = [1, 1, 0, 0.5, 0.13, 2, 4.6, -2, -3.3, -0.5]

var random = RandomNumberGenerator.new()


func animation(number):
	var made = Animation.new()
	var is_bezier = number % 4 == 3
	made.length = LENGTH
	made.loop = number % 8 >= 4
	made.add_track(Animation.TYPE_BEZIER if is_bezier else Animation.TYPE_VALUE)
	made.track_set_path(0, ".:position:x")
	made.track_set_interpolation_type(0, [1, 2, random.randi_range(0, 2), 1][number % 4])
	made.track_set_interpolation_loop_wrap(0, random.randf() < 0.7)
	var time = random.randi_range(0, 1) * 0.3
	for _key in random.randi_range(2, 5):
		var value = float(random.randi_range(-99, 99))
		if is_bezier:
			made.bezier_track_insert_key(0, time, value, -handle(), handle())
		else:
			made.track_insert_key(0, time, value, TRANSITIONS[random.randi() % TRANSITIONS.size()])
		time += random.randi_range(4, 9) / 10.0
	return made


func handle():
	return Vector2(random.randi_range(1, 4) / 10.0, random.randi_range(-40, 40))


func _init():
	random.seed = 22
	var node = Node2D.new()
	var player = AnimationPlayer.new()
	node.add_child(player)
	player.owner = node
	var times = PoolStringArray()
	for step in 20:
		times.append(str(0.03 + step * 0.1))
	var file = File.new()
	file.open("tracks.csv", File.WRITE)
	file.store_line("animation," + times.join(","))
	for number in COUNT:
		player.add_animation("a%d" % number, animation(number))
	var scene = PackedScene.new()
	scene.pack(node)
	ResourceSaver.save("tracks.tscn", scene)
	root.add_child(node)
	yield(self, "idle_frame")
	for number in COUNT:
		var row = PoolStringArray(["a%d" % number])
		var track = player.get_animation(row[0])
		var first = track.track_get_key_value(0, 0)
		node.position.x = first[0] if first is Array else first
		player.play(row[0])
		for time in times:
			player.seek(float(time), true)
			row.append("%.3f" % node.position.x)
		file.store_line(row.join(","))
	file.close()
	quit()
