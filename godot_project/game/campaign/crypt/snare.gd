class_name Snare
extends AnimatedSprite2D
## Loose masonry or a spore pod. It only wounds, so it cannot make a level impossible.

## Snares stand this far from any ledge, so that their knockback drops nobody in a pit.
const ROOM := 32.0
const SHRINE_PEACE := 140.0

var _spec: SnareSpec
var _field: Battlefield
var _feet := Vector2.ZERO
var _rest := 0.0


static func scatter(
	spec: SnareSpec, field: Battlefield, floors: FloorFinder, parent: Node, shrines: Array[Fixture]
) -> void:
	if spec == null:
		return
	var last := -INF
	for step: int in range(1, int(field.ground.layout.width * Ground.TILE / spec.spacing)):
		var feet := floors.nearest(step * spec.spacing, ROOM)
		var is_near := func(it: Fixture) -> bool: return absf(it.feet.x - feet.x) < SHRINE_PEACE
		if feet.x > last + spec.size.x and not shrines.any(is_near):
			parent.add_child(Snare.new(spec, field, feet))
			last = feet.x


func _init(spec: SnareSpec, field: Battlefield, feet: Vector2) -> void:
	_spec = spec
	_field = field
	_feet = feet
	position = feet + Vector2(0, -8)
	if spec.lure:
		sprite_frames = Effects.FRAMES
		animation = spec.lure


func _physics_process(delta: float) -> void:
	if not _field.view.has_point(position) or _field.is_frozen():
		return
	_rest -= delta
	frame = 0 if _rest < _spec.rest else 2
	var hero := _field.nearest_hero(_feet)
	if _rest > 0.0 or hero.position.distance_to(_feet) > _spec.trigger_distance:
		return
	_rest = _spec.warning + _spec.rest
	var hit := Hit.new()
	hit.damage = _spec.damage * _field.run.chapter().ferocity
	var area := Rect2(_feet - _spec.size * Vector2(0.5, 1.0), _spec.size)
	_field.endanger(_spec.kind, hit, area, _spec.warning, _spec.seconds)
	Sounds.cue(self, &"telegraph")
