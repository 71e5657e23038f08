extends SubViewport
## A seeded scene with a world of its own: a row of islands with slopes, bumps and curves, and with
## platforms, roofs, ladders and hazards among them. Its sizes follow the character's jump.

const ISLANDS = 4

var profile
var level := Node2D.new()
## A point on the top of each island and platform. The first ones are the islands, from the left.
var places = []
## Feet below this y have fallen out.
var bottom = 0.0

var _random := RandomNumberGenerator.new()
var _hazards = []
var _body_shape


func _init(scene_seed, movement):
	profile = movement
	size = Vector2i(2, 2)
	render_target_update_mode = UPDATE_DISABLED
	add_child(level)
	_random.seed = scene_seed
	var dash = profile.dash_speed * profile.dash_time
	var jumps = 1.0 + 0.7 * profile.air_jumps
	var length = 2.0 * profile.run_speed * profile.jump_time * jumps + dash
	var height = profile.jump_height * jumps
	if profile.dash_in_eight_directions:
		height += dash
	var corner = Vector2.ZERO
	var extras = []
	for island in ISLANDS:
		var end = _add_island(corner)
		extras.append(_add_extra(corner, end, height))
		# Most steps are easy. The others range from easy to far too hard, with nothing left out.
		var gap = _between(0.1, 0.6) if _random.randf() < 0.75 else _between(0.6, 2.5)
		var rise = _between(-0.8, 0.5) if _random.randf() < 0.85 else _between(0.5, 2.5)
		corner = end + Vector2(gap * length, -rise * height)
		if island < ISLANDS - 1 and _random.randf() < 0.25:
			_add_ladder(Rect2(corner + Vector2(-26, -30), Vector2(24, absf(rise) * height + 30)))
	places += extras.filter(func(it): return it != null)
	bottom += 40.0
	_add_hazard(_box(Vector2(20_000, 400)), Vector2(0, bottom + 200))
	_body_shape = _box(profile.body_size)
	if profile.body_shape == MovementProfile.BodyShape.CAPSULE:
		_body_shape = CapsuleShape2D.new()
		_body_shape.radius = profile.body_size.x / 2.0
		_body_shape.height = profile.body_size.y


func add_body(feet):
	var body = ProfileBody2D.new()
	body.profile = profile
	body.use_input = false
	body.collision_layer = 2
	body.position = feet
	add_child(body)
	return body


## Whether a body at `feet` overlaps a hazard, by the engine's own test of two shapes.
func is_deadly(feet):
	for hazard in _hazards:
		if hazard.around.has_point(feet):
			var place = Transform2D(0.0, feet - Vector2(0, profile.body_size.y / 2.0))
			if _body_shape.collide(place, hazard.shape, hazard.place):
				return true
	return false


func _between(low, high):
	return _random.randf_range(low, high)


## Returns the island's top right corner.
func _add_island(corner):
	var top = [corner]
	for part in _random.randi_range(2, 4):
		var slope = 0.0 if _random.randf() < 0.4 else tan(_between(-0.7, 0.7))
		top.append(top[-1] + Vector2(1.0, slope) * _between(40, 90))
	var spot = _random.randi_range(1, top.size() - 1)
	places.append(top[spot - 1].lerp(top[spot], 0.5))
	var depth = top.map(func(it): return it.y).max() + _between(20, 120)
	bottom = maxf(bottom, depth)
	var outline = CollisionPolygon2D.new()
	var base = [top[-1].x + _between(-30, 15), corner.x + _between(-15, 30)]
	outline.polygon = top + base.map(func(x): return Vector2(x, depth))
	_add(StaticBody2D.new(), outline)
	# A small thing to jump over, away from the island's place.
	var other = top[0].lerp(top[1], 0.5) if spot > 1 else top[-2].lerp(top[-1], 0.5)
	if other.distance_to(places[-1]) > 60:
		match _random.randi_range(0, 5):
			0:
				_add_hazard(_box(Vector2(_between(10, 30), _between(10, 30))), other)
			1:
				_add_solid(_circle(_between(8, 22)), other)
			2:
				_add_solid(_box(Vector2.ONE * _between(12, 30)), other, _between(0, PI))
	return top[-1]


## Adds something above an island. Returns a place on it, if it is a platform.
func _add_extra(from, to, height):
	var highest = minf(minf(from.y, to.y), places[-1].y)
	var x = _between(from.x, to.x + 60)
	var above = Vector2(x, highest - profile.body_size.y - 30 - _between(0.2, 1.2) * height)
	match _random.randi_range(0, 5):
		0, 1:
			var place = Vector2(x, highest - 20 - _between(0.1, 1.0) * height)
			var angle = _between(-0.4, 0.4) if _random.randf() < 0.3 else 0.0
			var collider = _add_solid(_box(Vector2(_between(50, 110), 8)), place, angle)
			collider.one_way_collision = true
			return place + Vector2(0, -4).rotated(angle)
		2:
			_add_solid(_box(Vector2(_between(40, 120), 16)), above, _between(-0.5, 0.5))
		3:
			_add_hazard(_circle(_between(8, 20)), above)
	return null


func _add_solid(shape, place, angle = 0.0):
	return _add(StaticBody2D.new(), _collider(shape, place, angle))


func _add_hazard(shape, place):
	var area = Area2D.new()
	area.add_to_group("hazard")
	var collider = _add(area, _collider(shape, place, 0.0))
	var around = (collider.transform * shape.get_rect()).grow(profile.body_size.y + 1.0)
	_hazards.append({shape = shape, place = collider.transform, around = around})


func _add_ladder(rect):
	var area = Area2D.new()
	area.add_to_group("ladder")
	_add(area, _collider(_box(rect.size), rect.get_center(), 0.0))


func _add(object, collider):
	object.add_child(collider)
	level.add_child(object)
	return collider


func _collider(shape, place, angle):
	var collider = CollisionShape2D.new()
	collider.shape = shape
	collider.transform = Transform2D(angle, place)
	return collider


func _box(box_size):
	var shape = RectangleShape2D.new()
	shape.size = box_size
	return shape


func _circle(radius):
	var shape = CircleShape2D.new()
	shape.radius = radius
	return shape
