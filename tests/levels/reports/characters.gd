extends SceneTree
## `cargo xtask levels characters`: each sample script is measured, and then plays 50 levels.
##
## To try the player of another project that has the addon, run this file there:
## godot --headless --fixed-fps 60 --script THIS_FILE -- SCENE TILE_SIZE LEFT RIGHT JUMP

const Characters = preload("../controllers/characters.gd")
const PlayThrough = preload("../controllers/play_through.gd")
const FIRST_SEED = 7000
const LEVELS = 50
const LENGTH = 120


func _initialize():
	await process_frame
	var words = Array(OS.get_cmdline_user_args()).filter(func(it): return not it.begins_with("--"))
	if words and words[0].begins_with("res://"):
		var actions = {left = words[2], right = words[3], jump = words[4]}
		await _report(words[0], load(words[0]), actions, int(words[1]))
	else:
		Characters.add_actions()
		for title in words if words else Characters.names():
			var scene = Characters.scene(title)
			await _report(title, scene, Characters.ACTIONS, Characters.tile_size(title))
	quit()


func _report(title, scene, actions, tile_size):
	var probe = MovementProbe.new()
	root.add_child(probe)
	var measured = await probe.measure(scene, actions)
	for problem in measured.problems:
		push_error("%s: %s" % [title, problem])
	if measured.profile == null:
		return
	measured.profile.tile_size = tile_size
	var seeds = range(FIRST_SEED, FIRST_SEED + LEVELS)
	var played = await PlayThrough.play(root, scene, actions, measured.profile, seeds, LENGTH)
	for failure in played.failures:
		printerr("%s, %s" % [title, failure])
	var figures = [title, measured.error_px, LEVELS - played.failures.size(), LEVELS]
	print(
		"%-12s error %.2f px, finished %d of %d, reach used %.2f" % (figures + [played.reach_used])
	)
	if played.failures:
		push_error("%s did not finish every level" % title)
