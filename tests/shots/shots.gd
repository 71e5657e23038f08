extends "tour.gd"
## Takes a screenshot of each screen, level style and boss, and records the frames of the README's
## clip.

const XP_A_CHAPTER = 3500
## Frames in which the screen transition ends, and in which a page of the story is written.
const TRANSITION = 30
const PAGE = 170
## Frames after a blow, when its flash is over and its arc is not.
const FLASH = 6
## Frames into a special attack, for the bosses that are hidden after the usual 30.
const SPECIALS = {"warden": 6, "brine": 96}
## The build that the heroes have in each crypt.
const BUILDS = ["blood", "pyre", "frost", "storm", "plague"]
const FILMED_CRYPTS = [1]
const FILMED_SET_PIECES = [0, 2]
## The chapter whose boss is filmed while it reads the bot.
const FILMED_READ = 1
const FILMED_BOSSES = [5]


func tour():
	await _menus()
	await _dungeon()
	await _co_op()
	# The heroes have only a part of a real run's items, and must not die.
	for sheet in run.brothers.sheets:
		sheet.set_bonus("tour", [{stat = "defensa", value = 300}])
	for chapter in game.rules.chapters.size():
		run.progression.ganar_xp(XP_A_CHAPTER * mini(chapter, 1))
		run.party.assign([chapter % 2])
		if game.rules.chapters[chapter].crypt:
			var items = _take_a_build(BUILDS[chapter])
			await _crypt(chapter)
			await _set_piece(chapter)
			for sheet in run.brothers.sheets:
				items.map(sheet.unequip)
		if chapter == FILMED_READ:
			await _read(go_to(chapter, Place.Stage.ARENA))
		await _boss(chapter)
	var hue = game.screen.boss
	await until(hue.is_exposed)
	hue.take_hit(Hit.raw(hue.target, hue.health))
	await shoot("hue_death", 56)
	await _story("ending")
	await shoot("results_victory", 45)
	game.campaign.show_upgrades()
	await shoot("upgrades", TRANSITION)
	await _defeat()


func _menus():
	take_hands_away()
	await shoot("title", TRANSITION)
	game.show_credits()
	for _member in 9:
		tap(&"ui_right")
	await shoot("credits", TRANSITION)
	game.show_options()
	game.screen.steppers.assist.grab_focus()
	await shoot("options", TRANSITION)
	game.screen.get_node("%Rebind").pressed.emit()
	await shoot("controls", 2)
	game.campaign.show_brothers()
	await shoot("brothers", TRANSITION)
	take_hands_away(false)
	await _story("opening")
	take_hands_away(false)


func _story(part):
	await until(func(): return game.screen is StoryScreen)
	take_hands_away()
	for page in StoryScreen.PAGES.data[part].size():
		await shoot("%s_%d" % [part, page + 1], PAGE)
		tap(&"ui_accept")


func _dungeon():
	await shoot("lesson", TRANSITION)
	await _shoot_a_blow("dungeon")
	await until(_is_a_chase_beginning)
	await film(1.5)
	await until(func(): return game.screen.menus.choice_menu.visible)
	take_hands_away()
	await shoot("choice", 5)
	await film(1.2)
	take_hands_away(false)
	var level = run.progression.nivel()
	await until(func(): return run.progression.nivel() > level)
	take_hands_away()
	await shoot("level_up", 14)
	tap(&"skills")
	await shoot("skills", 2)
	game.settings.choose("language", "es")
	var graph: SkillTreeView = game.screen.menus.skills.graph
	for _step: int in 2:
		BotMenuInput.new(graph.get_viewport()).reach_for_skill(graph, "muro")
	game.screen.menus.skills.open()
	await shoot("skills_spanish", 2)
	game.settings.choose("language", "en")
	take_hands_away(false)


func _co_op():
	run.party.assign([0, 1])
	var area = go_to(0, Place.Stage.CRYPT)
	await until(func(): return area.menus.shop_menu.visible)
	take_hands_away()
	await shoot("shrine", TRANSITION)
	take_hands_away(false)
	var are_apart = func(): return area.heroes[0].position.distance_to(area.heroes[1].position) > 30
	await until(func(): return _is_quiet() and _has_a_blow_landed() and are_apart.call())
	await shoot("co_op", FLASH)
	take_hands_away()
	game.settings.choose("language", "ca")
	tap(&"pause")
	await shoot("pause_catalan", 2)
	game.settings.choose("language", "en")
	take_hands_away(false)


func _crypt(chapter):
	if chapter > 0:
		var dungeon = go_to(chapter, Place.Stage.DUNGEON)
		await _shoot_a_blow("dungeon_%d" % (chapter + 1))
		dungeon.heroes[0].motor.put_at(dungeon.rewards.chests[0].feet)
		await until(func(): return dungeon.field.is_locked_in and dungeon.field.foes)
		await shoot("ambush_%d" % (chapter + 1), 30)
	var area = go_to(chapter, Place.Stage.CRYPT)
	var is_native = func(foe): return foe.spec == run.chapter().special_enemy and foe.is_awake
	await until(func(): return area.field.view.position.x > 600 and area.field.foes.any(is_native))
	await _shoot_a_blow(run.chapter().look)
	if chapter in FILMED_CRYPTS:
		await until(
			func(): return _has_a_blow_landed() and area.field.foes.filter(_is_seen).size() > 1
		)
		await film(1.6)
	if chapter == 2:
		area = go_to(chapter, Place.Stage.CRYPT)
		await until(func(): return area.field.foes.any(_is_wounded))
		area.hud.get_node("%BrainOverlay").toggle()
		await shoot("brain_overlay", 14)
		await _fire_trap(go_to(chapter, Place.Stage.CRYPT))
	if chapter == 1:
		await _ferry(go_to(chapter, Place.Stage.CRYPT))


