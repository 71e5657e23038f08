class_name Arena
extends Area
## The area of a boss fight, which is one screen large. After the boss dies, the heroes break its
## seal, and choose one of two doors. The last boss has no seal, and its death wins the run.

## The boss starts at this share of the screen's width.
const BOSS_PLACE := 0.72
const EXIT_DELAY_SECONDS := 3.5

## The seal's pieces fly for this long before its spoils are offered.
const SPOILS_DELAY_SECONDS := 1.2

var boss: Boss
## They appear when the seal is broken and its spoils are chosen.
var doors: Array[CryptDoor] = []

var _seal: Seal


func _make_layout() -> LevelLayout:
	return LevelLayout.from_text(run.chapter().boss.arena)


func _populate() -> void:
	field.wakes_enemies_in_view = true
	if run.place.is_spent("seal"):
		_add_doors()
		return
	var spec := run.chapter().boss
	var altar := field.ground.feet_in(layout.exit)
	if run.chapter().crypt != null:
		_seal = preload("res://game/campaign/arena/seal.tscn").instantiate()
		field.add_foe(_seal, altar)
		_seal.died.connect(_on_seal_broken)
	if run.place.is_spent("boss"):
		_expose_seal()
		return
	_add_boss_walls(altar.y)
	boss = EnemySpawner.spawn(field, spec, Vector2(field.view.size.x * BOSS_PLACE, altar.y))
	_keep_damage_of(boss, "boss")
	if _seal != null:
		_seal.get_parent().move_child(_seal, 0)
	boss.died.connect(_on_boss_died)
	boss.second_phase_began.connect(_on_second_phase_began)
	hud.watch_boss(boss)
	for hero: Hero in heroes if Effects.are_visible else []:
		var outline := HeroOutline.new(hero, boss)
		hero.add_child(outline)
		hero.move_child(outline, 0)


func _add_boss_walls(floor_y: float) -> void:
	var pen := StaticBody2D.new()
	pen.collision_layer = Boss.COLLISION_LAYER
	var right := field.view.end.x - Ground.TILE
	var sides := {Vector2.UP: -floor_y, Vector2.RIGHT: Ground.TILE, Vector2.LEFT: -right}
	for normal: Vector2 in sides:
		var side := WorldBoundaryShape2D.new()
		side.normal = normal
		side.distance = sides[normal]
		pen.shape_owner_add_shape(pen.create_shape_owner(pen), side)
	add_child(pen)


func _on_second_phase_began() -> void:
	hud.dialogue.say(boss, [boss.second_phase_line()])
	var change: ArenaChange = boss.boss_spec.arena_change.new()
	change.set_up(boss, ArenaTerrain.new(field, _scenery))
	field.add_child(change)
	field.move_child(change, 0)


func _on_boss_died() -> void:
	# A shot can kill the boss after the last hero has died.
	if is_over:
		return
	var spec := boss.boss_spec
	for foe: Fighter in field.foes.duplicate():
		if foe is Enemy:
			foe.take_hit(Hit.raw(heroes[0], foe.health))
	field.clear_attacks()
	run.place.spend("boss")
	reward(boss, run.depth().boss_reward_factor)
	hud.dialogue.say(boss, [spec.last_words])
	if _seal == null:
		run.is_won = true
		end_run(EXIT_DELAY_SECONDS)
		return
	_expose_seal(BossDialogue.SECONDS_PER_LINE)
	save()


## `delay` holds back the message while the boss's death is playing.
func _expose_seal(delay: float = 0.0) -> void:
	_seal.expose()
	hud.announce("Break the seal!", [], delay)


func _on_seal_broken() -> void:
	if is_over:
		return
	run.seals += 1
	run.place.spend("seal")
	for hero: Hero in heroes:
		if not hero.is_alive():
			hero.revive()
	heal_all(run.stat("seal_healing"))
	hud.announce("Seals broken: %d of %d", [run.seals, run.rules.chapters.size() - 1])
	run.offer(Loot.new(run, "spoils").spoils(run.chapter().boss))
	menus.delay_choices(SPOILS_DELAY_SECONDS)
	_add_doors()
	save()


func _add_doors() -> void:
	doors = CryptDoor.add_to(self)
	for door: CryptDoor in doors:
		door.chosen.connect(_go_through.bind(door))
		door.opening.hide()
	menus.run_changed.connect(_show_doors)
	_show_doors()


# One decision at a time: the doors wait for the spoils, and then no message covers their signs.
func _show_doors() -> void:
	if run.choices.is_empty():
		hud.clear_messages()
		for door: CryptDoor in doors:
			door.appear(field.effects)


func _go_through(door: CryptDoor) -> void:
	if not is_over:
		Sounds.cue(self, &"door")
		DoorRewards.grant(door.reward, run)
		leave(0.0, door.chapter)
