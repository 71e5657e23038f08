class_name SetPiece
extends Area
## The last part of a crypt, which has a danger of its own. It has no checkpoint, so a run that is
## loaded here starts at its entrance.

## Enemies appear this far outside the screen, and are removed twice as far behind it.
const SPAWN_MARGIN := 24.0

var spec: SetPieceSpec
var plan: SetPiecePlan
var danger: SetPieceDanger

## The cell and the kind of each enemy, by its index.
var _posts: Array[Vector2i] = []
var _enemy_specs: Array[EnemySpec] = []
## The indices of the enemies that have not appeared yet.
var _waiting: Array[int] = []
## The index of each enemy that has appeared, by its instance id.
var _indices: Dictionary[int, int] = {}
var _tracking: SetPieceCamera


func _physics_process(delta: float) -> void:
	if not is_over and not field.is_frozen():
		danger.advance(delta)
	super(delta)


func _make_layout() -> LevelLayout:
	spec = run.chapter().set_piece
	plan = SetPiecePlan.choose(spec, run.random_for("set_piece"))
	return plan.layout


func _look() -> String:
	return spec.look


# A look that has back walls needs a room for each screen.
func _rooms() -> Array[Rect2i]:
	var rooms: Array[Rect2i] = []
	if not _scenery.looks[spec.look].room_looks.is_empty():
		for y: int in range(layout.height, 0, -RoomLook.SCREEN.y):
			for x: int in range(0, layout.width, RoomLook.SCREEN.x):
				rooms.append(Rect2i(Vector2i(x, y - RoomLook.SCREEN.y), RoomLook.SCREEN))
	return rooms


func _populate() -> void:
	_tracking = SetPieceCamera.new(camera, field, _coop, spec.is_tower)
	danger = spec.danger.new()
	danger.field = field
	danger.plan = plan
	danger.numbers = spec.numbers
	danger.scenery = _scenery
	danger.fixtures = $Interactables
	danger.add_enemy = _add_enemy
	add_child(danger)
	_choose_enemies()
	# Enemies keep their posts until a hero is near, so the fights are spread along the way.
	give_grace(INF)
	for index: int in plan.marks[SetPiecePlan.HEART].size():
		add_heart(index, plan.marks[SetPiecePlan.HEART][index])
	_add_exit()
	hud.show_title(spec.title, spec.hint)


func _choose_enemies() -> void:
	var table := SpawnTable.new(run)
	for mark: String in [SetPiecePlan.ENEMY, SetPiecePlan.SPECIAL_ENEMY, SetPiecePlan.LEAPER]:
		for cell: Vector2i in plan.marks[mark]:
			if mark != SetPiecePlan.LEAPER:
				_waiting.append(_posts.size())
			_posts.append(cell)
			# They are weaker than a crypt's, since the danger also needs the player's attention.
			var level := mini(table.any_level(), table.any_level())
			var any := table.pick(level, spec.special_enemy_share)
			_enemy_specs.append(any if mark == SetPiecePlan.ENEMY else run.chapter().special_enemy)
	_expect_enemies(_enemy_specs)


func _add_enemy(cell: Vector2i) -> Enemy:
	var index := _posts.find(cell)
	var enemy := add_level_enemy(index, _enemy_specs[index], cell)
	if enemy != null:
		_indices[enemy.get_instance_id()] = index
	return enemy


func _follow() -> void:
	_tracking.follow()
	var near := field.view.grow(SPAWN_MARGIN)
	for at: int in range(_waiting.size() - 1, -1, -1):
		var cell := _posts[_waiting[at]]
		if near.has_point(field.ground.feet_in(cell)):
			_waiting.remove_at(at)
			_add_enemy(cell)
	var kept := near.grow(SPAWN_MARGIN)
	for at: int in range(field.foes.size() - 1, -1, -1):
		var foe := field.foes[at]
		var is_behind := foe.position.x < kept.position.x or foe.position.y > kept.end.y
		var is_lost := foe is Enemy and not is_behind and danger.swallows(foe)
		if is_lost and foe.get_instance_id() in _indices:
			run.place.spend("enemy", _indices[foe.get_instance_id()])
		if is_lost or (is_behind and foe is Enemy):
			field.foes.pop_at(at).queue_free()
