class_name Battlefield
extends Playfield
## Holds the fighters, shots and hazards of an area. Fighters use it to find and attack each other,
## and to freeze the fight for a moment after a hit (a hit-stop).

## Something has happened that should flash the whole screen.
signal screen_flashed
## A hero has collected a soul at `at`, which added `amount` to the run's souls.
signal soul_taken(at: Vector2, amount: int)
signal foe_added(foe: Fighter)

const PROJECTILE := preload("res://game/campaign/combat/projectile.tscn")
## A blow on a foe freezes the fight only if it has run for this many ticks since it last froze.
## Otherwise two heroes, or one with many shots, would make it stutter.
const TICKS_BETWEEN_STOPS := 14

var run: Run
var machines: LevelMachines
var heroes: Array[Fighter] = []
## The living enemies, the boss and the seal.
var foes: Array[Fighter] = []
## Every shot in flight, from both sides.
var shots: Array[Projectile] = []
var hazards: Array[HazardZone] = []
## Makes the enemies take turns to attack.
var group := EnemyGroup.new()
## Enemies wake as soon as they are in view, and not only when a hero is near.
var wakes_enemies_in_view := false
## Heroes cannot go further left than this x position.
var left_edge := 0.0
## In a dungeon, the part of the current room that enemies keep to. Elsewhere it is empty.
var room := Rect2()
## Whether the heroes cannot leave until they have killed every foe.
var is_locked_in := false
## Every random choice in a fight must use this generator, so that runs can be repeated.
var random: RandomNumberGenerator

var _frozen_ticks := 0
var _ticks_since_frozen := TICKS_BETWEEN_STOPS
var _bodies: Array[CharacterBody2D] = []
var _navigated_ground: Ground
var _geometry: LevelGeometry
var _navigations: Dictionary[MovementProfile, PlatformerNavigation] = {}

@onready var _fighters: Node2D = $Fighters
@onready var _projectiles: Node2D = $Projectiles


func _physics_process(_delta: float) -> void:
	_frozen_ticks = maxi(_frozen_ticks - 1, 0)
	_ticks_since_frozen = 0 if is_frozen() else _ticks_since_frozen + 1
	if not is_frozen():
		machines.advance(_bodies)


func carried_lamps(look: Look) -> Array[Lamp]:
	var lamps: Array[Lamp] = []
	for fighter: Fighter in heroes + foes:
		lamps.append(fighter.carried_lamp(look))
	return lamps


func add_hero(hero: Fighter, feet: Vector2) -> void:
	heroes.append(hero)
	_bodies.append(hero)
	_add(hero, feet)


func add_foe(fighter: Fighter, feet: Vector2) -> void:
	foes.append(fighter)
	fighter.died.connect(_forget.bind(fighter))
	_add(fighter, feet)
	_fighters.move_child(fighter, 0)
	foe_added.emit(fighter)


## Returns the area that enemies keep to: a dungeon's room, or else the screen.
func enemy_limits() -> Rect2:
	return room if room.has_area() else view


## Returns the navigation that all enemies with this movement share.
func navigation_for(movement: MovementProfile) -> PlatformerNavigation:
	# A boss can replace its arena's ground.
	if _navigated_ground != ground:
		_navigated_ground = ground
		_navigations.clear()
		_geometry = LevelGeometry.from_layout(ground.layout, Ground.TILE)
	if movement not in _navigations:
		_navigations[movement] = PlatformerNavigation.create(_geometry, movement)
		# Platforms carry only heroes, and a hero can break a floor under an enemy.
		_navigations[movement].keeps_to_firm_ground = true
	return _navigations[movement]


## Removes the foes that are left of `x`, with no reward.
func remove_foes_left_of(x: float) -> void:
	for at: int in range(foes.size() - 1, -1, -1):
		if foes[at].position.x < x:
			foes.pop_at(at).queue_free()


## Removes every shot and hazard.
func clear_attacks() -> void:
	for shot: Projectile in shots.duplicate():
		shot.vanish()
	for hazard: HazardZone in hazards.duplicate():
		hazard.vanish()


## Returns the nearest living hero, or the first hero if all are dead.
func nearest_hero(to: Vector2) -> Fighter:
	var nearest := heroes[0]
	for hero: Fighter in heroes:
		var is_nearer := to.distance_to(hero.position) < to.distance_to(nearest.position)
		if hero.is_alive() and (is_nearer or not nearest.is_alive()):
			nearest = hero
	return nearest


## Returns the fighter, alive or dead, who has `sheet`. It is null if he is no longer here.
func fighter_with(sheet: CharacterSheet) -> Fighter:
	for node: Node in _fighters.get_children():
		if node is Fighter and (node as Fighter).sheet == sheet:
			return node
	return null


## Returns the fighters in `area` who can be hit: heroes if `is_hostile`, and otherwise foes.
func fighters_in(area: Rect2, is_hostile: bool) -> Array[Fighter]:
	var touched: Array[Fighter] = []
	for fighter: Fighter in heroes if is_hostile else foes:
		if fighter.hitbox().intersects(area) and fighter.is_exposed():
			touched.append(fighter)
	return touched


## Deals `hit` to each opponent of its attacker who is in `area` and not behind a wall.
func strike(area: Rect2, hit: Hit) -> void:
	for fighter: Fighter in fighters_in(area, hit.is_hostile):
		if fighter.is_alive() and ground.is_clear(hit.attacker.center(), fighter.center()):
			fighter.take_hit(hit)


func shoot(kind: StringName, hit: Hit, from: Vector2, velocity: Vector2) -> Projectile:
	var shot: Projectile = PROJECTILE.instantiate()
	shot.field = self
	shot.animation = kind
	shot.hit = hit
	shot.position = from
	shot.velocity = velocity
	shots.append(shot)
	_projectiles.add_child(shot)
	return shot


## Shows a warning in `area` for `delay` seconds. The area then deals `hit` for `seconds`.
func spawn_hazard(
	kind: StringName, hit: Hit, area: Rect2, delay: float, seconds: float
) -> HazardZone:
	var hazard := HazardZone.new(self, kind, hit, area, Vector2(delay, seconds))
	hazards.append(hazard)
	_projectiles.add_child(hazard)
	return hazard


func add_zone(zone: StatusZone) -> void:
	_projectiles.add_child(zone)


func has_friendly_shot() -> bool:
	for shot: Projectile in shots:
		if not shot.hit.is_hostile:
			return true
	return false


## Freezes the fight for `ticks` and shakes the screen by `pixels`, to make a hit feel strong.
func hit_stop(ticks: int, pixels: float) -> void:
	if ticks > 0:
		_frozen_ticks = maxi(_frozen_ticks, ticks + 1)
	shaken.emit(pixels)


func is_frozen() -> bool:
	return _frozen_ticks > 0


func has_just_frozen() -> bool:
	return _ticks_since_frozen < TICKS_BETWEEN_STOPS


func _add(fighter: Fighter, feet: Vector2) -> void:
	fighter.field = self
	fighter.position = feet
	_fighters.add_child(fighter)


func _forget(foe: Fighter) -> void:
	foes.erase(foe)
