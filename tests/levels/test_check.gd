extends TestCase
## LevelGenerator.check decides whether a level that is given as text can be finished.

const OutsideLevels = preload("outside_levels.gd")
const BatchPlayer = preload("batch_player.gd")


func test_the_answer_has_its_three_keys():
	var generator = LevelGenerator.new()
	check_eq(
		generator.check("S..E\n####"), {completable = true, furthest = Vector2i(3, 0), error = ""}
	)
	var stuck = generator.check("S............E\n##..........##")
	check_eq(stuck, {completable = false, furthest = Vector2i(1, 0), error = ""})
	check_eq(generator.check("S.?E").completable, false)
	check_contains(generator.check("S.?E").error, "line 1")
	generator.movement.gravity = NAN
	check_contains(generator.check("S..E\n####").error, "gravity")


func test_the_engine_agrees_on_both_sides_of_the_longest_jump():
	var generator = LevelGenerator.new()
	var text = "S...%sE\n####%s#" % [".".repeat(8), ".".repeat(8)]
	# The body must cover 236 px in the 50 ticks of a jump, which takes 283 px/s.
	for speed in [278, 290]:
		generator.movement.run_speed = speed
		var layouts = range(10).map(
			func(pixels): return _with_a_jump_at(text, 137.9 - pixels / 2.0, speed)
		)
		var judge = func(follower): return follower.outcome
		var outcomes = await BatchPlayer.play(self, layouts, generator.movement, judge)
		check_eq(
			[generator.check(text).completable, "exit" in outcomes], [speed > 283, speed > 283]
		)


func test_the_engine_counts_a_landing_that_slides_off_an_edge_as_on_the_floor():
	var level = BatchPlayer.PhysicsLevel.new(LevelLayout.from_text("S..E\n#..#"), 32, 0)
	var body = BatchPlayer.RouteFollower.new(level, MovementProfile.new(), [])
	add_child(level)
	level.add_child(body)
	body.set_physics_process(false)
	await ticks(2)
	body.position = Vector2(41, 31.5)
	body.velocity = Vector2(300, 400)
	body.move_and_slide()
	check(body.is_on_floor() and body.position.x > 45, str(body.position))


func test_the_outside_levels_pass_until_a_chasm_or_a_wall_is_put_in():
	var folder = outside_data("levels")
	if folder.is_empty():
		return
	var generator = OutsideLevels.generator()
	var texts = OutsideLevels.texts(folder)
	check_eq(texts.size(), 15)
	for file in texts:
		check(generator.check(texts[file]).completable, file)
		for column in [40, 70, 100]:
			var chasm = generator.check(_edited(texts[file], column, ".".repeat(24), 0))
			check_eq(
				[chasm.completable, chasm.error, chasm.furthest.x < column], [false, "", true], file
			)
			var wall = generator.check(_edited(texts[file], column, "#", 6))
			check_eq(
				[wall.completable, wall.error, wall.furthest.x < column], [false, "", true], file
			)


## Replaces columns with `fill`, after adding rows of air so that a wall can be too high to jump.
func _edited(text, column, fill, extra_rows):
	var rows = Array(text.strip_edges().split("\n"))
	for _row in extra_rows:
		rows.push_front(".".repeat(rows[-1].length()))
	var edit = func(row): return row.left(column) + fill + row.substr(column + fill.length())
	return "\n".join(rows.map(edit))


## The walk is nudged so that, of ten such levels, one takes off from the very edge.
func _with_a_jump_at(text, x, speed):
	var layout = LevelLayout.from_text(text)
	var run = {ticks = 1, direction = 1, jump = false, dash = false}
	var stride = speed / 60.0
	var nudge = run.merged({direction = fposmod(x - 16, stride) / stride}, true)
	layout.route.append({kind = "brake", inputs = [nudge]})
	layout.route.append({kind = "walk", to = Vector2(x, 0), inputs = [run]})
	layout.route.append({kind = "jump", inputs = [run.merged({jump = true, ticks = 90}, true)]})
	return layout
