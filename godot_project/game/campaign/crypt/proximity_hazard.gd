class_name ProximityHazard
extends AnimatedSprite2D
## A hazard in a crypt that goes off when a hero comes near, such as falling stones or a spore pod.
## It only deals damage, so it cannot make a level impossible.

## They are placed at least this far from any edge, so that their knockback pushes nobody into a
## pit.
const ROOM := 32.0
const SHRINE_DISTANCE := 140.0

var _spec: ProximityHazardSpec
var _field: Battlefield
var _feet := Vector2.ZERO
var _cooldown := 0.0


static func scatter(
	spec: ProximityHazardSpec,
	field: Battlefield,
	floors: FloorFinder,
	parent: Node,
	shrines: Array[Interactable]
) -> void:
	if spec == null:
		return
	var last := -INF
	for step: int in range(1, int(field.ground.layout.width * Ground.TILE / spec.spacing)):
		var feet := floors.nearest(step * spec.spacing, ROOM)
		var is_near := func(it: Interactable) -> bool:
			return absf(it.feet.x - feet.x) < SHRINE_DISTANCE
		if feet.x > last + spec.size.x and not shrines.any(is_near):
			parent.add_child(ProximityHazard.new(spec, field, feet))
			last = feet.x


func _init(spec: ProximityHazardSpec, field: Battlefield, feet: Vector2) -> void:
	_spec = spec
	_field = field
	_feet = feet
	position = feet + Vector2(0, -8)
	if spec.idle_animation:
		sprite_frames = Effects.FRAMES
		animation = spec.idle_animation


func _physics_process(delta: float) -> void:
	if not _field.view.has_point(position) or _field.is_frozen():
		return
	_cooldown -= delta
	frame = 0 if _cooldown < _spec.cooldown else 2
	var hero := _field.nearest_hero(_feet)
	if _cooldown > 0.0 or hero.position.distance_to(_feet) > _spec.trigger_distance:
		return
	_cooldown = _spec.warning + _spec.cooldown
	var hit := Hit.new()
	hit.damage = _spec.damage * _field.run.depth().damage_factor
	var area := Rect2(_feet - _spec.size * Vector2(0.5, 1.0), _spec.size)
	_field.spawn_hazard(_spec.kind, hit, area, _spec.warning, _spec.seconds)
	Sounds.cue(self, &"telegraph")
