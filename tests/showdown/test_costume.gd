extends TestCase
## Tests how costumes are chosen, and how they are drawn.

const FIGURE := preload("res://game/showdown/costume/runner_figure.tscn")
## Full colour vision, then protanopia, deuteranopia and tritanopia by Machado, Oliveira and
## Fernandes (2009): the rows of a matrix on linear RGB.
const EYES := [
	[Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)],
	[Vector3(0.152, 1.053, -0.205), Vector3(0.115, 0.786, 0.099), Vector3(-0.004, -0.048, 1.052)],
	[Vector3(0.367, 0.861, -0.228), Vector3(0.280, 0.673, 0.047), Vector3(-0.012, 0.043, 0.969)],
	[Vector3(1.256, -0.077, -0.179), Vector3(-0.078, 0.931, 0.148), Vector3(0.005, 0.691, 0.304)],
]
## To XYZ, as shares of white's.
const XYZ := [
	Vector3(0.434, 0.376, 0.19), Vector3(0.213, 0.715, 0.072), Vector3(0.018, 0.109, 0.873)
]
const TRAITS := ["figure", "color", "pattern", "crest", "number"]


func after_each():
	Effects.are_visible = false
	AccessibilityOptions.allows_flashes = true


func test_a_seed_always_deals_the_same_and_no_two_seats_share_a_trait():
	var tables := {}
	for costume_seed in 100:
		var costumes := Costume.deal(costume_seed)
		var again := Costume.deal(costume_seed)
		for key in TRAITS:
			var seen := {}
			for seat in Seat.COUNT:
				check_eq(costumes[seat].get(key), again[seat].get(key), key)
				seen[costumes[seat].get(key)] = true
			check_eq(seen.size(), Seat.COUNT, "%s from seed %d" % [key, costume_seed])
		check(costumes.all(func(costume): return costume.number >= 1 and costume.number <= 99))
		tables[costumes.map(func(costume): return costume.number)] = true
	check_eq(tables.size(), 100)


func test_main_colours_stay_apart_for_the_colour_blind():
	var least := INF
	for costume_seed in 100:
		var costumes := Costume.deal(costume_seed)
		for eye in EYES:
			var seen := costumes.map(func(costume): return _lab(costume.color, eye))
			for seat in Seat.COUNT:
				for other in seat:
					least = minf(least, seen[seat].distance_to(seen[other]))
	check(least >= 30.0, "two are %.1f apart" % least)


func test_every_crest_has_a_picture_and_a_short_name_in_every_language():
	check_eq(Crest.EMBLEMS.get_width(), Costume.CRESTS.size() * int(Crest.EMBLEM_SIZE.x))
	for locale in ["es", "ca"]:
		for crest in Costume.CRESTS:
			var named := String(TranslationServer.get_translation_object(locale).get_message(crest))
			check(maxi(named.length(), crest.length()) <= 9, "%s in %s" % [crest, locale])


func test_every_figure_shows_every_pose_and_wears_the_bomb_until_it_is_out():
	var figure := _figure()
	for costume in Costume.deal(1):
		figure.costume = costume
		for pose in RunnerFigure.Pose.values():
			figure.show_pose(pose, -1.0)
			await ticks(20)
			var sprite: AnimatedSprite2D = figure.get_node("Body/Sprite")
			check_eq(String(sprite.animation), RunnerFigure.Pose.keys()[pose].to_lower())
			check_eq(sprite.sprite_frames, costume.frames())
			var bomb: Sprite2D = figure.get_node("Body/Bomb")
			check_eq(bomb.visible, pose != RunnerFigure.Pose.OUT)
			check(bomb.global_position.x > -8.0 and bomb.global_position.y < -8.0, "on his back")


func test_the_dial_counts_down_in_place_of_the_tag():
	var figure := _figure()
	var dial: Sprite2D = figure.get_node("Tag/Dial")
	for tournament_run in [
		[1.0, 0], [0.98, 0], [0.9, 3], [0.5, 2], [0.2, 1], [0.0, 1], [-4.0, 1], [7.0, 0]
	]:
		figure.show_fuse(tournament_run[0])
		await ticks(2)
		check_eq(3 - dial.frame / 4 if dial.visible else 0, tournament_run[1], str(tournament_run))
		check_eq(figure.get_node("Tag/Plate").visible, not dial.visible)
		check_eq(figure.get_node("Body/Bomb").frame > 0, tournament_run[0] < 1.0)


func test_nothing_blinks_without_flashes():
	var figure := _figure()
	figure.show_fuse(0.1)
	figure.show_invulnerable(true)
	for allows_flashes in [true, false]:
		AccessibilityOptions.allows_flashes = allows_flashes
		await ticks(2)
		figure.flash()
		var looks := {}
		var brightest := 0.0
		for tick in 30:
			await ticks(1)
			var tint: Color = figure.get_node("Body").modulate
			looks[[tint.a, figure.get_node("Body/Bomb").frame]] = true
			brightest = maxf(brightest, tint.g)
		check_eq([looks.size() > 1, brightest > 1.0], [allows_flashes, allows_flashes])


func test_a_figure_is_idle_with_no_window():
	var figure: RunnerFigure = FIGURE.instantiate()
	figure.costume = Costume.deal(1)[0]
	add_child(figure)
	figure.show_pose(RunnerFigure.Pose.RUN, 1.0)
	check(not figure.is_processing())
	check_eq(figure.get_node("Body/Sprite").sprite_frames, null)


func _figure() -> RunnerFigure:
	Effects.are_visible = true
	var figure: RunnerFigure = FIGURE.instantiate()
	figure.costume = Costume.deal(1)[0]
	add_child(figure)
	return figure


func _lab(color: Color, eye: Array) -> Vector3:
	var linear := color.srgb_to_linear()
	var seen := _times(eye, Vector3(linear.r, linear.g, linear.b)).clampf(0.0, 1.0)
	var root := _times(XYZ, seen)
	for axis in 3:
		root[axis] = pow(root[axis], 1.0 / 3.0)
	return Vector3(116.0 * root.y - 16.0, 500.0 * (root.x - root.y), 200.0 * (root.y - root.z))


func _times(rows: Array, vector: Vector3) -> Vector3:
	return Vector3(rows[0].dot(vector), rows[1].dot(vector), rows[2].dot(vector))
