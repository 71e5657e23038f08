extends TestCase
## Real bodies follow the generator's routes with the engine's own physics. `cargo xtask levels
## sweep` plays many more.

const SampleProfiles = preload("sample_profiles.gd")
const NoisyFollower = preload("noisy_follower.gd")
const BatchPlayer = preload("batch_player.gd")
const HandBuiltLevel = preload("hand_built_level.gd")


func test_every_character_follows_the_route_in_every_theme():
	var characters = SampleProfiles.all()
	for title in characters:
		var layouts = BatchPlayer.varied_levels(characters[title], range(6), 130)
		check_eq(await _outcomes(layouts, characters[title]), _times("exit", 6), title)


func test_a_slow_starter_is_not_given_a_run_up_of_under_a_pixel():
	var slippery = SampleProfiles.all().slippery
	check_eq(await _outcomes(BatchPlayer.varied_levels(slippery, [50774], 200), slippery), ["exit"])


func test_the_hero_follows_the_route_through_a_designers_pieces():
	var generator = LevelGenerator.new()
	generator.movement = SampleProfiles.all().hero
	generator.theme = "res://tests/levels/fixtures/theme_1.json"
	var layouts = range(6).map(generator.generate)
	var families = layouts.reduce(func(all, it): return all + it.beats.map(_family), [])
	check("tombs" in families and "vault" in families, str(families))
	check_eq(await _outcomes(layouts, generator.movement), _times("exit", 6))


func test_a_weaker_character_fails_on_the_same_routes():
	var weak = MovementProfile.new()
	weak.jump_speed = 200
	var outcomes = await _outcomes(
		BatchPlayer.varied_levels(MovementProfile.new(), range(6), 100), weak
	)
	check("exit" not in outcomes, str(outcomes))


func test_machines_catch_whoever_does_not_wait_for_them():
	var hero = SampleProfiles.all().hero
	for theme in ["cistern", "forge"]:
		var layouts = _themed(theme, hero)
		for layout in layouts:
			layout.route.assign(layout.route.filter(func(move): return move.kind != "wait"))
		var outcomes = await _outcomes(layouts, hero)
		check(
			outcomes.any(func(it): return it in ["fell", "spikes", "trap"]), theme + str(outcomes)
		)


func test_platforms_that_a_user_builds_from_the_layout_carry_the_hero_too():
	var hero = SampleProfiles.all().hero
	var layouts = _themed("cistern", hero)
	check(layouts.any(func(layout): return layout.movers))
	var judge = func(follower): return follower.outcome
	var follower = BatchPlayer.RouteFollower
	var outcomes = await BatchPlayer.play(self, layouts, hero, judge, follower, HandBuiltLevel)
	check_eq(outcomes, _times("exit", layouts.size()))


func test_a_crumbling_floor_drops_whoever_lingers():
	var hero = SampleProfiles.all().hero
	var layouts = _themed("ossuary", hero)
	for layout in layouts:
		for crumble in layout.crumbles:
			crumble.delay = 1
	check("fell" in await _outcomes(layouts, hero))


func test_a_route_can_double_back_through_a_hand_made_level():
	var rows = ["##########", "#........#", "#........#", "#........#", "#E.......#"]
	rows += ["######...#", "#.....===#", "#S.......#", "##########"]
	var layout = LevelLayout.from_text("\n".join(rows))
	var feet = Vector2(48, 256)
	check_eq(layout.route_from(feet, null, false), [])
	layout.route = layout.route_from(feet, null)
	check_eq(await _outcomes([layout], MovementProfile.new()), ["exit"])


func test_a_noisy_bot_falls_more_on_hard_levels():
	var generator = LevelGenerator.new()
	var falls = []
	for difficulty in [0.0, 1.0]:
		generator.difficulty = difficulty
		var layouts = range(10).map(generator.generate)
		var judge = func(bot): return bot.falls
		var counts = await BatchPlayer.play(self, layouts, generator.movement, judge, NoisyFollower)
		falls.append(counts.reduce(func(sum, count): return sum + count))
	check(falls[1] > 2 * falls[0], str(falls))


func _family(beat):
	return beat.family


func _themed(theme, movement):
	var generator = LevelGenerator.new()
	generator.movement = movement
	generator.theme = "res://datos/themes/%s.json" % theme
	return range(10).map(generator.generate)


func _outcomes(layouts, movement):
	return await BatchPlayer.play(self, layouts, movement, func(follower): return follower.outcome)


func _times(value, count):
	return range(count).map(func(_index): return value)
