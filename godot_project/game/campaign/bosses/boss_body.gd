class_name BossBody
extends Enemy
## The part of a boss that performs its named moves. It has the kinds of attack that several bosses
## share, and each boss's script adds its own.

## The wind-up of `move` has ended.
signal move_made(move: BossMove)

const WAVE_SPEED := 130.0
## A blast is a circle of this radius, around a point this far above the boss's feet.
const BLAST_RADIUS := 60.0
const BLAST_HEIGHT := 24.0
## A wave or a ring of shots leaves no time to react within this many pixels of the body.
const POINT_BLANK := 24.0
## The sound of each shot or beam that has one.
const SOUNDS: Dictionary[StringName, StringName] = {
	Projectile.WAVE: &"slam",
	&"tide": &"splash",
	&"ring": &"toll",
	&"feather": &"feathers",
	&"orb": &"orbs",
	&"spit": &"lob",
	&"ember": &"lob",
	&"spore": &"lob",
	&"flame": &"flame",
	&"beam": &"beam",
}

## Its current or latest move. It is null before the first.
var move: BossMove

var _struck_facing := -1.0
var _later_parts := []
## When it last made each move, by the name of the move.
var _made_at: Dictionary[String, float] = {}

@onready var boss_spec: BossSpec = spec


func _ready() -> void:
	super()
	motor.rush_ended.connect(_perform_later_parts)


func threatened_area() -> Rect2:
	var whole := Rect2()
	for part: Dictionary in move.parts if state == State.WINDUP else []:
		var area := _area_of(part)
		if area.has_area():
			whole = whole.merge(area) if whole.has_area() else area
	return whole


## Returns the area to outline during the wind-up of `part`. It is empty if the pose says enough.
func marked_area(part: Dictionary) -> Rect2:
	return _area_of(part) if part["kind"] in ["beam", "blast"] else Rect2()


func animation_for(pose: String) -> StringName:
	if move != null and move.pose and pose in ["windup", "strike"]:
		return move.pose + "_" + pose
	return super(pose)


## Performs `parts` at once.
func perform(parts: Array) -> void:
	for part: Dictionary in parts:
		_perform(part)
		var sound: StringName = SOUNDS.get(part.get("shot", ""), &"")
		if sound:
			Sounds.cue(self, sound)


func _act(delta: float) -> void:
	if state == State.WINDUP and move.step > 0.0 and state_age < windup:
		position.x = _inside(position.x + facing * move.step * delta / windup, body_size.x / 2.0)
	super(delta)


# Several strings share a move, so the `cooldown` of one rule cannot stop it from being repeated.
func _situation() -> Dictionary:
	var facts := super()
	for made: String in _made_at:
		facts["since_" + made] = field.run.seconds() - _made_at[made]
	return facts


func _wind_up() -> void:
	move = BossMove.for_rule(boss_spec, brain.data, weapon)
	if move.blinks:
		_blink()
	super()
	if not move.turns:
		facing = _struck_facing


func _windup_sound() -> StringName:
	return &"tell_special" if move.pose == "special" else super()


func _attack(_rule: String) -> void:
	_struck_facing = facing
	_later_parts = move.later_parts
	_made_at[move.name] = field.run.seconds()
	perform(move.parts)
	move_made.emit(move)


## Returns the area in which `part` hurts as soon as the wind-up ends.
func _area_of(part: Dictionary) -> Rect2:
	match part["kind"]:
		"swing":
			var area := sweep(part.get("reach", spec.reach))
			var steps_left := move.step * maxf(1.0 - state_age / windup, 0.0)
			area.position.x += facing * steps_left if state == State.WINDUP else 0.0
			return area.grow_side(SIDE_BOTTOM, part.get("below", 0.0))
		"blast":
			return Rect2(position - Vector2(0, BLAST_HEIGHT), Vector2.ZERO).grow(BLAST_RADIUS)
		"beam":
			var from := position + Vector2(facing * body_size.x / 2.0, -part["above"])
			var end := _inside(from.x + facing * part["length"], 0.0)
			return Rect2(from, Vector2(end - from.x, -part["height"])).abs()
		"ring":
			return hitbox().grow(POINT_BLANK)
		"waves":
			var foot := Vector2(position.x, motor.floor_y - Projectile.WAVE_HEIGHT)
			return Rect2(foot, Vector2.ZERO).grow(body_size.x / 2.0 + POINT_BLANK / 2.0)
	return Rect2()


