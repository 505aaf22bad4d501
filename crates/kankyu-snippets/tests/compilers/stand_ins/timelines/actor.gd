# Gives an actor, in Godot 3, what it uses of Godot 4's callables and colours.
extends Reference


func bind_put(field):
	return [self, "put", [field]]


func bind_blend(field, from, to, curve):
	return [self, "blend", [field, from, to, curve]]


static func clampf(x, low, high):
	return clamp(x, low, high)


static func srgb_colour(red, green, blue, alpha):
	var channels := []
	for linear in [red, green, blue]:
		channels.append(12.92 * max(linear, 0) if linear < 0.0031308 else 1.055 * pow(min(linear, 1), 1 / 2.4) - 0.055)
	return Color(channels[0], channels[1], channels[2], alpha)
