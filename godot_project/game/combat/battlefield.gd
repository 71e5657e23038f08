class_name Battlefield
extends Node2D
## Everything that fights in a crypt, and what each of them may know of the others.

signal shaken(pixels: float)

const PROJECTILE := preload("res://game/combat/projectile.tscn")

var run: Run
var ground: Ground
var hero: Hero
## The enemies, the boss and the seal, while they stand.
var foes: Array[Fighter] = []
## The enemies take turns to attack.
var group := EnemyGroup.new()
## What the camera shows.
var view := Rect2()
## Nobody goes left of this.
var left_edge := 0.0
## Everything that affects play draws from this, so that a seed and the inputs decide a run.
var random := RandomNumberGenerator.new()

var _frozen_ticks := 0

@onready var effects: Effects = $Effects
@onready var _fighters: Node2D = $Fighters
@onready var _projectiles: Node2D = $Projectiles


func _physics_process(_delta: float) -> void:
	_frozen_ticks = maxi(_frozen_ticks - 1, 0)


func add_hero(fighter: Hero, feet: Vector2) -> void:
	hero = fighter
	_add(fighter, feet)


func add_foe(fighter: Fighter, feet: Vector2) -> void:
	foes.append(fighter)
	fighter.died.connect(_forget.bind(fighter))
	_add(fighter, feet)
	_fighters.move_child(fighter, 0)


## Removes the foes that are left of `x`, with no reward.
func dismiss_foes_behind(x: float) -> void:
	for foe: Fighter in foes.duplicate():
		if foe.position.x < x:
			_forget(foe)
			foe.queue_free()


## Those in `area` whom a blow can touch: the hero if it is hostile, and otherwise the foes.
func fighters_in(area: Rect2, is_hostile: bool) -> Array[Fighter]:
	var touched: Array[Fighter] = []
	for fighter: Fighter in [hero] if is_hostile else foes:
		if fighter.is_exposed() and fighter.hitbox().intersects(area):
			touched.append(fighter)
	return touched


## Deals `hit` to each opponent of its attacker who is in `area` and not behind a wall.
func strike(area: Rect2, hit: Hit) -> void:
	for fighter: Fighter in fighters_in(area, hit.attacker != hero):
		if ground.is_clear(hit.attacker.center(), fighter.center()):
			fighter.take_hit(hit)


func shoot(kind: StringName, hit: Hit, from: Vector2, velocity: Vector2) -> Projectile:
	var shot: Projectile = PROJECTILE.instantiate()
	shot.field = self
	shot.animation = kind
	shot.hit = hit
	shot.position = from
	shot.velocity = velocity
	shot.is_hostile = hit.attacker != hero
	_projectiles.add_child(shot)
	return shot


## The shots in flight that can wound the hero if `is_hostile`, and otherwise the foes.
func shots(is_hostile: bool) -> Array[Projectile]:
	var flying: Array[Projectile] = []
	for shot: Projectile in _projectiles.get_children():
		if shot.is_hostile == is_hostile and not shot.is_queued_for_deletion():
			flying.append(shot)
	return flying


## Gives a blow weight: stops the fight for some ticks, and shakes the screen.
func jolt(ticks: int, pixels: float) -> void:
	_frozen_ticks = maxi(_frozen_ticks, ticks + 1)
	shaken.emit(pixels)


func is_frozen() -> bool:
	return _frozen_ticks > 0


func _add(fighter: Fighter, feet: Vector2) -> void:
	fighter.field = self
	fighter.position = feet
	_fighters.add_child(fighter)


func _forget(foe: Fighter) -> void:
	foes.erase(foe)
