extends SceneTree
## Times every frame of bot play in a window, in real time: each place, and the busiest fights.
## It fails if a scene is under 30 frames a second. `-- --seconds=N` sets each one's length.

const Staging = preload("../shots/staging.gd")
const SEED = 4
const LEAST_FPS = 30.0
const XP = 12_000
## A scene's title, chapter and stage. Both brothers play, and a boss is in its second phase.
const SCENES = [
	["dungeon", 0, Place.Stage.DUNGEON],
	["ossuary", 0, Place.Stage.CRYPT],
	["cistern", 1, Place.Stage.CRYPT],
	["forge", 2, Place.Stage.CRYPT],
	["belfry", 3, Place.Stage.CRYPT],
	["rootvault", 4, Place.Stage.CRYPT],
	["largest dungeon", 4, Place.Stage.DUNGEON],
	["the Bloom", 4, Place.Stage.ARENA],
	["Hue", 5, Place.Stage.ARENA],
]
const HEADINGS = "| Scene | CRT | fps | 99% | Worst | CPU | Build | First frame | Next worst |"
const ROW = "| %s | %s | %.0f | %.1f | %.1f | %s | %.1f | %.1f | %.1f |"
## Linux counts a process's time in hundredths of a second.
const MSEC_A_JIFFY = 10.0

var _seconds = 6.0
var _autoplay
var _transition
var _built_at = 0
var _slowest = INF


func _initialize():
	for argument in OS.get_cmdline_user_args():
		_seconds = argument.trim_prefix("--seconds=").to_float()
	if DisplayServer.get_name() == "headless" or _seconds <= 0.0:
		printerr("This needs a window, and takes only --seconds=N.")
		quit(2)
		return
	DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_DISABLED)
	_autoplay = Autoplay.new(load("res://datos/bots/expert.tres"), SEED, ErrorCounter.new())
	root.add_child(_autoplay)
	var screens = _autoplay.game.get_node("Screens")
	screens.child_entered_tree.connect(func(screen): screen.ready.connect(_on_built))
	_tour.call_deferred()


# The bots survey the level after this, which a player does not wait for.
func _on_built():
	_built_at = Time.get_ticks_usec()


func _tour():
	_transition = _autoplay.game.get_node("ScreenTransition")
	while not _autoplay.game.screen is StoryScreen:
		await process_frame
	# The opening is cut short, so that the first area that is timed is the first that is drawn.
	_autoplay.set_physics_process(false)
	var run = _autoplay.game.saves.new_run(SEED, Array([0, 1], TYPE_INT, "", null))
	run.progression.ganar_xp(XP)
	print("%s, %s" % [RenderingServer.get_video_adapter_name(), DisplayServer.window_get_size()])
	print("Milliseconds. CPU is a frame's, on all threads. The last three are behind the curtain.")
	print(HEADINGS + "\n" + "|---".repeat(HEADINGS.count("|") - 1) + "|")
	for has_crt in [false, true]:
		_transition.has_crt = has_crt
		for scene in SCENES:
			await _time(run, scene)
	print("The slowest scene ran at %.0f frames a second." % _slowest)
	await Sounds.stop_all(self)
	_autoplay.free()
	quit(0 if _slowest >= LEAST_FPS else 1)


func _time(run, scene):
	var start = Time.get_ticks_usec()
	var area = Staging.enter(_autoplay.game, run, scene[1], scene[2])
	var build = (_built_at - start) / 1000.0
	var first = await _frame(area)
	var hidden = [0.0]
	while _transition.progress < 1.0:
		hidden.append(await _frame(area))
	if area is Arena:
		area.boss.take_hit(Hit.raw(area.heroes[0], area.boss.max_health * 0.55))
	var frames = []
	var total = 0.0
	var cpu = _cpu_msec()
	while total < _seconds * 1000.0:
		frames.append(await _frame(area))
		total += frames[-1]
	cpu = "%.1f" % ((_cpu_msec() - cpu) / frames.size()) if cpu > 0.0 else "?"
	frames.sort()
	var fps = frames.size() * 1000.0 / total
	var crt = "on" if _transition.has_crt else "off"
	var rare = frames[int(frames.size() * 0.99)]
	print(ROW % [scene[0], crt, fps, rare, frames[-1], cpu, build, first, hidden.max()])
	_slowest = minf(_slowest, fps)


## Keeps the fight going, and returns how long the next frame takes.
func _frame(area):
	var start = Time.get_ticks_usec()
	if is_instance_valid(area):
		paused = false
		area.menus.is_locked = true
		for hero in area.heroes:
			hero.health = hero.max_health
		if area is Arena and area.boss.is_in_second_phase:
			area.boss.health = area.boss.max_health / 2
	await process_frame
	return (Time.get_ticks_usec() - start) / 1000.0


## 0 where there is no /proc.
func _cpu_msec():
	var file = FileAccess.open("/proc/self/stat", FileAccess.READ)
	if file == null:
		return 0.0
	var fields = file.get_line().get_slice(") ", 1).split(" ")
	return (fields[11].to_float() + fields[12].to_float()) * MSEC_A_JIFFY
