extends TestCase

const SHIFT := {to = 5, arrows = [0, 3], start = 1, seconds = 10.0}

var gearbox = ShowdownGearbox.new()
var heard = []


func before_each():
	for title in ["asked", "advanced", "ground", "shifted", "dropped", "exploded"]:
		gearbox.connect(title, func(...arguments): heard.append([title] + arguments))


func test_a_shift_with_a_mistake():
	gearbox.ask(SHIFT)
	check_eq([gearbox.target, gearbox.is_shifting, Array(gearbox.arrows)], [5, true, [0, 3]])
	gearbox.press(ShowdownShifts.Arrow.LEFT, 1.0)
	gearbox.press(ShowdownShifts.Arrow.UP, 1.0)
	check_eq([gearbox.progress, gearbox.deadline, gearbox.time_left(2.0)], [1, 8.0, 6.0])
	gearbox.press(ShowdownShifts.Arrow.DOWN, 2.0)
	check_eq(heard, [["asked", 5], ["advanced", 1], ["ground"], ["advanced", 2], ["shifted", 5]])
	check_eq([gearbox.gear, gearbox.target, gearbox.is_shifting], [5, 0, false])


func test_a_resumed_gearbox_drops_and_explodes():
	gearbox.resume(2, 1)
	check_eq([gearbox.gear, gearbox.place], [2, 1])
	for index in 3:
		gearbox.ask(ShowdownShifts.new().shift(4, index))
		gearbox.advance(gearbox.deadline)
	check_eq(heard.filter(func(it): return it[0] != "asked"), [["dropped", 2], ["exploded"]])
	check(gearbox.has_exploded)


func test_wrong_arguments_change_nothing():
	for wrong in [
		["to must be from 1 to 5", {to = 6}],
		["the number of arrows must be", {arrows = []}],
		["an arrow must be", {arrows = [4]}],
		["arrows must be an array", {arrows = 1}],
		["start must be from", {start = NAN}],
		["seconds must be", {seconds = 0}],
	]:
		expect_error("ShowdownGearbox.ask: " + wrong[0])
		gearbox.ask(SHIFT.merged(wrong[1], true))
	expect_error('the shift has no "to"')
	gearbox.ask({})
	gearbox.ask(SHIFT)
	for wrong in [
		["press", "arrow", 4, 2.0],
		["press", "time", 0, NAN],
		["advance", "time", INF],
		["time_left", "time", NAN],
		["resume", "gear", 0, 0],
		["resume", "place", 1, 3],
		["ask", "start", SHIFT],
	]:
		expect_error("ShowdownGearbox.%s: %s must be" % wrong.slice(0, 2))
		gearbox.callv(wrong[0], wrong.slice(2))
	check_eq([heard, gearbox.gear, gearbox.deadline], [[["asked", 5]], 3, 11.0])
