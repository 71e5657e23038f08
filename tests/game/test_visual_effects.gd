extends "crypt_case.gd"
## Tests the visual effects of combat. They are turned on here, although there is no window.


func before_each():
	Effects.are_visible = true


func after_each():
	super()
	Effects.are_visible = false
	AccessibilityOptions.shake = 1.0
	AccessibilityOptions.allows_flashes = true
	AccessibilityOptions.damage_taken_share = 1.0


func test_a_falling_rock_is_not_seen_inside_a_ceiling():
	await enter("", {8: "#".repeat(20), 9: "#".repeat(20)})
	var hazard = field.spawn_hazard(&"rock", blow(1), Rect2(200, FLOOR_Y - 20, 18, 20), 0.5, 0.1)
	var seen = {}
	while hazard.age < 0.45:
		await ticks(1)
		seen[[field.ground.is_solid(hazard._falling.position), hazard._falling.visible]] = true
	check([true, false] in seen and [false, true] in seen and [true, true] not in seen)


func test_a_fight_is_the_same_whether_it_is_seen_or_not():
	var endings = []
	# Both areas must open at the same point of a frame.
	await ticks(1)
	for is_seen in [true, false]:
		Effects.are_visible = is_seen
		run = new_run()
		await enter()
		for level in [1, 2, 3]:
			area.add_level_enemy(level, of_level(level), Vector2i(3 + level, 13))
		await hold(key(KEY_J), 500)
		endings.append([run.ticks, run.kills, run.souls, hero.health, field.random.state])
	check(run.kills > 0)
	check_eq(endings[0], endings[1])


func test_the_shake_is_scaled_by_the_option():
	await enter()
	for share in [0.0, 0.5, 1.0]:
		AccessibilityOptions.shake = share
		field.hit_stop(0, 8.0)
		check_near(await _most(func(): return area.camera.offset.length()), 8.0 * share, 1.0)


func test_a_hit_turns_a_figure_white_only_with_flashes():
	await enter()
	var enemy = dummy(60)
	for allows_flashes in [true, false]:
		AccessibilityOptions.allows_flashes = allows_flashes
		enemy.take_hit(Hit.raw(hero, 1))
		check_eq(await _most(func(): return enemy.sprite.self_modulate.g) > 1.0, allows_flashes)
		check_eq(enemy.sprite.self_modulate, Color.WHITE)


func test_without_flashes_the_screen_and_the_badges_never_light_up():
	await enter()
	var enemy = dummy(60)
	var icon = enemy.get_node("Badge/Icon")
	await ticks(30)
	for allows_flashes in [false, true]:
		AccessibilityOptions.allows_flashes = allows_flashes
		field.screen_flashed.emit()
		enemy.weapon = (enemy.weapon + 1) % 3
		check_eq(area.hud.screen_tint.flash.visible, allows_flashes)
		check_eq(await _most(func(): return icon.self_modulate.g) > 1.0, allows_flashes)


func test_without_flashes_grace_is_steady_and_still_shown():
	await enter()
	for allows_flashes in [true, false]:
		AccessibilityOptions.allows_flashes = allows_flashes
		hero.protect(1.0)
		await ticks(2)
		var opacities = {}
		for _tick in 30:
			opacities[hero.sprite.modulate.a] = true
			await ticks(1)
		check_eq(opacities.size(), 2 if allows_flashes else 1)
		check(opacities.keys().min() < 1.0)


func test_the_assist_lessens_wounds_and_the_number_shown():
	await enter()
	AccessibilityOptions.damage_taken_share = 0.5
	hero.take_hit(blow(30))
	check_eq([lost(hero), words()], [15, ["-15"]])


func test_numbers_do_not_cover_each_other():
	await enter()
	var enemy = dummy(60)
	for damage in [1, 22, 333, 4]:
		enemy.take_hit(Hit.raw(hero, damage))
	var shown = field.effects.get_children().filter(func(it): return it is FloatingWord)
	check_eq(shown.size(), 4)
	for word in shown:
		check_eq(shown.filter(func(it): return it.room.intersects(word.room)), [word])


func test_every_floating_word_is_pale_on_a_dark_backing_and_below_the_hud():
	await enter()
	for color in [Effects.WEAK, Effects.PAIN, Read.COLOR, Color.NAVY_BLUE]:
		field.effects.say("Wrong weapon", field.view.position, color)
		var word = field.effects.get_child(-1)
		var backing = word.get_theme_stylebox("normal").bg_color
		var behind = Color.WHITE.blend(backing).srgb_to_linear().get_luminance()
		var ink = word.self_modulate.srgb_to_linear().get_luminance()
		check((ink + 0.05) / (behind + 0.05) >= 4.5, "the contrast of %s over white" % color)
		check(word.room.position.y - FloatingWord.RISE >= field.view.position.y + 24)


