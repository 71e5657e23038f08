extends SceneTree
## Measures the time of one tick of game logic, and the memory used over ten runs. `cargo xtask
## balance --cost` runs it.

const Sweep = preload("sweep.gd")
const RUNS = 10
const MOST_MILLISECONDS = 2.0
## Memory is flat if the last run leaves at most this many megabytes more than the second.
const MOST_GROWTH = 1.0

var _ticks = PackedFloat32Array()
var _started = 0
var _is_timing = false


## Runs before or after every other node in a physics tick.
class Probe:
	extends Node
	signal reached

	func _init(priority):
		process_physics_priority = priority

	func _physics_process(_delta):
		reached.emit()


func _initialize():
	FastForward.apply()
	await process_frame
	for probe in [[-1000, _start_tick], [1000, _end_tick]]:
		var node = Probe.new(probe[0])
		node.reached.connect(probe[1])
		root.add_child(node)
	var first = Sweep.new().seeds()[0]
	var memory = []
	print("run  outcome  seals  engine MB  resident MB  objects")
	for run in RUNS:
		# The first run is timed and sees every area, so that all is loaded that ever will be.
		_is_timing = run == 0
		var result = await _play("expert" if run == 0 else "novice", first + run)
		if run == 0:
			_report_ticks()
		memory.append(OS.get_static_memory_usage() / 1e6)
		var objects = Performance.get_monitor(Performance.OBJECT_COUNT)
		var row = [
			run + 1, result.outcome, result.seals, memory[-1], _resident_megabytes(), objects
		]
		print("%3d  %-8s %5d %10.1f %12.1f %8d" % row)
	var growth = memory[-1] - memory[1]
	var verdict = "met" if growth <= MOST_GROWTH else "MISSED"
	print(
		(
			"Growth from run 2 to run %d: %.2f MB (%s: at most %s)"
			% [RUNS, growth, verdict, MOST_GROWTH]
		)
	)
	quit()


func _play(bot, run_seed):
	var autoplay = Autoplay.new(
		load("res://datos/bots/%s.tres" % bot), run_seed, ErrorCounter.new()
	)
	root.add_child(autoplay)
	var result = await autoplay.finished
	autoplay.queue_free()
	await autoplay.tree_exited
	await process_frame
	return result


func _start_tick():
	_started = Time.get_ticks_usec()


func _end_tick():
	if _is_timing:
		_ticks.append((Time.get_ticks_usec() - _started) / 1000.0)


func _report_ticks():
	_ticks.sort()
	var slow = _ticks[int(_ticks.size() * 0.99)]
	var row = [_ticks.size(), _ticks[_ticks.size() / 2], slow]
	row.append_array(["met" if slow < MOST_MILLISECONDS else "MISSED", MOST_MILLISECONDS])
	print(
		"%d ticks, the bot included: median %.2f ms, 99th percentile %.2f ms (%s: under %s)" % row
	)
	_ticks = PackedFloat32Array()


# The engine's own count leaves out what the extension allocates.
func _resident_megabytes():
	var file = FileAccess.open("/proc/self/statm", FileAccess.READ)
	return NAN if file == null else file.get_line().get_slice(" ", 1).to_int() * 4096 / 1e6
