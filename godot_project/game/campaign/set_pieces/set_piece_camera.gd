class_name SetPieceCamera
extends RefCounted
## Moves a set piece's camera to the right, up and down with the leading hero. In co-op it brings
## the other hero along when he would leave the screen.

## The share of the screen's width that is behind the leader. It is usually `x`, and grows up to `y`
## to keep the other hero in view.
const LEAD := Vector2(0.42, 0.75)
## The pixels from the top of the screen to the leader's feet: when he stands, at least and at most.
const STANDING := 184.0
const HIGHEST := 96.0
const LOWEST := 236.0
## In pixels a tick.
const CLIMB_SPEED := 2.0
const CATCH_UP_SPEED := 8.0

var _camera: AreaCamera
var _field: Battlefield
var _coop: CoopRules
var _is_tower: bool
## The furthest that the camera's corner can go.
var _end: Vector2


func _init(camera: AreaCamera, field: Battlefield, coop: CoopRules, is_tower: bool) -> void:
	_camera = camera
	_field = field
	_coop = coop
	_is_tower = is_tower
	var layout := field.ground.layout
	_end = Vector2(Vector2i(layout.width, layout.height) - RoomLook.SCREEN) * Ground.TILE
	camera.position.y = _end.y
	field.view = camera.view()


func follow() -> void:
	var leader: Hero = _field.nearest_hero(Vector2(0, -1e6) if _is_tower else Vector2(1e6, 0))
	var last: Hero = _field.nearest_hero(Vector2(-1e6, 0))
	var corner := _camera.position
	var behind := AreaCamera.SIZE.x * LEAD
	var anchor := minf(last.position.x, last.motor.safe_feet.x) - 6.0 * Ground.TILE
	var x := clampf(anchor, leader.position.x - behind.y, leader.position.x - behind.x)
	# A fall sends the leader back to his safe position, so that stays in view.
	x = minf(minf(x, leader.motor.safe_feet.x - Ground.TILE), _end.x)
	corner.x = clampf(roundf(x), corner.x, corner.x + CATCH_UP_SPEED)
	var feet := roundf(leader.position.y)
	corner.y = move_toward(corner.y, leader.motor.safe_feet.y - STANDING, CLIMB_SPEED)
	corner.y = clampf(clampf(corner.y, feet - LOWEST, feet - HIGHEST), 0.0, _end.y)
	_camera.position = corner
	_field.view = _camera.view()
	_field.left_edge = corner.x
	if _field.heroes.size() > 1:
		_fetch_stragglers(leader)


func _fetch_stragglers(leader: Hero) -> void:
	_coop.share_safe_feet(leader, _field.left_edge)
	# A hero who touches a left edge that moves is fetched, since it could push him into a wall.
	var half := leader.body_size / 2.0
	var kept := _field.view.grow_individual(-half.x - 0.5, -half.y, 1e4, 0.0)
	if _field.left_edge == 0.0:
		kept = kept.grow_side(SIDE_LEFT, Ground.TILE)
	# A hero who falls out of the level is put back by his own motor.
	if _camera.position.y == _end.y:
		kept = kept.grow_side(SIDE_BOTTOM, 1e4)
	if kept.has_point(leader.center()) and kept.has_point(leader.motor.safe_feet - half):
		_coop.gather(kept, leader.motor.safe_feet)
