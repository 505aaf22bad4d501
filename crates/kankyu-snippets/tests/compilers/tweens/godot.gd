# The start of a program that plays timelines. The test adds the rest of its last function.
extends SceneTree

var motion
var nodes := []
var passes := []
var output := File.new()


func make_nodes(count):
	nodes = []
	for index in count:
		nodes.append(load("res://item.gd").new())


func count_passes(markers):
	passes = []
	for marker in markers:
		motion.connect(marker, self, "on_passed", [passes.size()])
		passes.append(0)


func on_passed(index):
	passes[index] += 1


func store(values):
	for value in values:
		output.store_line("%.6f" % value)


func show_frame(seconds):
	for node in nodes:
		if seconds > 0:
			node.frame(seconds)
	for node in nodes:
		store(node.pose())


func _finalize():
	output.close()


func _init():
	# It quits afterwards, even if an error cuts this function short.
	quit()
	output.open("res://output", File.WRITE)
