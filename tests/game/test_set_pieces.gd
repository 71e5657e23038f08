extends "crypt_case.gd"
## Checks the levels and the dangers of the five set pieces.

enum { OSSUARY, CISTERN, FORGE, BELFRY, ROOTVAULT }

const Trial = preload("set_piece_trial.gd")
const CHAPTERS = [OSSUARY, CISTERN, FORGE, BELFRY, ROOTVAULT]


# A route through a level is made of routes from one section into the next. Each level here has one
# section before and after every other, so that all such pairs are tried.
func test_both_brothers_can_go_from_any_section_to_any_other():
	for chapter in CHAPTERS:
		var spec = run.rules.chapters[chapter].set_piece
		var forms = _forms_of(spec)
		for first in forms.size():
			var chosen: Array[PackedStringArray] = [forms[first]]
			for other in forms.slice(first + 1):
				chosen.append_array([other, forms[first]])
			var layout = SetPiecePlan.new(spec, chosen).layout
			var ground = Ground.new(layout)
			for brother in run.rules.brothers:
				var route = _navigation(spec, layout, brother).find_route(
					ground.feet_in(layout.start), ground.feet_in(layout.exit)
				)
				check(not route.is_empty(), "%s, form %d" % [spec.title, first])


func test_no_floor_is_a_dead_end_and_every_enemy_has_one():
	for chapter in CHAPTERS:
		var spec = run.rules.chapters[chapter].set_piece
		var plan = SetPiecePlan.new(spec, _forms_of(spec))
		var ground = Ground.new(plan.layout)
		var navigation = _navigation(spec, plan.layout, run.rules.brothers[0])
		var exit = ground.feet_in(plan.layout.exit)
		var cells = Rect2i(0, 1, plan.layout.exit.x, plan.layout.height)
		var is_dead_end = func(feet): return not navigation.can_reach(feet, exit)
		check_eq(ground.footings_in(cells).filter(is_dead_end), [], spec.title)
		var posts = plan.marks[SetPiecePlan.ENEMY] + plan.marks[SetPiecePlan.LEAPER]
		var is_in_the_air = func(cell): return not ground.is_footing(ground.feet_in(cell))
		check_eq(posts.filter(is_in_the_air), [], spec.title)


func test_a_seed_gives_its_own_level():
	for chapter in CHAPTERS:
		var levels = {}
		for run_seed in [1, 2, 3, 4, 5, 1]:
			var other = Run.new(MetaProgresion.new(), run_seed)
			other.place.chapter = chapter
			var plan = SetPiecePlan.choose(other.chapter().set_piece, other.random_for("set_piece"))
			levels[plan.layout.to_text()] = true
		check_eq(levels.size(), 5)


func test_a_pursuit_wounds_a_still_hero_once_and_never_kills():
	for chapter in [OSSUARY, CISTERN]:
		for is_weak in [false, true]:
			await _begin(chapter)
			hero.health = 1 if is_weak else hero.max_health
			var wounds = record(hero.damaged)
			await _ticks_alone(1200)
			check_eq(wounds.size(), 0 if is_weak else 1)
			check(hero.is_alive() and field.ground.is_footing(hero.position))
			check(not area.danger.is_close_to(hero), "he is safe")


func test_the_pace_speeds_the_danger_up():
	var distances = []
	for extra in [0.0, 0.3]:
		await _begin(OSSUARY)
		add_to_stat(run, "set_piece_pace", extra)
		await open(Place.Stage.SET_PIECE)
		await _ticks_alone(170)
		var before = area.danger.front
		await _ticks_alone(30)
		distances.append(area.danger.front - before)
	check_near(distances[1] / distances[0], 1.3, 0.01)


func test_an_enemy_leaps_from_the_water_onto_its_walkway():
	await _begin(CISTERN)
	var post = field.ground.feet_in(area.plan.marks[SetPiecePlan.LEAPER][0])
	hero.protect(INF)
	hero.motor.put_at(post + Vector2(Ground.TILE, 0))
	var is_leaping = func(foe): return foe.position.y > post.y and foe.motor.is_rushing()
	await until(func(): return field.foes.any(is_leaping), 120)
	var leaper = field.foes.filter(is_leaping)[0]
	await until(leaper.is_on_floor, 120)
	check_near(leaper.position.y, post.y, 1.0)


func test_a_hammer_wounds_a_hero_and_crushes_an_enemy():
	await _begin(FORGE)
	var anvil = field.ground.feet_in(area.plan.marks[SetPiecePlan.DANGER][0])
	hero.motor.put_at(anvil)
	var enemy = pin(EnemySpawner.spawn(field, of_level(1), anvil))
	await until(func(): return lost(enemy) > 0, 300)
	await ticks(2)
	check_near(lost(enemy), enemy.max_health * area.spec.numbers.crush_share, 1.0)
	check(lost(hero) > 0 and hero.is_alive())


