extends RefCounted
## Very different movement profiles for the level tests, by name, and the paths of the themes.


static func all():
	var hero = load("res://datos/hero_movement.tres")
	return {
		stock = MovementProfile.new(),
		hero = hero,
		tiny = _profile(8, Vector2(6, 7), 90, 160, 600),
		giant = _profile(64, Vector2(100, 180), 500, 1100, 1800),
		floaty = _profile(16, Vector2(12, 14), 100, 150, 150),
		heavy = _profile(32, Vector2(24, 60), 220, 700, 4000),
		accelerating = _with(MovementProfile.new(), {acceleration = 900}),
		slippery = _with(hero.duplicate(), {acceleration = 300, deceleration = 200}),
		double_jumping = _with(hero.duplicate(), {air_jumps = 1}),
		dashing = _with(hero.duplicate(), {air_jumps = 1, dash_speed = 400, acceleration = 800}),
	}


static func themes():
	var files = Array(DirAccess.get_files_at("res://datos/themes"))
	return files.map(func(file): return "res://datos/themes/" + file)


static func _profile(tile_size, body_size, run_speed, jump_speed, gravity):
	var values = {tile_size = tile_size, body_size = body_size, run_speed = run_speed}
	return _with(MovementProfile.new(), values.merged({jump_speed = jump_speed, gravity = gravity}))


static func _with(profile, values):
	for key in values:
		profile.set(key, values[key])
	return profile