func _set_piece(chapter):
	go_to(chapter, Place.Stage.SET_PIECE)
	var title = run.area_id()
	await shoot(title + "_card", 60)
	var start = run.seconds()
	await until(func(): return run.seconds() > start + 8.0 and not paused)
	await shoot(title, 0)
	if chapter in FILMED_SET_PIECES:
		await film(1.3)


## Gives the heroes the weapons and the first artefacts of a build, and returns the artefacts.
func _take_a_build(id):
	var build = BotBuild.new(id)
	var suits = func(item): return build.worth(run.gear, item) > BotBuild.SUITS
	var artefacts = run.gear.all_artefacts().filter(run.gear.can_take).filter(suits).slice(-5)
	(artefacts + run.gear.all_variants().filter(run.gear.can_take).filter(suits)).map(run.gear.take)
	skill.favourite_weapon = build.weapon
	return artefacts


## The bot keeps to its sword until it is read, and is then free to break the read.
func _read(area):
	var reads = area.get_node("Reads")
	var is_read = func():
		return is_instance_valid(reads.current) and reads.current is WeaponRead and _is_central()
	# The lesson would stop the picture for two seconds.
	run.taught_reads.append("weapon")
	skill.only_weapon = EnemyBrain.Weapon.SWORD
	await until(is_read)
	skill.only_weapon = Hit.NO_WEAPON
	await film(0.7)
	await shoot("read", 0)
	await film(1.8)


func _fire_trap(area):
	var traps = area.find_children("*", "LevelTrap", true, false)
	var states = {fire_column = LevelTrap.State.DEADLY, warning = LevelTrap.State.WARNING}
	for title in states:
		var is_ready = func(trap):
			return trap.state == states[title] and _is_near(trap.get_node("Vents"), 110)
		await until(func(): return traps.any(is_ready))
		await shoot("trap_" + title, 2)


func _ferry(area):
	var ferries = area.find_children("*", "LevelMovingPlatform", true, false)
	await until(func(): return ferries.any(func(ferry): return _is_near(ferry, 50)))
	await shoot("moving_platform", 2)


## Waits for a blow after which nothing hides the fighters.
func _shoot_a_blow(title):
	while true:
		await until(func(): return _is_quiet() and _has_a_blow_landed())
		for _frame in FLASH:
			await process_frame
		if _is_clear():
			break
	await shoot(title, 0)


func _boss(chapter):
	var boss = go_to(chapter, Place.Stage.ARENA).boss
	var title = boss.spec.rule_file
	await until(func(): return game.screen.hud.get_node("%BossEpithet").modulate.a == 1.0)
	await shoot(title + "_card", 4)
	await until(func(): return not game.screen.hud.get_node("%BossCard").visible)
	await until(func(): return boss.state == Fighter.State.STRIKE and _is_well_placed(boss))
	await shoot(title + "_1", 14)
	boss.take_hit(Hit.raw(boss.target, maxf(boss.health - boss.max_health * 0.49, 1.0)))
	await until(func(): return boss.state == Fighter.State.STRIKE and boss.brain.rule == "special")
	await shoot(title + "_2", SPECIALS.get(title, 30))
	if chapter in FILMED_BOSSES:
		await until(func(): return boss.state == Fighter.State.WINDUP)
		await film(1.8)


func _defeat():
	var lost = game.saves.new_run(SEED, [1] as Array[int])
	game.campaign.enter_area(lost)
	var hero = go_to(2, Place.Stage.ARENA).field.heroes[0]
	hero.health = 1
	await until(func(): return not hero.is_alive())
	await shoot("defeat", 70)
	await until(func(): return game.screen is ResultsScreen)
	await shoot("results_defeat", 45)


func _is_seen(foe):
	return foe.field.view.grow(-30).has_point(foe.center())


func _is_wounded(foe):
	return foe.health < foe.max_health


func _is_near(node, distance):
	var hero = game.screen.heroes[0]
	return not paused and node.global_position.distance_to(hero.position) < distance


## Away from the walls, and from the hero's own blows.
func _is_well_placed(boss):
	var is_central = game.screen.field.view.grow(-60).has_point(boss.center())
	return is_central and not _is_near(boss, 60)


func _is_clear():
	var field = game.screen.field
	var hero = field.heroes[0]
	var banner = game.screen.hud.get_node("%BannerPlate")
	var is_blast = func(it): return it is AnimatedSprite2D and it.animation == &"explosion"
	var is_on_him = func(foe): return foe.position.distance_to(hero.position) < 18
	return (
		hero.invulnerable_seconds() <= 0.0
		and not (banner.visible and banner.modulate.a < 1.0)
		and not field.effects.get_children().any(is_blast)
		and not field.foes.any(is_on_him)
	)


func _is_quiet():
	return not game.screen.hud.get_node("%Card").visible


func _is_central():
	var field = game.screen.field
	return field.view.grow_individual(-70, -50, -70, 0).has_point(field.heroes[0].center())


func _has_a_blow_landed():
	return game.screen.field.is_frozen() and _is_central() and not paused


## An enemy has just jumped, on its way to the hero.
func _is_a_chase_beginning():
	var is_chasing = func(foe):
		var is_jumping = foe.velocity.y < -100.0 and foe.state == Fighter.State.FREE
		return is_jumping and foe.spec.hover == 0.0 and not _is_near(foe, 60)
	return not paused and _is_quiet() and game.screen.field.foes.any(is_chasing)
