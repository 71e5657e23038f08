extends SceneTree
## Saves a picture of each screen, place and boss while the expert bot plays. `cargo xtask shots`
## runs it. To save time the run is moved from place to place, and given the level to match.

const SEED = 4
const SCALE = 2
const XP_A_CHAPTER = 3500
## A moment that has not come in this many frames is an error.
const PATIENCE = 9000

var _folder = ""
var _autoplay
var _game


func _initialize():
	_folder = OS.get_cmdline_user_args()[0].trim_prefix("--out=")
	_autoplay = Autoplay.new(load("res://datos/bots/expert.tres"), SEED, ErrorCounter.new())
	_game = _autoplay.game
	root.add_child(_autoplay)
	_tour.call_deferred()


func _tour():
	await _menus()
	await _dungeon()
	for chapter in _game.rules.chapters.size():
		_autoplay.run.progression.ganar_xp(XP_A_CHAPTER * mini(chapter, 1))
		if _game.rules.chapters[chapter].crypt:
			await _crypt(chapter)
		await _boss(chapter)
	_game.screen.boss.take_hit(Hit.raw(_game.screen.field.heroes[0], 1e6))
	await _still("ending", func(): return _game.screen is StoryScreen, 120)
	await _still("results", func(): return _game.screen is ResultsScreen, 45)
	_autoplay.set_physics_process(false)
	_game.show_upgrades()
	await _shoot("upgrades", 30)
	await Sounds.settle(self)
	_autoplay.free()
	quit()


func _menus():
	await _still("title", func(): return true, 30)
	await _still("brothers", func(): return _game.screen is BrotherSelect, 30)
	await _still("opening", func(): return _game.screen is StoryScreen, 130)


func _dungeon():
	await _until(func(): return _game.screen is Dungeon)
	await _shoot("lesson", 24)
	await _until(func(): return _game.screen.field.foes.any(_is_wounded))
	await _shoot("dungeon", 3)
	await _until(func(): return _autoplay.run.gear.artefacts)
	await _shoot("artefact", 10)
	await _still("skills", func(): return _game.screen.menus.skills.visible, 2)
	_autoplay.run.party.assign([0, 1])
	var area = _go_to(0, Place.Stage.CRYPT)
	await _still("shrine", func(): return area.menus.counter.visible, 30)
	await _until(func(): return area.field.foes.any(_is_wounded))
	await _shoot("co_op", 3)
	_autoplay.set_physics_process(false)
	BotHands.new(root).tap(&"pause")
	await _shoot("pause", 2)
	_autoplay.set_physics_process(true)


func _crypt(chapter):
	_autoplay.run.party.assign([chapter % 2])
	var area = _go_to(chapter, Place.Stage.CRYPT)
	var native = area.run.chapter().native
	var is_attacking = func(foe): return foe.spec == native and foe.state == Fighter.State.WINDUP
	await _until(
		func(): return area.field.view.position.x > 600 and area.field.foes.any(is_attacking)
	)
	await _shoot(area.run.chapter().look, 12)
	if chapter == 2:
		await _until(func(): return area.field.foes.any(_has_read_a_habit))
		area.hud.get_node("%BrainOverlay").toggle()
		await _shoot("brain_overlay", 14)


func _boss(chapter):
	var boss = _go_to(chapter, Place.Stage.ARENA).boss
	var title = boss.spec.rule_file
	await _until(func(): return boss.state == Fighter.State.STRIKE)
	await _shoot(title + "_1", 14)
	await _until(
		func(): return boss.state == Fighter.State.STRIKE and boss.weapon == 2 - chapter % 2
	)
	await _shoot(title + "_2", 30)
	boss.take_hit(Hit.raw(boss.target, boss.max_health / 2.0))
	await _until(func(): return boss.state == Fighter.State.STRIKE and boss.brain.rule == "special")
	await _shoot(title + "_3", 52)


func _go_to(chapter, stage):
	var run = _autoplay.run
	run.place = Place.new()
	run.place.chapter = chapter
	run.place.stage = stage
	run.seals = chapter
	run.wounds.fill(0)
	_game.enter_area(run)
	return _game.screen


func _is_wounded(foe):
	return foe.health < foe.max_health


func _has_read_a_habit(foe):
	return foe.get_node("Badge/Eye").visible


## A picture of a menu, for which the bot takes its hands away.
func _still(title, condition, frames_later):
	await _until(condition)
	_autoplay.set_physics_process(false)
	await _shoot(title, frames_later)
	_autoplay.set_physics_process(true)


# Drawing is most of a frame's time on a software renderer, so none is done while waiting.
func _until(condition):
	RenderingServer.render_loop_enabled = false
	var deadline = Engine.get_process_frames() + PATIENCE
	while not condition.call():
		if Engine.get_process_frames() > deadline:
			push_error("a moment to photograph never came")
			quit(1)
		await process_frame


func _shoot(title, frames_later):
	for _frame in frames_later:
		await process_frame
	RenderingServer.render_loop_enabled = true
	await process_frame
	await RenderingServer.frame_post_draw
	var image = root.get_texture().get_image()
	image.resize(image.get_width() * SCALE, image.get_height() * SCALE, Image.INTERPOLATE_NEAREST)
	if image.save_png(_folder.path_join(title + ".png")) != OK:
		push_error("cannot write " + title)
	RenderingServer.render_loop_enabled = false
