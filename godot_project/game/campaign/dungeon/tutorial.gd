class_name Tutorial
extends Node
## Teaches the controls in the first dungeon, one lesson at a time. A lesson stays until the player
## has done it, but the player is free to ignore it and go on.

const EFFIGY := preload("res://datos/enemies/effigy.tres")
## The text, and the weapon that breaks that lesson's effigy. The last one is the downward strike.
const LESSONS: Array[Array] = [
	["{move_left}{move_right} Move", Hit.NO_WEAPON],
	["{jump} Jump. Hold it to go higher", Hit.NO_WEAPON],
	["{dodge} Dodge. Nothing touches you while you roll", Hit.NO_WEAPON],
	["{jump} and then {dodge} Dodge in the air, to cross a wider gap", Hit.NO_WEAPON],
	["The effigy holds a bow, and the sword beats that. Keep tapping {sword} for a combo", 0],
	[
		"The effigy holds a staff, and the bow beats that. Hold {bow} until it glints, then let go",
		1
	],
	["The effigy guards with a sword, and magic passes a guard. {magic} spends mana", 2],
	[
		"Jump over it, and press {move_down}+{sword} to strike down. You bounce off foes and spikes",
		0
	],
]
## The key in the `Journal` of how many lessons have been done.
const DONE := "lessons_done"
## The tutorial ends once the heroes have visited more rooms than this.
const ROOMS := 4
## While it lasts, the enemies across a room leave the player this many seconds to read.
const ROOM_GRACE := 6.0
const EFFIGY_TILES: Array[int] = [5, -5, 4, -4, 3, -3, 2, -2, 1, -1]
## An effigy prefers this many free pixels above its feet, for the downward strike.
const HEADROOM := 5 * Ground.TILE

var lesson := -1

var _dungeon: Dungeon
var _field: Battlefield
var _effigy: Effigy


func _init(dungeon: Dungeon) -> void:
	_dungeon = dungeon
	_field = dungeon.field


func _ready() -> void:
	_dungeon.door.used.connect(_end)
	# A player who died during the lessons goes on from there. One who replays them starts again.
	var past := _field.run.past
	if not past.has(Journal.LESSONS):
		lesson = past.best(DONE) - 1
	_advance()


func _physics_process(_delta: float) -> void:
	if _dungeon.state.visited.size() > ROOMS:
		_end()
	elif _dungeon.heroes.any(_has_made_the_move):
		_advance()
	elif LESSONS[lesson][1] != Hit.NO_WEAPON and not is_instance_valid(_effigy):
		_raise_an_effigy()


func _has_made_the_move(hero: Hero) -> bool:
	var moves := [
		hero.controls.move != 0.0,
		hero.velocity.y < 0.0,
		hero.state == Hero.State.DODGE,
		hero.motor.is_air_dodging()
	]
	return lesson < moves.size() and moves[lesson]


func _advance() -> void:
	lesson += 1
	if lesson == LESSONS.size():
		_end()
		return
	_field.run.journal.note(DONE, lesson)
	_effigy = null
	_dungeon.hud.teach(LESSONS[lesson][0])


# An effigy disappears when the heroes leave its room. A new one appears once their room has no
# foes, and has floor for it beside the first hero.
func _raise_an_effigy() -> void:
	var is_safe := _field.foes.is_empty() and _dungeon.ambush == null
	var spot := _spot() if is_safe and _dungeon.heroes[0].is_on_floor() else Vector2.INF
	_dungeon.hud.teach(LESSONS[lesson][0] if spot.is_finite() else "")
	if spot.is_finite():
		_effigy = EnemySpawner.spawn(_field, EFFIGY, spot)
		_effigy.set_lesson_weapon(LESSONS[lesson][1])
		_effigy.needs_plunge = lesson == LESSONS.size() - 1
		_effigy.died.connect(_advance, CONNECT_DEFERRED)
		_field.effects.play(&"blink", _effigy.center())


func _spot() -> Vector2:
	var feet := _dungeon.heroes[0].position.round()
	var is_free := func(spot: Vector2) -> bool:
		var is_seen := _field.view.grow(-24).has_point(spot)
		return is_seen and _field.ground.can_walk(feet, spot.x - feet.x)
	var spots := EFFIGY_TILES.map(
		func(it: int) -> Vector2: return feet + Vector2(it * Ground.TILE, 0)
	)
	spots = spots.filter(is_free)
	return spots[maxi(spots.find_custom(_has_headroom), 0)] if spots else Vector2.INF


func _has_headroom(spot: Vector2) -> bool:
	return _field.ground.is_clear(spot + Vector2.UP, spot - Vector2(0, HEADROOM))


func _end() -> void:
	_field.run.has_lessons = false
	_dungeon.hud.teach("")
	set_physics_process(false)
	queue_free()