func test_a_bell_wounds_a_hero_who_stands_under_it():
	await _begin(BELFRY)
	var feet = field.ground.feet_in(area.plan.marks[SetPiecePlan.DANGER][0] + Vector2i(0, 3))
	while not field.ground.is_footing(feet):
		feet.y += Ground.TILE
	hero.motor.put_at(feet)
	await _ticks_alone(130)
	check(lost(hero) > 0 and hero.is_alive())


func test_a_gate_is_shut_until_its_heart_dies_and_stays_open():
	await _begin(ROOTVAULT)
	var heart = area.danger.obstacle()
	var gate = field.ground.feet_in(area.plan.marks[SetPiecePlan.GATE][2])
	hero.protect(INF)
	hero.motor.put_at(gate - Vector2(24, 0))
	await hold(key(KEY_D), 90)
	check(hero.position.x < gate.x)
	check(field.view.has_point(heart.center()))
	var place = heart.position
	heart.take_hit(Hit.raw(hero, heart.health))
	await hold(key(KEY_D), 60)
	check(hero.position.x > gate.x)
	await open(Place.Stage.SET_PIECE)
	check(area.danger.obstacle().position.x > place.x)
	check(not field.ground.is_solid(gate + Vector2.UP))


func test_every_heart_is_in_view_from_its_gate():
	var spec = run.rules.chapters[ROOTVAULT].set_piece
	var marks = SetPiecePlan.new(spec, _forms_of(spec)).marks
	check_eq(marks[SetPiecePlan.DANGER].size(), spec.sections.size())
	for index in spec.sections.size():
		var tiles = marks[SetPiecePlan.GATE][index * 3].x - marks[SetPiecePlan.DANGER][index].x
		check(tiles > 0 and tiles < 10, str(index))


func test_it_starts_again_at_its_entrance_without_the_dead():
	await _begin(FORGE)
	var start = hero.position
	var count = field.foes.size()
	field.foes[0].take_hit(Hit.raw(hero, 99_999))
	await hold(key(KEY_D), 40)
	var saved = run.to_dict()
	run = new_run()
	run.from_dict(saved)
	await open(run.place.stage)
	check(area is SetPiece)
	check_near(hero.position.distance_to(start), 0.0, 0.1)
	check_eq(field.foes.size(), count - 1)


func test_a_brother_who_stays_behind_is_brought_up_the_tower():
	await _begin(BELFRY, [0, 1])
	hero.motor.put_at(field.ground.feet_in(area.layout.exit) - Vector2(64, 0))
	await ticks(3)
	check(area.heroes.all(func(it): return field.view.encloses(it.hitbox())))


func test_jumps_bounces_and_air_dodges_never_leave_the_level():
	for chapter in CHAPTERS:
		await _begin(chapter, [1])
		make_heroes_hardy()
		var level = Ground.in_pixels(Rect2i(0, 0, area.layout.width, area.layout.height + 3))
		var gates = area.plan.marks[SetPiecePlan.GATE]
		press(key(KEY_D))
		for turn in 14:
			await hold(key(KEY_SPACE), 16)
			await hold(key(KEY_SPACE), 12)
			press(key(KEY_S))
			await tap(key(KEY_J if turn % 2 else KEY_Q), 12)
			release(key(KEY_S))
			check(level.encloses(hero.hitbox()) and not field.ground.is_solid(hero.center()))
			check(hero.hitbox().position.y >= field.view.position.y)
		check(hero.position.x > 200.0, "he moved")
		check(gates.is_empty() or hero.position.x < gates[0].x * Ground.TILE)


func test_a_pair_of_bots_gets_through_each_in_view():
	for chapter in CHAPTERS:
		var trial = Trial.new(chapter, "expert", 7, [0, 1])
		add_child(trial)
		await until(func(): return trial.result.outcome, Trial.LONGEST_TICKS)
		var result = trial.result
		check_eq([result.outcome, result.hidden, result.backwards], ["through", 0, 0], str(chapter))
		check_eq(trial.run.place.stage, Place.Stage.ARENA)
		trial.free()


func _begin(chapter, party = [0]):
	run = new_run(party)
	run.place.chapter = chapter
	await open(Place.Stage.SET_PIECE)


func _ticks_alone(count):
	for _tick in count:
		field.remove_foes_left_of(INF)
		await ticks(1)


## Every section, and every mirror of one.
func _forms_of(spec):
	var forms: Array[PackedStringArray] = []
	for section in spec.sections:
		forms.append(SetPiecePlan.rows_of(section))
		if spec.has_mirrors:
			forms.append(SetPiecePlan.mirrored(forms[-1]))
	return forms


func _navigation(spec, layout, brother):
	var geometry = LevelGeometry.from_layout(layout, Ground.TILE)
	return PlatformerNavigation.create(geometry, brother.movement, spec.is_tower)
