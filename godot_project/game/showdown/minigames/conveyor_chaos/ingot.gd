class_name Ingot
extends Hazard
## A hazard of Conveyor Chaos: a hot metal bar that falls from a chute, rides the belts, and ends in
## the molten metal.

signal landed
signal melted

const GRAVITY := 700.0

var _flight := Vector2.ZERO


func advance() -> void:
	var chaos := stage as ConveyorChaos
	var belt := chaos.belt_under(position, 0.0)
	if belt != null and _flight.y == 0.0:
		_flight.x = belt.speed
		position.x += belt.speed * RoundClock.TICK
		return
	var above := position.y
	_flight.y += GRAVITY * RoundClock.TICK
	var nose := position + Vector2(signf(_flight.x) * size.x, 0)
	if stage.field.ground.is_solid(nose):
		_flight.x = 0.0
	position += _flight * RoundClock.TICK
	for below: Belt in chaos.belts:
		if above < below.position.y and position.y >= below.position.y and below.spans(position.x):
			position.y = below.position.y
			_flight.y = 0.0
			landed.emit()