func test_a_word_that_is_said_again_shows_once_but_every_number_shows():
	await enter()
	for offset in [0, 10, 200]:
		for text in ["Blocked", "12"]:
			field.effects.say(text, field.view.get_center() + Vector2(offset, 0), Color.WHITE)
	var shown = field.effects.get_children().filter(
		func(it): return it is FloatingWord and it.visible
	)
	var texts = shown.map(func(it): return it.text)
	check_eq([texts.count("Blocked"), texts.count("12")], [2, 3])


func test_nothing_is_left_behind_by_a_fight():
	await enter()
	await ticks(30)
	var before = area.find_children("*", "", true, false).size()
	area.add_level_enemy(0, of_level(1), Vector2i(4, 13))
	await swing_a_combo()
	await loose_a_full_draw()
	await hold(key(KEY_L), 120)
	await tap(key(KEY_Q), 240)
	check_eq([run.kills, area.find_children("*", "", true, false).size()], [1, before])


func test_a_shadow_stays_on_the_floor_under_a_jump():
	await enter()
	press(key(KEY_SPACE))
	await ticks(15)
	check(hero.position.y < FLOOR_Y - 20.0 and hero.get_node("Shadow").visible)
	check_near(hero.get_node("Shadow").global_position.y, FLOOR_Y, 0.5)


func test_a_landing_is_played_if_the_frames_have_one():
	await enter()
	for has_landing in [false, true]:
		hero.sprite.sprite_frames = _frames_with("sword_land", has_landing, false)
		await tap(key(KEY_SPACE), 2)
		await until(hero.is_on_floor)
		check_eq(hero.sprite.animation, &"sword_land" if has_landing else &"sword_idle")
		await ticks(30)
		check_eq(hero.sprite.animation, &"sword_idle")


func test_a_finished_animation_goes_on_to_its_hold():
	await enter()
	# A change of weapon would replace the frames.
	await tap(key(KEY_K), 60)
	for has_hold in [false, true]:
		hero.sprite.sprite_frames = _frames_with("bow_windup_hold", has_hold, true)
		press(key(KEY_K))
		await ticks(50)
		check_eq(hero.sprite.animation, &"bow_windup_hold" if has_hold else &"bow_windup")
		let_go()
		await ticks(60)
		check_eq(hero.sprite.animation, &"bow_idle")


func test_souls_are_the_runs_at_once_and_the_counters_when_they_arrive():
	await enter()
	area.add_pickup(Pickup.SOUL, 37, hero.center())
	await until(func(): return run.souls == 37)
	await ticks(10)
	check_eq(hud_text("Count"), "0")
	await ticks(120)
	check_eq(hud_text("Count"), "37")


func test_the_counter_ends_on_the_true_total_when_souls_in_flight_are_spent():
	await enter()
	run.gain_souls(10)
	area.add_pickup(Pickup.SOUL, 50, hero.center()).collect_soul()
	run.souls -= 55
	check_eq(hud_text("Count"), "5")
	area.add_pickup(Pickup.SOUL, 8, hero.center())
	await ticks(150)
	check_eq(hud_text("Count"), "13")


func test_lost_health_lags_and_then_drains():
	await enter()
	var bar = area.hud.hero_statuses[0].health
	hero.take_hit(blow(30))
	await ticks(15)
	check_eq([bar.value, bar.lag], [hero.max_health - 30.0, 1.0])
	await ticks(60)
	check_near(bar.lag, bar.ratio, 0.001)


func test_the_xp_bar_runs_through_each_level():
	await enter()
	var bar = area.hud.get_node("%Xp")
	var values = []
	bar.value_changed.connect(values.append)
	run.progression.ganar_xp(run.progression.curva.total_hasta(3) + 4)
	await ticks(2)
	check_eq(words(), ["Level up!"])
	await ticks(180)
	check_eq(values.count(1.0), 2)
	check_near(bar.value * run.progression.xp_para_siguiente(), 4.0, 0.01)


func test_a_cooldown_is_a_sweep_and_a_number():
	await enter()
	unlock(run, ["torbellino"])
	hero.sheet.set_cooldown("torbellino", 4.0)
	hero.abilities.changed.emit()
	var slot = area.hud.hero_statuses[0].ability
	await ticks(90)
	check_near(slot.sweep.ratio, 2.5 / hero.abilities.chosen_info().cooldown, 0.01)
	check_eq(slot.wait.text, "3")
	await ticks(160)
	check_eq([slot.sweep.ratio, slot.wait.visible], [0.0, false])


