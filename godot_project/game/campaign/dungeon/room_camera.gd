class_name RoomCamera
extends RefCounted
## Moves a dungeon's camera. It follows the heroes inside their room, and shows a little of another
## room only while a hero is in an opening of the ceiling or the floor.

## A hero can walk this many pixels from the middle of the screen before the view moves.
const SLACK := 12.0
## The share of the screen's height that is above the heroes' floor.
const FLOOR_SHARE := 0.64
## The share of the way to that height that the view moves in a tick.
const CLIMB_SHARE := 0.09
## The view runs this many seconds ahead of a fall, to show where it ends.
const FALL_LEAD := 0.25
## The pixels that are kept in view around the heroes.
const MARGIN := Vector2(40, 20)
## The pixels that are kept in view over a hero's body, even if they are outside the room.
const HEADROOM := Ground.TILE
## The view never leaves the room by more than this, which is the thickness of a floor.
const FURTHEST_OUT := 2.0 * Ground.TILE
## A move of more than this many pixels in one tick is shown as a slide.
const LONGEST_STEP := 24.0

var _camera: AreaCamera
var _field: Battlefield
var _coop: CoopRules
## Where the view's top left corner may be.
var _corners := Rect2()
## That corner, before it is rounded to whole pixels.
var _corner := Vector2.ZERO
## For each hero, his average speed in the last moments.
var _paces: Array[float] = [0.0, 0.0]


func _init(camera: AreaCamera, field: Battlefield, coop: CoopRules) -> void:
	_camera = camera
	_field = field
	_coop = coop


## Slides to a room, which is in pixels. With `is_sudden`, it is there at once.
func enter(room: Rect2, is_sudden: bool) -> void:
	# A screen of tiles is a little higher than the view.
	_corners = Rect2(room.position, room.size - Vector2(RoomLook.SCREEN) * Ground.TILE)
	# Enemies keep out of the doorways, so they need not know which of those are shut.
	_field.room = Rect2(room.position, _corners.size + AreaCamera.SIZE)
	_field.room = _field.room.grow_individual(-Ground.TILE, 0.0, -Ground.TILE, 0.0)
	_corner = Vector2(_bodies().get_center().x - AreaCamera.SIZE.x / 2.0, _wanted_top())
	_show(is_sudden)


func follow() -> void:
	if _field.heroes.size() > 1:
		_keep_together()
	var left := _bodies().get_center().x - AreaCamera.SIZE.x / 2.0
	_corner.x = clampf(_corner.x, left - SLACK, left + SLACK)
	_corner.y = lerpf(_corner.y, _wanted_top(), CLIMB_SHARE)
	_show(false)


func _show(is_sudden: bool) -> void:
	var kept := _bodies().grow_individual(MARGIN.x, MARGIN.y, MARGIN.x, MARGIN.y)
	_corner = _corner.max(kept.end - AreaCamera.SIZE).min(kept.position)
	_corner = _corner.clamp(_corners.position, _corners.end)
	var needed := minf(
		maxf(_corner.y, _bodies().end.y - AreaCamera.SIZE.y), _bodies().position.y - HEADROOM
	)
	_corner.y = clampf(needed, _corners.position.y - FURTHEST_OUT, _corners.end.y + FURTHEST_OUT)
	if not is_sudden and _camera.position.distance_to(_corner) > LONGEST_STEP:
		_camera.slide_to(_corner.round())
	_camera.position = _corner.round()
	_field.view = _camera.view()


func _bodies() -> Rect2:
	return _field.heroes[0].hitbox().merge(_field.heroes[-1].hitbox())


# It goes by the floor that each hero last stood on, so that the view does not bob with his jumps.
func _wanted_top() -> float:
	var sum := 0.0
	for hero: Hero in _field.heroes:
		var floor_y := hero.motor.safe_feet.y
		var is_falling := hero.position.y > floor_y + 1.0
		sum += hero.position.y + maxf(hero.velocity.y, 0.0) * FALL_LEAD if is_falling else floor_y
	return sum / _field.heroes.size() - AreaCamera.SIZE.y * FLOOR_SHARE


# When the view cannot hold both brothers, the one who is on the move takes the other along.
func _keep_together() -> void:
	var leader: Hero = _field.nearest_hero(Vector2.ZERO)
	for hero: Hero in _field.heroes:
		_paces[hero.player] = lerpf(_paces[hero.player], hero.velocity.length(), 0.05)
	for hero: Hero in _field.heroes:
		if hero.is_alive() and _paces[hero.player] > _paces[leader.player]:
			leader = hero
	var excess := _bodies().size + 2.0 * MARGIN - AreaCamera.SIZE
	if (excess.x > 0.0 and _corners.size.x > 0.0) or (excess.y > 0.0 and _corners.size.y > 0.0):
		_coop.follow(leader)
		_field.heroes.map(_greet.bind(leader))


func _greet(hero: Hero, leader: Hero) -> void:
	if hero != leader:
		hero.protect(1.0)
		_field.effects.play(&"blink", hero.center())
