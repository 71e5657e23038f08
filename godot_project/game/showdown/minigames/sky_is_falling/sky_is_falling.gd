class_name SkyIsFalling
extends Minigame
## The minigame Sky Is Falling. Stones fall on a schedule made from the round's seed. Each then
## stands in the way until it crumbles.

@export var masonry: PackedScene

## The stones that have not appeared yet. The next one is at the end.
var _drops: Array[Dictionary] = []

@onready var sky: SkySpec = spec


func set_up() -> void:
	_drops = sky.rockfall.drops(round_seed, spec.time_limit)
	_drops.reverse()


func advance() -> void:
	var is_play := manager.phase == RoundManager.Phase.PLAY
	while is_play and not _drops.is_empty() and _drops[-1]["warned"] <= time:
		var piece: FallingStone = masonry.instantiate()
		piece.drop = _drops.pop_back()
		hazards.add(piece, piece.drop["index"])
	for piece: FallingStone in hazards.all.duplicate():
		piece.follow(time)
		if time >= piece.drop["crumbles"]:
			hazards.remove(piece)


func move(runner: Runner) -> void:
	_squeeze_out(runner)
	runner.run()


## The pieces that stand in the way now.
func obstacles() -> Array[Rect2]:
	var areas: Array[Rect2] = []
	for piece: FallingStone in hazards.all:
		if piece.state == FallingStone.State.STANDING:
			areas.append(piece.area())
	return areas


## The area in which stones fall: from wall to wall, and from the top of the screen to the floor.
func hall() -> Rect2:
	var floor_y := field.ground.feet_in(layout.start).y
	return Rect2(Ground.TILE, 0.0, sky.rockfall.columns * Ground.TILE, floor_y)


# Moves a runner who is inside a stone to its nearer side, or on top if neither side has room.
func _squeeze_out(runner: Runner) -> void:
	var areas := obstacles()
	var body := runner.hitbox_at(runner.position).grow(-0.5)
	var inside := areas.find_custom(body.intersects)
	if inside < 0:
		return
	var area := areas[inside]
	var margin := runner.profile.body_size.x / 2.0 + 0.1
	var sides: Array[float] = [area.position.x - margin, area.end.x + margin]
	if runner.position.x > area.get_center().x:
		sides.reverse()
	for x: float in sides:
		var feet := Vector2(x, runner.position.y)
		var moved := runner.hitbox_at(feet).grow(-0.5)
		if hall().encloses(moved) and not areas.any(moved.intersects):
			runner.position = feet
			return
	runner.position.y = area.position.y
