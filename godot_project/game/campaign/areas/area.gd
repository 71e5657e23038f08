class_name Area
extends Node2D
## The base class of the playable levels: `Dungeon`, `Crypt`, `SetPiece` and `Arena`.
##
## It builds the level, places the heroes, connects the HUD and the menus, gives rewards, and
## reports when the heroes leave or die.

## The run should be saved now.
signal checkpoint_reached
## The run is over, won or lost.
signal run_ended
## The short delay after the run ended, or after the heroes left, is over. Show the next screen now.
signal finished
signal abandoned

const HERO := preload("res://game/campaign/player/hero.tscn")
const PICKUP := preload("res://game/campaign/areas/pickup.tscn")
const SOULS_PER_PICKUP := 8
const MAX_SOUL_PICKUPS := 8

## Set these before it enters the tree.
var run: Run
var input_sources: Array[InputSource] = []
## The level to play. If it is null, the level is generated from the run's seed.
var layout: LevelLayout

## Whether the run has ended, or the heroes have left for the next area.
var is_over := false
var has_run_ended := false
var heroes: Array[Hero] = []
var interactables: Array[Interactable] = []
var hearts: Array[Pickup] = []

## The seconds until the enemies in view wake.
var _grace := INF
## The health with which each of the level's enemies was last seen, by its index.
var _enemy_health: Dictionary[int, int] = {}

@onready var field: Battlefield = $Battlefield
@onready var hud: Hud = $Hud
@onready var menus: AreaMenus = $Menus
@onready var camera: AreaCamera = $Camera
@onready var _scenery: Scenery = $Scenery
@onready var _coop := CoopRules.new(field, heroes)


func _ready() -> void:
	if layout == null:
		layout = _make_layout()
	field.run = run
	field.ground = Ground.new(layout)
	field.random = run.random_for("fights %d" % run.place.stage)
	field.group.max_attackers = run.max_attackers()
	field.shaken.connect(camera.shake)
	field.machines = $Machines
	_scenery.build(field.ground, _look(), run.place.chapter)
	_scenery.lighting.field = field
	var tiles: TileMapLayer = $Scenery/Tiles
	field.machines.build(layout, tiles, tiles.local_to_map(-tiles.position))
	field.ground.machines = field.machines
	_place_heroes(_checkpoint_feet())
	field.view = camera.view()
	run.progression.subio_nivel.connect(_show_level_up.unbind(2))
	hud.watch(run, heroes)
	($Reads as Reads).lesson_changed.connect(hud.teach_read)
	menus.watch(run, heroes)
	menus.quit_chosen.connect(abandoned.emit)
	menus.run_changed.connect(save)
	_populate()
	_scenery.decorate($Interactables.get_children(), _rooms())
	_follow()


func _physics_process(delta: float) -> void:
	if is_over or field.is_frozen():
		return
	# Enemy brains use this clock. It stops during a hit-stop, so that wind-ups keep their full
	# length.
	run.ticks += 1
	_coop.revive_if_helped(delta)
	_grace -= delta
	if _grace <= 0.0:
		field.wakes_enemies_in_view = true
	_follow()


func save() -> void:
	if not has_run_ended:
		field.propagate_call(&"collect_soul")
		checkpoint_reached.emit()


## Moves the run to the next area and saves it now. `finished` is emitted after `seconds`. Only an
## arena needs to give `next_chapter`.
func leave(seconds: float, next_chapter: int = -1) -> void:
	if is_over:
		return
	for hero: Hero in heroes:
		if not hero.is_alive():
			hero.revive()
		hero.protect(INF)
		hero.sheet.dispel("ailment")
	_close(seconds)
	run.place.move_on(run.rules.chapters, next_chapter)
	if run.place.stage == Place.Stage.ARENA:
		heal_all(run.stat("door_healing"))
	save()


func leave_by_door() -> void:
	if not is_over:
		Sounds.cue(self, &"door")
		leave(0.0)


func end_run(seconds: float) -> void:
	if not is_over:
		has_run_ended = true
		_close(seconds)
		run_ended.emit()


func heal_all(share: float) -> void:
	for hero: Hero in heroes:
		hero.heal(roundi(hero.max_health * share))


## Gives the experience and the souls for a kill, multiplied by `reward_factor`.
func reward(enemy: Enemy, reward_factor: float) -> void:
	run.kills += 1
	for hero: Hero in heroes:
		hero.sheet.raise("foe_fell", enemy.sheet)
	reward_factor *= enemy.sheet.value("reward_factor")
	run.gain_xp(enemy.spec.xp * reward_factor)
	var left := roundi(enemy.spec.souls * reward_factor)
	for pickups: int in range(mini(ceili(left / float(SOULS_PER_PICKUP)), MAX_SOUL_PICKUPS), 0, -1):
		var soul := add_pickup(Pickup.SOUL, ceili(left / float(pickups)), enemy.center())
		soul.velocity = Vector2.UP.rotated(field.random.randf_range(-1.3, 1.3)) * 130.0
		left -= soul.amount


