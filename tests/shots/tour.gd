extends SceneTree
## The base of the screenshot scripts. The expert bot plays while it takes pictures or films. To
## save time, the run is moved from area to area and given a suitable level.

const Staging = preload("staging.gd")
const Wait = preload("../runner/wait.gd")
const SEED = 4
const SCALE = 2
## A moment that has not come in this many frames is an error.
const PATIENCE = 9000
## The clip has one frame of this many.
const FILM_STEP = 3

var skill = load("res://datos/bots/expert.tres").duplicate()
var autoplay
var game
var run:
	get:
		return autoplay.run

var _folder = ""
var _filmed = 0


func _initialize():
	_folder = OS.get_cmdline_user_args()[0].trim_prefix("--out=")
	TranslationServer.set_locale("en")
	autoplay = Autoplay.new(skill, SEED, ErrorCounter.new())
	skill = autoplay.skill
	game = autoplay.game
	root.add_child(autoplay)
	_begin.call_deferred()


## Subclasses override this to visit what they want to photograph.
func tour():
	pass


func go_to(chapter, stage):
	return Staging.enter(game, run, chapter, stage)


## Stops the bot from operating menus, so that they stay open.
func take_hands_away(are_away = true):
	autoplay.set_physics_process(not are_away)


func tap(action):
	BotMenuInput.new(root).tap(action)


func until(condition):
	if await Wait.frames_until(condition, process_frame, PATIENCE) < 0:
		push_error("a moment to photograph never came")
		quit(1)
		await process_frame


func shoot(title, frames_later):
	var image = await _capture(frames_later)
	image.resize(image.get_width() * SCALE, image.get_height() * SCALE, Image.INTERPOLATE_NEAREST)
	_save(image, title)


## Adds this many seconds to the clip.
func film(seconds):
	DirAccess.make_dir_recursive_absolute(_folder.path_join("clip"))
	for _frame in roundi(seconds * 60.0 / FILM_STEP):
		var image = await _capture(FILM_STEP - 1)
		image.convert(Image.FORMAT_RGB8)
		image.convert(Image.FORMAT_RGBA8)
		_filmed += 1
		_save(image, "clip/%04d" % _filmed)


func _begin():
	await _capture(0)
	await tour()
	await Sounds.stop_all(self)
	autoplay.free()
	quit()


# Drawing is most of a frame's time on a software renderer, so none is done while waiting.
func _capture(frames_later):
	for _frame in frames_later:
		await process_frame
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	RenderingServer.render_loop_enabled = false
	await process_frame
	return root.get_texture().get_image()


func _save(image, title):
	if image.save_png(_folder.path_join(title + ".png")) != OK:
		push_error("cannot write " + title)
