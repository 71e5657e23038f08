class_name Crypt
extends Node2D
## One crypt: a generated passage, the Warden's arena, and the seal.

signal checkpoint_reached
## The seal has broken or the hero has died.
signal decided
## The moment after that has played out.
signal finished
signal abandoned

const HERO := preload("res://game/player/hero.tscn")
const ENEMY := preload("res://game/enemies/enemy.tscn")
const WARDEN := preload("res://game/enemies/warden.tscn")
const SEAL := preload("res://game/crypt/seal.tscn")
const PICKUP := preload("res://game/crypt/pickup.tscn")
const SOULS_PER_WISP := 5
const MAX_WISPS := 12
## How far into the arena the hero is when its gate falls.
const GATE_DISTANCE := 56.0
const ENDING_SECONDS := 2.2

## Set these before the crypt enters the tree.
var run: Run
var input_source: InputSource
## The level to play; the run's own if null.
var layout: LevelLayout

var warden: Warden
var is_decided := false

var _arena_left := 0.0
var _seal: Seal

@onready var field: Battlefield = $Battlefield
@onready var hud: Hud = $Hud
@onready var menus: CryptMenus = $Menus
@onready var _camera: CryptCamera = $Camera
@onready var _gate: Sprite2D = $Gate


func _ready() -> void:
	if layout == null:
		layout = run.rules.crypt.generate(run.crypt_seed)
	field.run = run
	field.ground = Ground.new(layout)
	field.random.seed = run.crypt_seed
	field.shaken.connect(_camera.shake)
	($Scenery as Scenery).build(field.ground)
	_arena_left = layout.width * Ground.TILE - _camera.view().size.x
	_camera.last_x = _arena_left
	_place_hero()
	if not run.has_reached_arena:
		_populate()
	run.progression.subio_nivel.connect(_celebrate.unbind(2))
	hud.watch(run, field.hero)
	menus.watch(run)
	menus.quit_chosen.connect(abandoned.emit)
	input_source.reset()
	_track_hero(0.0)


func _physics_process(delta: float) -> void:
	# The brains go by this clock, so a hit-stop must not shorten a wind-up.
	if not is_decided and not field.is_frozen():
		run.ticks += 1
	_track_hero(delta)
	var hero := field.hero
	if _seal == null and hero.is_alive() and hero.position.x >= _arena_left + GATE_DISTANCE:
		_close_arena()


func add_enemy(spec: EnemySpec, feet: Vector2) -> Enemy:
	var enemy: Enemy = (WARDEN if spec == run.rules.boss else ENEMY).instantiate()
	enemy.spec = spec
	field.add_foe(enemy, feet)
	enemy.died.connect(_reward.bind(enemy))
	enemy.countered.connect(hud.warn_of_habit)
	return enemy


func add_pickup(kind: StringName, amount: int, at: Vector2) -> Pickup:
	var pickup: Pickup = PICKUP.instantiate()
	pickup.field = field
	pickup.animation = kind
	pickup.amount = amount
	pickup.position = at
	field.add_child(pickup)
	return pickup


func _place_hero() -> void:
	var hero: Hero = HERO.instantiate()
	var feet := field.ground.feet_in(layout.start)
	if run.has_reached_arena:
		feet = _arena_feet(GATE_DISTANCE)
		_camera.position.x = _arena_left
	hero.input_source = input_source
	hero.died.connect(_decide)
	field.add_hero(hero, feet)
	($Lesson as Control).visible = not run.has_reached_arena


func _populate() -> void:
	for enemy: Dictionary in layout.enemies:
		add_enemy(run.rules.enemies[enemy["level"] - 1], field.ground.feet_in(enemy["cell"]))
	for pickup: Dictionary in layout.pickups:
		var at := field.ground.feet_in(pickup["cell"]) - Vector2(0, Ground.TILE / 2.0)
		add_pickup(Pickup.HEART, run.rules.heart_health, at)


func _track_hero(delta: float) -> void:
	_camera.follow(field.hero.position.x, delta)
	field.view = _camera.view()
	field.left_edge = maxf(field.left_edge, field.view.position.x)
	field.dismiss_foes_behind(field.view.position.x - 2.0 * Ground.TILE)


func _arena_feet(x: float) -> Vector2:
	return Vector2(_arena_left + x, field.ground.feet_in(layout.exit).y)


func _close_arena() -> void:
	run.has_reached_arena = true
	checkpoint_reached.emit()
	_camera.is_panning = true
	field.left_edge = _arena_left + Ground.TILE
	field.dismiss_foes_behind(field.left_edge)
	_drop_gate()
	_seal = SEAL.instantiate()
	field.add_foe(_seal, field.ground.feet_in(layout.exit) - Vector2(2.0 * Ground.TILE, 0))
	_seal.died.connect(_on_seal_broken)
	warden = add_enemy(run.rules.boss, _arena_feet(_camera.view().size.x * 0.72))
	warden.died.connect(_seal.expose)
	hud.watch_boss(warden)


func _drop_gate() -> void:
	var foot := _arena_feet(0.0)
	_gate.region_rect.size.y = foot.y
	_gate.position = Vector2(foot.x, -foot.y)
	_gate.show()
	var tween := _gate.create_tween().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_IN)
	tween.tween_property(_gate, ^"position:y", 0.0, 0.3)
	tween.tween_callback(_camera.shake.bind(4.0))
	Sounds.cue(self, &"gate")


func _reward(enemy: Enemy) -> void:
	if is_decided:
		return
	run.kills += 1
	run.progression.ganar_xp(enemy.spec.xp)
	field.hero.heal(roundi(run.stats.valor("sed")))
	var left := enemy.spec.souls
	for wisps: int in range(mini(ceili(left / float(SOULS_PER_WISP)), MAX_WISPS), 0, -1):
		var soul := add_pickup(Pickup.SOUL, ceili(left / float(wisps)), enemy.center())
		soul.velocity = Vector2.UP.rotated(field.random.randf_range(-1.3, 1.3)) * 130.0
		left -= soul.amount


func _celebrate() -> void:
	field.effects.play(&"level_up", field.hero.center())
	Sounds.cue(self, &"level_up")


func _on_seal_broken() -> void:
	if not is_decided:
		run.seals += 1
		_decide()


func _decide() -> void:
	if is_decided:
		return
	is_decided = true
	menus.is_locked = true
	field.propagate_call(&"collect_soul")
	decided.emit()
	var pause := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	pause.tween_callback(finished.emit).set_delay(ENDING_SECONDS)