## Adds the level's enemy number `index`, unless it has already been killed in this run. One that
## appears again keeps its wounds, since the heroes can fall out of its room during a fight.
func add_level_enemy(index: int, spec: EnemySpec, cell: Vector2i) -> Enemy:
	if run.place.is_spent("enemy", index):
		return null
	var enemy := EnemySpawner.spawn(field, spec, field.ground.feet_in(cell))
	var traits := Elite.roll(run, enemy, index)
	if not traits.is_empty() and _allows_elites():
		enemy.make_elite(traits)
	if _enemy_health.get(index, 0) > 0:
		enemy.health = _enemy_health[index]
	enemy.health_changed.connect(_on_enemy_health_changed.bind(index))
	_keep_damage_of(enemy, "enemy", index)
	enemy.died.connect(_on_level_enemy_died.bind(enemy, index))
	return enemy


## Adds the level's heart number `index`, unless it has already been taken in this run.
func add_heart(index: int, cell: Vector2i) -> void:
	if not run.place.is_spent("heart", index):
		var at := field.ground.feet_in(cell) - Vector2(0, Ground.TILE / 2)
		var heart := add_pickup(Pickup.HEART, run.rules.heart_health, at)
		heart.taken.connect(run.place.spend.bind("heart", index))
		heart.taken.connect(func() -> void: hearts.erase(heart))
		hearts.append(heart)


func add_pickup(kind: StringName, amount: int, at: Vector2) -> Pickup:
	var pickup: Pickup = PICKUP.instantiate()
	pickup.field = field
	pickup.animation = kind
	pickup.amount = amount
	pickup.position = at
	field.add_child(pickup)
	return pickup


## `prompt` is the text of a `Prompt`. If it is empty, a hero uses the object just by touching it.
func add_interactable(
	kind: StringName, feet: Vector2, prompt: String, use: Callable
) -> Interactable:
	var interactable := Interactable.new(field, kind, feet, prompt)
	interactable.used.connect(use)
	interactables.append(interactable)
	$Interactables.add_child(interactable)
	return interactable


## For `seconds`, only the enemies that are near a hero wake, so that the player can look around.
func give_grace(seconds: float) -> void:
	_grace = seconds
	field.wakes_enemies_in_view = false


## Adds the door at the level's exit. A fleeing hero may jump over it, so it takes him then too.
func _add_exit() -> void:
	var door := add_interactable(&"door", field.ground.feet_in(layout.exit), "", leave_by_door)
	door.highest_reach = INF


## Makes the navigations of these kinds now, so that no frame has to when one of them appears.
func _expect_enemies(specs: Array[EnemySpec]) -> void:
	for spec: EnemySpec in specs:
		field.navigation_for(spec.movement)


## Returns whether an enemy that appears now may be an elite.
func _allows_elites() -> bool:
	return true


func _make_layout() -> LevelLayout:
	return null


func _look() -> String:
	return run.chapter().look


## Returns the level's rooms, in tiles. It is empty if the level is not made of rooms.
func _rooms() -> Array[Rect2i]:
	return []


func _checkpoint_feet() -> Vector2:
	return field.ground.feet_in(layout.start)


func _populate() -> void:
	pass


## Moves the camera, and spawns whatever comes into view.
func _follow() -> void:
	pass


func _place_heroes(feet: Vector2) -> void:
	for player: int in run.party.size():
		var hero: Hero = HERO.instantiate()
		hero.spec = run.rules.brothers[run.party[player]]
		hero.player = player
		hero.sheet = run.sheet_of(player)
		hero.sheet.seed = run.random_for("hero %d %d" % [player, run.place.stage]).randi()
		hero.input_source = input_sources[player]
		hero.input_source.reset()
		hero.died.connect(_on_hero_died)
		var step := Ground.TILE * player
		heroes.append(hero)
		field.add_hero(hero, feet + Vector2(step if field.ground.can_walk(feet, step) else 0.0, 0))


# An enemy has full health again when the run is loaded. Its total damage is kept, so that heroes
# cannot drain health from it for ever.
func _keep_damage_of(enemy: Enemy, kind: String, index: int = 0) -> void:
	enemy.damage_taken = run.place.damage_to(kind, index)
	enemy.wounded.connect(_on_enemy_wounded.bind(enemy, kind, index))


func _close(seconds: float) -> void:
	is_over = true
	menus.is_locked = true
	field.propagate_call(&"collect_soul")
	var pause := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	pause.tween_callback(finished.emit).set_delay(seconds)


func _on_enemy_wounded(enemy: Enemy, kind: String, index: int) -> void:
	if not is_over:
		run.place.note_damage(kind, index, enemy.damage_taken)


func _on_enemy_health_changed(health: int, _maximum: int, index: int) -> void:
	_enemy_health[index] = health


func _on_level_enemy_died(enemy: Enemy, index: int) -> void:
	if not is_over:
		run.place.spend("enemy", index)
		reward(enemy, run.depth().reward_factor)


func _on_hero_died() -> void:
	if not field.nearest_hero(Vector2.ZERO).is_alive():
		end_run(Hero.DEATH_SECONDS)
	else:
		hud.announce("Stand over your brother to raise him")


func _show_level_up() -> void:
	for hero: Hero in heroes:
		field.effects.play(&"level_up", hero.center())
	Sounds.cue(self, &"level_up")
