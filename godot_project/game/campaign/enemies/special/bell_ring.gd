class_name BellRing
extends HazardZone
## The ring of sound from a toller's bell. Only its edge hurts, so a hero can roll through it or
## stay beyond it. It hastens the enemies that it passes.

const RADIUS := 104.0
const SPEED := 105.0
const STATUS := "hastened"
## The edge, and the fainter echoes that follow it.
const COLORS: Array[Color] = [Color("ffd6f4"), Color("ff66cf"), Color("c42aae", 0.6)]
const INSETS: Array[float] = [0.0, 1.5, 5.0]
const WIDTHS: Array[float] = [1.0, 2.0, 1.0]

## It may have been freed.
var ringer: Enemy

## The instance ids of the fighters that its edge has met.
var _met: Array[int] = []


func _init(toller: Enemy, hit: Hit, middle: Vector2) -> void:
	super(toller.field, UNSEEN, hit, Rect2(), Vector2(0.0, RADIUS / SPEED))
	ringer = toller
	position = middle
	_met.append(toller.get_instance_id())


func _physics_process(delta: float) -> void:
	if _field.is_frozen() or is_queued_for_deletion():
		return
	age += delta
	for fighter: Fighter in _field.heroes + _field.foes:
		if seconds_until(fighter) <= 0.0:
			_met.append(fighter.get_instance_id())
			if fighter.is_exposed() and _field.ground.is_clear(position, fighter.center()):
				_touch(fighter)
	queue_redraw()
	if age >= seconds:
		vanish()


func _draw() -> void:
	modulate.a = minf((seconds - age) / 0.1, 1.0)
	for line: int in COLORS.size():
		var radius := maxf(age * SPEED - INSETS[line], 1.0)
		draw_arc(Vector2.ZERO, radius, 0.0, TAU, 64, COLORS[line], WIDTHS[line])


## Returns when its edge gets to `fighter`, or `INF` if it has passed him or will fade before.
func seconds_until(fighter: Fighter) -> float:
	var body := fighter.hitbox()
	var distance := position.distance_to(position.clamp(body.position, body.end))
	if distance > RADIUS or fighter.get_instance_id() in _met:
		return INF
	return distance / SPEED - age


func _touch(fighter: Fighter) -> void:
	if not fighter.is_hostile:
		_hit.direction = -1.0 if fighter.position.x < position.x else 1.0
		fighter.take_hit(_hit)
	elif fighter is Enemy and fighter.sheet.apply(STATUS):
		FighterEffects.play_on(&"haste", fighter, fighter.sheet.status_left(STATUS))
