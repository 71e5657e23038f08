extends TestCase

const TICK := 1.0 / 60.0

var fuse = ShowdownFuse.new()


func test_it_lights_goes_out_and_explodes_once():
	var lit = record(fuse.lit)
	var doused = record(fuse.doused)
	var exploded = record(fuse.exploded)
	for tick in [[0.0, false, 2.0], [1.0, true, 2.0], [1.0, false, 2.0, 2.0]]:
		fuse.step.callv([TICK] + tick)
		check(fuse.is_lit)
		fuse.step(TICK, 1.0, false, fuse.stride)
	var reasons = [
		ShowdownFuse.Reason.STICK, ShowdownFuse.Reason.BRAKE, ShowdownFuse.Reason.STALLED
	]
	check_eq(lit, reasons.map(func(it): return [it]))
	check_eq(doused.size(), 3)
	for tick in 200:
		check_eq(fuse.has_exploded, tick >= 180)
		fuse.step(TICK, 0.0, false, 0.0)
	check_eq([exploded.size(), fuse.time_left, fuse.is_lit], [1, 0.0, false])


func test_resume_tells_of_a_change():
	var lit = record(fuse.lit)
	var doused = record(fuse.doused)
	fuse.resume(2.0)
	fuse.resume(1.0)
	check_eq([lit.size(), fuse.time_left], [1, 1.0])
	fuse.resume(fuse.seconds)
	check_eq([doused.size(), fuse.is_lit], [1, false])


func test_a_handler_may_reset_it_and_drop_it():
	fuse.exploded.connect(_reset_and_drop)
	fuse.step(5.0, 0.0, false, 0.0)
	check_eq(fuse, null)


func test_wrong_arguments_change_nothing():
	for wrong in [
		["delta", -1.0, 0.0, false, 0.0],
		["delta", INF, 0.0, false, 0.0],
		["stick", TICK, NAN, false, 0.0],
		["moved", TICK, 0.0, false, NAN],
		["carried", TICK, 0.0, false, 0.0, INF],
	]:
		expect_error("ShowdownFuse.step: %s must be" % wrong[0])
		fuse.step.callv(wrong.slice(1))
	for time_left in [NAN, -1.0, 3.5]:
		expect_error("ShowdownFuse.resume: time_left must be from 0 to 3")
		fuse.resume(time_left)
	check_eq([fuse.time_left, fuse.is_lit], [3.0, false])


func _reset_and_drop():
	fuse.reset()
	check_eq(fuse.time_left, 3.0)
	fuse = null
