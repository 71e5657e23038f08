extends TestCase
## DungeonGenerator, DungeonLayout and DungeonJob, as scripts use them.

var generator = DungeonGenerator.new()


func before_each():
	generator.room_count = 10
	generator.keys = ["red"]
	generator.upgrades = {"boots": {"jump_speed": 600}}


func test_a_bare_generator_gives_a_text_level_that_can_be_finished():
	var bare = DungeonGenerator.new()
	var made = record(bare.generated)
	var layout = bare.generate(7)
	check_eq([made, bare.error, layout.items, layout.rooms.size()], [[[layout]], "", [], 20])
	check_eq([layout.seed, layout.version], [7, DungeonGenerator.VERSION])
	var level = LevelLayout.from_text(layout.to_text([]))
	check_eq([level.start, level.exit, level.width], [layout.start, layout.exit, layout.width])
	check(LevelGenerator.new().check(layout.to_text([])).completable)
	check_eq([layout.room_at(layout.start), layout.room_at(Vector2i(-1, 0))], [0, -1])


func test_each_item_can_be_reached_with_those_before_it_and_the_next_cannot():
	var layout = generator.generate(3)
	var goals = layout.items.map(func(it): return it.cell) + [layout.exit]
	var feet = func(cell): return (Vector2(cell) + Vector2(0.5, 1)) * 32
	var held = []
	for index in goals.size():
		var geometry = LevelGeometry.from_layout(layout.to_level(held), 32)
		var navigation = PlatformerNavigation.create(geometry, generator.movement_with(held))
		var verdict = func(cell): return navigation.check(feet.call(layout.start), feet.call(cell))
		check_eq(verdict.call(goals[index]).verdict, "yes")
		if index < layout.items.size():
			check_eq(verdict.call(goals[index + 1]).verdict, "no")
			held.append(layout.items[index].id)
	check_eq(layout.rooms[layout.room_at(layout.exit)].needs, held)


func test_a_door_is_solid_until_its_key_is_held():
	var layout = generator.generate(1)
	var door = layout.doors.filter(func(it): return it.kind == "locked")[0]
	var symbol = func(held): return layout.to_level(held).symbol_at(door.rect.position)
	check_eq(door.key, "red")
	check_eq([[], ["boots", 7], ["red"], [&"red"]].map(symbol), ["#", "#", ".", "."])
	check_eq(layout.to_text(PackedStringArray(["red"])), layout.to_level(["red"]).to_text())


func test_upgrades_change_a_copy_of_the_profile():
	var other = MovementProfile.new()
	other.run_speed = 250
	generator.other_movements = [other]
	generator.upgrades = {
		claws = {wall_jump_speed = Vector2i(300, 400), drops_through_platforms = true},
		spring = {jump_height = 150, air_jumps = 1.0},
	}
	var all = generator.movement_with(["spring", "claws", "red"], 1)
	check_eq([all.wall_jump_speed, all.drops_through_platforms], [Vector2(300, 400), true])
	check_eq([all.air_jumps, all.run_speed, other.air_jumps], [1, 250.0, 0])
	check_near(all.jump_height, 150.0, 0.01)
	check_eq(generator.movement_with([]).wall_jump_speed, Vector2.ZERO)
	expect_error("character must be from 0 to 1, not 2")
	check_eq(generator.movement_with([], 2), null)


func test_wrong_settings_are_named_and_announced():
	for case in [
		["keys", [3], "an id in keys must be a String, not int"],
		["upgrades", {boots = 3}, 'upgrades["boots"] must be a Dictionary'],
		["upgrades", {boots = {jump_sped = 600}}, 'did you mean "jump_speed"'],
		["upgrades", {boots = {jump_speed = "high"}}, "jump_speed must be a number"],
		["upgrades", {boots = {air_jumps = 9}}, 'upgrades["boots"]: air_jumps must be from 0 to 8'],
		["upgrades", {fire = {}}, 'no gate can be built for "fire"'],
		["roles", {shop = "one"}, 'roles["shop"] must be a number'],
		["styles", {cavren = 1}, 'did you mean "cavern"'],
		["room_sizes", {2: 1}, "a size in room_sizes must be a Vector2i"],
		["templates", [null], "templates[0] must be a DungeonTemplate"],
		["other_movements", [Resource.new()], "other_movements[0] must be a MovementProfile"],
		["screen_size", Vector2i(30, 0), "screen_size must be at least"],
	]:
		var wrong = DungeonGenerator.new()
		var failures = record(wrong.failed)
		wrong.set(case[0], case[1])
		check_eq(wrong.generate(1), null)
		check_contains(wrong.error, case[2])
		check_eq(failures, [[wrong.error]])


func test_a_job_gives_the_same_dungeon_or_the_same_error():
	var job = generator.generate_async(4)
	var expected = generator.generate(4)
	generator.room_count = 3
	var layout = await job.finished
	check_eq([layout.text, layout.doors, job.is_done], [expected.text, expected.doors, true])
	job = generator.generate_async(4)
	check_eq(await job.finished, null)
	check_contains(job.error, "room_count must be at least 6")
	generator.room_count = 500
	job = generator.generate_async(4)
	job.cancel()
	check_eq([await job.finished, job.error], [null, "the job was cancelled"])


func test_a_generator_and_a_layout_can_be_saved_as_resources():
	generator.roles = {treasure = 1}
	generator.room_sizes = {Vector2i(1, 1): 1}
	generator.other_movements.append(MovementProfile.new())
	var layout = generator.generate(2)
	var copies = []
	for resource in [generator, layout]:
		var path = scratch_path("%d.tres" % copies.size())
		check_eq(ResourceSaver.save(resource, path), OK)
		copies.append(ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE))
	var contents = func(it): return [it.to_text([]), it.rooms, it.doors, it.items, it.enemies]
	check_eq(contents.call(copies[0].generate(2)), contents.call(layout))
	check_eq(contents.call(copies[1]), contents.call(layout))