func test_each_brother_has_his_own_weapons_and_mark_in_co_op():
	await enter()
	check(not hero.get_node("Mark").visible and not area.hud.hero_statuses[1].visible)
	run = new_run([0, 1])
	await enter()
	await tap(key(KEY_KP_2), 5)
	for player in 2:
		var hero_statuses = area.hud.hero_statuses[player]
		var mark = field.heroes[player].get_node("Mark")
		check_eq(
			hero_statuses.weapons.map(func(it): return it.is_held),
			[player == 0, player == 1, false]
		)
		check(hero_statuses.visible and mark.visible)
		check_eq(
			[mark.texture, hero_statuses.emblem.texture],
			[HeroEffects.MARKS[player], HeroEffects.MARKS[player]]
		)


func test_long_button_names_do_not_cover_each_other():
	await enter()
	var keys = area.hud.hero_statuses[0].weapons.map(func(slot): return slot.key)
	for title in ["Num 1", "J"]:
		for prompt in keys:
			prompt.show_template(title)
		await ticks(2)
		check(not keys[0].get_global_rect().intersects(keys[1].get_global_rect()))
		check_eq(keys[0].position.y == keys[1].position.y, title == "J")


func test_only_the_part_of_the_hud_over_a_fighter_fades():
	await enter()
	var growth = area.hud.get_node("Growth")
	var enemy = dummy(0)
	enemy.position = field.view.position + growth.get_rect().get_center() + Vector2(0, 20)
	await ticks(20)
	check(growth.modulate.a < 0.5)
	check_eq(area.hud.hero_statuses[0].get_node("Bars").modulate.a, 1.0)
	enemy.position.y = FLOOR_Y
	await ticks(20)
	check_eq(growth.modulate.a, 1.0)


func test_the_vignette_passes_after_a_wound_and_stays_near_death():
	await enter()
	var screen_tint = area.hud.screen_tint
	hero.take_damage(1)
	await ticks(3)
	check(screen_tint.vignette.visible)
	await ticks(60)
	check(not screen_tint.vignette.visible)
	hero.take_damage(hero.health - 1)
	await ticks(90)
	check(screen_tint.vignette.visible and not screen_tint.death_fade.visible)
	hero.take_damage(1)
	check(screen_tint.death_fade.visible)


func test_a_burn_does_not_flash_the_vignette():
	await enter()
	hero.sheet.apply("burn", dummy(200).sheet)
	for _tick in 70:
		await ticks(1)
		check(not area.hud.screen_tint.vignette.visible)
	check(lost(hero) > 0)


func test_a_boss_is_named_and_then_speaks_and_its_end_clears_away():
	await open(Place.Stage.ARENA)
	hero.protect(INF)
	var card = area.hud.get_node("%BossCard")
	check(card.visible and not area.hud.dialogue.visible)
	check_eq(hud_text("BossEpithet"), area.boss.boss_spec.epithet)
	await ticks(200)
	check(area.hud.dialogue.visible and not card.visible)
	area.boss.take_hit(Hit.raw(hero, 1e6))
	await ticks(120)
	check(not is_instance_valid(area.boss) and not area.hud.get_node("%Boss").visible)


func test_a_change_of_language_rewrites_the_hud_and_long_words_wrap():
	await enter()
	area.hud.announce("Seals broken: %d of %d", [1, 5])
	var locale = TranslationServer.get_locale()
	var wordy = Translation.new()
	wordy.locale = "eo"
	wordy.add_message("Level %d", "Nivelo %d")
	wordy.add_message("Seals broken: %d of %d", "%d el %d" + " sigeloj".repeat(20))
	TranslationServer.add_translation(wordy)
	TranslationServer.set_locale("eo")
	await ticks(5)
	check_eq([hud_text("Level"), hud_text("Banner").left(6)], ["Nivelo 1", "1 el 5"])
	var banner = area.hud.get_node("%Banner")
	check(banner.get_line_count() > 1)
	check(Rect2(Vector2.ZERO, AreaCamera.SIZE).encloses(banner.get_global_rect()))
	TranslationServer.set_locale(locale)
	TranslationServer.remove_translation(wordy)


## The most that `measure` gives in the next half second.
func _most(measure):
	var most = 0.0
	for _tick in 30:
		await ticks(1)
		most = maxf(most, measure.call())
	return most


## The hero's frames, with or without this animation.
func _frames_with(animation, has_it, loops):
	var frames = hero.spec.frames.duplicate()
	if frames.has_animation(animation):
		frames.remove_animation(animation)
	if has_it:
		frames.add_animation(animation)
		frames.set_animation_loop(animation, loops)
		frames.add_frame(animation, frames.get_frame_texture(&"sword_idle", 0))
	return frames
