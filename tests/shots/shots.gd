extends SceneTree
## Saves a picture of each screen while the expert bot plays. `cargo xtask shots` runs it.

const SEED = 5
const SCALE = 2

var _folder = ""
var _autoplay


func _initialize():
	_folder = OS.get_cmdline_user_args()[0].trim_prefix("--out=")
	_autoplay = Autoplay.new(load("res://datos/bots/expert.tres"), SEED, ErrorCounter.new())
	root.add_child(_autoplay)
	_tour.call_deferred()


func _tour():
	var game = _autoplay.game
	_autoplay.set_physics_process(false)
	await _shoot("title", 30)
	_autoplay.set_physics_process(true)
	await _until(func(): return game.screen is Crypt)
	var crypt = game.screen
	var field = crypt.field
	await _shoot("entrance", 24)
	for level in [1, 2, 3]:
		await _until(func(): return field.foes.any(_is_reeling.bind(level)))
		await _shoot("fight_level_%d" % level, 3)
	await _until(func(): return field.foes.any(_has_read_a_habit))
	await _shoot("habit_read", 14)
	crypt.hud.get_node("%BrainOverlay").toggle()
	await _shoot("brain_overlay", 2)
	crypt.hud.get_node("%BrainOverlay").toggle()
	await _until(func(): return crypt.menus.skills.visible)
	await _shoot("skills")
	await _until(func(): return crypt.warden and crypt.warden.state == Fighter.State.STRIKE)
	await _shoot("warden", 8)
	await _until(func(): return crypt.warden.velocity.y > 100.0)
	await _shoot("warden_leap")
	await _until(func(): return crypt.is_decided)
	await _shoot("seal", 8)
	await _until(func(): return game.screen is ResultsScreen)
	await _shoot("results", 45)
	game.show_upgrades()
	await _shoot("upgrades", 30)
	await Sounds.settle(self)
	_autoplay.free()
	quit()


func _is_reeling(foe, level):
	return foe is Enemy and foe.spec.level == level and foe.health < foe.max_health


func _has_read_a_habit(foe):
	return foe is Enemy and foe.get_node("Badge/Eye").visible


# Drawing is most of a frame's time on a software renderer, so none is done while waiting.
func _until(condition):
	RenderingServer.render_loop_enabled = false
	while not condition.call():
		await process_frame
	RenderingServer.render_loop_enabled = true


func _shoot(title, frames_later = 0):
	for _frame in frames_later:
		await process_frame
	await RenderingServer.frame_post_draw
	var image = root.get_texture().get_image()
	image.resize(image.get_width() * SCALE, image.get_height() * SCALE, Image.INTERPOLATE_NEAREST)
	if image.save_png(_folder.path_join(title + ".png")) != OK:
		push_error("cannot write " + title)
