extends "crypt_case.gd"
## Tests that neither the HUD nor the edge of the screen hides the play.

const SCREEN = Rect2(0, 0, 480, 270)
const LESSON = (
	"The effigy holds a staff, and the bow beats that. " + "Hold {bow} until it glints, then let go"
)


func before_each():
	Effects.are_visible = true


func after_each():
	super()
	Effects.are_visible = false


func test_no_kind_of_notice_covers_a_platform():
	await enter("", {3: "#.........==========", 5: "#.........=========="})
	area.hud.get_node("%Card").hide()
	var platforms = [Rect2(160, 48, 160, 6), Rect2(160, 80, 160, 6), Rect2(0, FLOOR_Y, 480, 6)]
	var notices = {
		"%Lesson": area.hud.teach.bind(LESSON),
		"%ReadLesson": area.hud.teach_read.bind(DodgeRead.LESSON),
		"%Card": area.hud.show_title.bind("The Ossuary", "A hint"),
		"%BannerPlate": area.hud.announce.bind("The bars rise"),
	}
	for plate_name in notices:
		notices[plate_name].call()
		await ticks(4)
		var plate = area.hud.get_node(plate_name)
		check(plate.visible and SCREEN.encloses(plate.get_global_rect()), plate_name)
		check(not platforms.any(_in_level(plate).intersects), plate_name)
		plate.hide()


func test_a_notice_keeps_off_a_moving_platform():
	await enter()
	area.hud.get_node("%Card").hide()
	var platform = LevelMovingPlatform.new()
	platform.size = Vector2(48, 8)
	platform.position = Vector2(220, 42)
	field.machines.add_child(platform)
	area.hud.teach(LESSON)
	await ticks(4)
	var plate = _in_level(area.hud.get_node("%Lesson"))
	check(not plate.intersects(Rect2(platform.position, platform.size)))


func test_a_lesson_makes_way_for_a_notice_that_has_its_own_place():
	await enter()
	area.hud.teach(LESSON)
	await ticks(4)
	var plate = area.hud.get_node("%Lesson")
	var other = Notice.new()
	area.hud.add_child(other)
	other.position = plate.global_position
	other.size = Vector2(100, 30)
	await ticks(2)
	check(not plate.get_global_rect().intersects(other.get_global_rect()))


func test_a_lesson_moves_off_a_fighter_and_its_text_never_fades():
	await enter()
	area.hud.teach(LESSON)
	await ticks(4)
	var plate = area.hud.get_node("%Lesson")
	var enemy = dummy(0)
	enemy.position = _in_level(plate).get_center() + Vector2(0, 14)
	for _tick in 70:
		await ticks(1)
		check_eq([plate.modulate.a, plate.get_parent().modulate.a], [1.0, 1.0])
	check(not _in_level(plate).intersects(enemy.hitbox()))
	var rested = plate.position
	enemy.position.y = FLOOR_Y
	await ticks(70)
	check_eq(plate.position, rested, "it does not move without a reason")


func test_all_of_a_hero_is_seen_in_every_opening_of_a_ceiling():
	run.has_lessons = false
	var openings = 0
	for chapter in [0, 3]:
		run.place = Place.new()
		run.place.chapter = chapter
		await open(Place.Stage.DUNGEON)
		hero.set_physics_process(false)
		for door in area.plan.doors.filter(func(it): return it.rect.size.x > it.rect.size.y):
			openings += 1
			var gap = Ground.in_pixels(door.rect)
			for y in range(gap.end.y + 32, gap.position.y, -8):
				hero.position = Vector2(gap.get_center().x, y)
				await ticks(2)
				check(
					field.view.encloses(hero.hitbox().grow_side(SIDE_TOP, 10)), str(hero.position)
				)
	check(openings > 0)


func test_any_number_of_artefacts_stays_below_the_floor_and_the_boss_bar():
	run = new_run([0, 1])
	await open(Place.Stage.ARENA)
	var row = area.hud.get_node("%Artefacts")
	for id in run.gear.all_artefacts():
		run.gear.take(id)
		await ticks(1)
		check(Rect2(0, 254, 480, 16).encloses(row.get_global_rect()), id)
	check_eq(row.get_child_count(), run.gear.all_artefacts().size())
	check(not row.get_global_rect().intersects(area.hud.get_node("%Boss").get_global_rect()))


func test_the_boss_bar_marks_where_the_second_phase_begins():
	run.brothers.shared.set_base("second_phase_share", 0.75)
	await open(Place.Stage.ARENA)
	check_eq(area.hud.get_node("%BossHealth").notch, 0.75)


func test_each_slot_shows_the_weapon_in_use():
	await enter()
	for id in run.gear.all_variants():
		run.gear.take(id)
		var info = run.gear.info(id)
		var slot = area.hud.hero_statuses[0].weapons[WeaponSpec.NAMES.find(info.slot)]
		check_eq(slot.icon.texture, Icons.named(info.icon))


func test_a_hero_s_statuses_are_shown_if_they_have_an_icon():
	run = new_run([0, 1])
	await enter()
	var sheet = field.heroes[1].sheet
	var bars = area.hud.hero_statuses.map(func(it): return it.statuses)
	var shown = 0
	for id in sheet.status_ids():
		sheet.apply(id)
		bars[1].hide()
		bars[1].show()
		var info = sheet.status_info(id)
		var is_due = id in sheet.statuses() and info.icon != "" and "hidden" not in info.tags
		check_eq(bars.map(func(it): return it.get_status_rect(id).has_area()), [false, is_due], id)
		shown += int(is_due)
		sheet.dispel(id)
	check(shown > 0)


func _in_level(plate):
	return Rect2(plate.global_position + field.view.position, plate.size)
