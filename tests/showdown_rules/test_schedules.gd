extends TestCase


func test_the_dictionaries_have_their_keys():
	check_eq(ShowdownBelts.new().next_change(1, 0, 0.0).keys(), ["time", "speed"])
	check_eq(ShowdownArm.new().next_change(1, -1.0), {time = 0.0, speed = 1.6})
	var shift = ShowdownShifts.new().shift(1, 0)
	check_eq(shift.keys(), ["index", "from", "to", "arrows", "start", "seconds"])
	check(shift.arrows is PackedInt32Array)
	var drops: Array[Dictionary] = ShowdownRockfall.new().drops(1, 5.0)
	check_eq(drops[0].keys(), ["index", "warned", "lands", "crumbles", "column", "width", "height"])


func test_nothing_happens_before_the_start():
	check_eq(ShowdownBelts.new().speed(1, 0, -3.0), 0.0)
	check_eq(ShowdownArm.new().angle(1, -3.0), 0.0)
	check_eq(ShowdownShifts.new().index_at(1, -3.0), -1)
	check_eq(ShowdownRockfall.new().drops(1, -3.0), [])


func test_a_tuned_schedule_survives_its_file():
	var belts = ShowdownBelts.new()
	belts.last_speed = 300.0
	var path = scratch_path("belts.tres")
	check_eq(ResourceSaver.save(belts, path), OK)
	var loaded = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	check_eq(loaded.travel(1, 0, 50.0), belts.travel(1, 0, 50.0))
	check(loaded.travel(1, 0, 50.0) != ShowdownBelts.new().travel(1, 0, 50.0))


func test_wrong_times_are_refused():
	var belts = ShowdownBelts.new()
	var arm = ShowdownArm.new()
	var shifts = ShowdownShifts.new()
	var rockfall = ShowdownRockfall.new()
	for time in [NAN, INF, 1e15]:
		for method in [belts.speed, belts.travel, belts.next_change]:
			expect_error("ShowdownBelts.%s: time must be from -3600" % method.get_method())
			check(not method.call(1, 0, time))
		for method in [arm.angle, arm.speed, arm.next_change]:
			expect_error("ShowdownArm.%s: time" % method.get_method())
			check(not method.call(1, time))
		expect_error("ShowdownRockfall.drops: until")
		check_eq(rockfall.drops(1, time), [])
		expect_error("ShowdownShifts.index_at: time")
		check_eq(shifts.index_at(1, time), -1)


func test_wrong_numbers_are_refused():
	for number in [-1, 1 << 60]:
		expect_error("belt must be")
		check_eq(ShowdownBelts.new().speed(1, number, 5.0), 0.0)
		expect_error("index must be")
		check_eq(ShowdownShifts.new().shift(1, number), {})
		expect_error("gear must be from 1 to 5")
		check_eq(ShowdownShifts.incline(number), 0.0)