func _perform(part: Dictionary) -> void:
	match part["kind"]:
		"swing":
			field.strike(_area_of(part), _hit(part["damage"]))
		"blast":
			_blast(part)
		"beam":
			field.spawn_hazard(
				part["shot"], _hit(part["damage"]), _area_of(part), 0.0, part["seconds"]
			)
		"waves":
			for side: float in [facing, -facing] if part.get("both_ways", false) else [facing]:
				_send_wave(part, side)
		"fan":
			for shot: int in part["count"]:
				var turn: float = (shot - (part["count"] - 1) / 2.0) * part.get("spread", 0.0)
				_shoot(part["shot"], aim.rotated(turn) * part.get("pace", 1.0), part["damage"])
		"ring":
			for shot: int in part["count"]:
				var turn: float = TAU * (shot + part.get("offset", 0.0)) / part["count"]
				_shoot(part["shot"], aim.rotated(turn) * part["pace"], part["damage"])
		"lob":
			_lob_at_target(part)
		"erupt":
			var floor_y := _floor_under(target.position)
			for index: int in part["count"]:
				var x := target.position.x + _offset(part, index)
				if x == _inside(x, 0.0):
					_erupt(part, Vector2(x, floor_y), index)
		"march":
			_march(part)
		_:
			push_error("%s has no kind of attack called %s" % [spec.title, part["kind"]])


func _perform_later_parts() -> void:
	perform(_later_parts)
	_later_parts = []


# It teleports before the wind-up, so that the player sees all of it where the attack will land.
func _blink() -> void:
	field.effects.play(&"blink", center())
	position.x = _inside(target.position.x + side_of_target() * spec.reach * 0.7, body_size.x)
	field.effects.play(&"blink", center())
	Sounds.cue(self, &"blink")


func _blast(part: Dictionary) -> void:
	var area := _area_of(part)
	var middle := area.get_center()
	for hero: Fighter in field.fighters_in(area, true):
		var body := hero.hitbox()
		if middle.distance_to(middle.clamp(body.position, body.end)) <= BLAST_RADIUS:
			var hit := _hit(part["damage"])
			hit.direction = side_of(hero)
			hero.take_hit(hit)
	field.effects.play(&"repel", middle)
	field.hit_stop(0, 4.0)
	Sounds.cue(self, &"repel")


func _send_wave(part: Dictionary, direction: float) -> void:
	var hit := _hit(part["damage"])
	hit.direction = direction
	var x := position.x + direction * body_size.x / 2.0
	var from := Vector2(x, motor.floor_y - Projectile.WAVE_HEIGHT)
	field.shoot(part["shot"], hit, from, Vector2(direction * WAVE_SPEED, 0.0))
	field.effects.particles.spray(
		PixelParticles.Kind.CHIP, PixelParticles.BONE, from, Vector2(direction * 60, -190), 7, 0.7
	)
	field.hit_stop(0, 3.0)


func _lob_at_target(part: Dictionary) -> void:
	for index: int in part["count"]:
		var spot := Vector2(
			_inside(target.position.x + _offset(part, index), 4.0), target.position.y
		)
		var shot := _lob(part["shot"], spot, part["seconds"], part["damage"])
		if "cloud_damage" in part:
			shot.landed.connect(SporeCloud.spread.bind(field, _hit(part["cloud_damage"])))


## Sends a line of eruptions along the floor, away from the boss.
func _march(part: Dictionary) -> void:
	for side: float in [facing, -facing] if part.get("both_ways", false) else [facing]:
		for index: int in part["count"]:
			var x: float = position.x + side * part["spacing"] * (index + 1)
			if x == _inside(x, 0.0):
				_erupt(part, Vector2(x, motor.floor_y), index)


## Warns of eruption number `index` of `part`, on the first floor at or under `spot`.
func _erupt(part: Dictionary, spot: Vector2, index: int = 0) -> HazardZone:
	var size := Vector2(part["width"], part["height"])
	spot.x = _inside(spot.x, size.x / 2.0)
	var area := Rect2(Vector2(spot.x - size.x / 2.0, _floor_under(spot) - size.y), size)
	var delay: float = part["warning"] + part.get("gap", 0.0) * index
	return field.spawn_hazard(part["effect"], _hit(part["damage"]), area, delay, part["seconds"])


## The first of several things is aimed at the hero, and the others go to each side in turn.
func _offset(part: Dictionary, index: int) -> float:
	return ceilf(index / 2.0) * part.get("spacing", 0.0) * (facing if index % 2 == 1 else -facing)


## Returns the height of the floor on which a hero at `feet` stands, or would land.
func _floor_under(feet: Vector2) -> float:
	var y := ceilf((feet.y - 1.0) / Ground.TILE) * Ground.TILE
	# A hero can stand with only the edge of his body on a platform.
	var edge := target.body_size.x / 2.0 + 1.0
	while y < motor.floor_y:
		for x: float in [feet.x - edge, feet.x + edge]:
			if field.ground.is_footing(Vector2(x, y)):
				return y
		y += Ground.TILE
	return motor.floor_y


func _inside(x: float, margin: float) -> float:
	var wall := Ground.TILE + margin
	return clampf(x, field.view.position.x + wall, field.view.end.x - wall)
