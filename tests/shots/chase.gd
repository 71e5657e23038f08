extends SceneTree
## Saves the frames of the manual's clip, in which a bot plays the chase example.

const SIZE = Vector2i(720, 400)
const FRAMES = 600


func _initialize():
	var folder = OS.get_cmdline_user_args()[0].trim_prefix("--out=")
	DirAccess.make_dir_recursive_absolute(folder)
	var screen = SubViewport.new()
	screen.size = SIZE
	screen.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var example = load("res://addons/cripta/examples/chase/chase.tscn").instantiate()
	example.get_node("Hud").hide()
	example.get_node("Player/Camera").position.x = -120
	example.get_node("Player/Camera").zoom = Vector2(0.75, 0.75)
	screen.add_child(example)
	root.add_child(screen)
	await example.ready
	await example.level.built
	var bot = PlatformerAgent.new()
	bot.actions = {left = "ui_left", right = "ui_right", jump = "ui_accept"}
	example.player.add_child(bot)
	var geometry = LevelGeometry.from_scene(example.level)
	bot.navigation = PlatformerNavigation.create(geometry, example.level.generator.movement)
	bot.target_position = example.level.exit_position()
	for frame in FRAMES:
		await RenderingServer.frame_post_draw
		if frame % 3 == 0:
			var picture = screen.get_texture().get_image()
			picture.convert(Image.FORMAT_RGBA8)
			picture.save_png(folder.path_join("%04d.png" % frame))
	screen.free()
	quit()
