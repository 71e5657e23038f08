class_name BotLegs
extends RefCounted
## Takes a bot to the right along the level's route, and up to the hearts that it passes under.

## A heart is worth a jump below this share of the health.
const HUNGER := 0.8
## A move that has not left the ground by now is given up.
const STALL_TICKS := 20
const HOP := {"kind": "jump", "inputs": [{"ticks": 1, "direction": 0, "jump": true}]}

var _field: Battlefield
var _skill: BotSkill
var _random: RandomNumberGenerator
var _route: Array[Dictionary] = []
## The move under way, and for how many ticks it has been.
var _leap := {}
var _leap_ticks := 0
var _has_left_ground := false
var _take_off_error := 0.0
var _was_jumping := false


func _init(field: Battlefield, skill: BotSkill, random: RandomNumberGenerator) -> void:
	_field = field
	_skill = skill
	_random = random


func forget_route() -> void:
	_route.clear()


func is_leaping() -> bool:
	var hero := _field.hero
	_has_left_ground = _has_left_ground or not hero.is_on_floor()
	var has_landed := _has_left_ground and hero.is_on_floor()
	var has_stalled := not _has_left_ground and _leap_ticks > STALL_TICKS
	if hero.state == Fighter.State.HURT or (not _leap.is_empty() and (has_landed or has_stalled)):
		_leap = {}
		forget_route()
	return not _leap.is_empty()


func press(controls: Controls) -> void:
	var hero := _field.hero
	if _leap.is_empty() and hero.state == Fighter.State.FREE:
		if hero.is_on_floor() and _route.is_empty():
			_plan()
		_choose_move(controls)
	if not _leap.is_empty():
		var input := _current_input()
		controls.move = input["direction"]
		controls.jump = input["jump"]
		_leap_ticks += 1
	_was_jumping = controls.jump


func _plan() -> void:
	var movement := _field.hero.spec.movement
	var moves := _field.ground.layout.route_from(_field.hero.position, movement, false)
	_route.assign(moves.filter(func(move: Dictionary) -> bool: return move["kind"] != "walk"))
	var ticks_late := _random.randi_range(-_skill.jump_noise, _skill.jump_noise)
	_take_off_error = ticks_late * movement.run_speed / movement.ticks_per_second


func _choose_move(controls: Controls) -> void:
	# The button must come up between two jumps.
	if _was_jumping:
		return
	if _is_under_a_heart():
		_begin(HOP)
	elif _is_at_take_off():
		_begin(_route[0])
	elif _field.hero.is_on_floor() or not _route.is_empty():
		controls.move = 1.0


func _is_at_take_off() -> bool:
	var hero := _field.hero
	if _route.is_empty():
		return false
	return hero.is_on_wall() or hero.position.x >= _route[0]["from"].x + _take_off_error - 0.5


func _begin(move: Dictionary) -> void:
	_leap = move
	_leap_ticks = 0
	_has_left_ground = false


func _current_input() -> Dictionary:
	var inputs: Array = _leap["inputs"]
	var ticks := 0
	for input: Dictionary in inputs:
		ticks += input["ticks"]
		if _leap_ticks < ticks:
			return input
	return inputs[-1]


func _is_under_a_heart() -> bool:
	var hero := _field.hero
	if not hero.is_on_floor() or hero.health > hero.max_health * HUNGER:
		return false
	for node: Node in _field.get_children():
		var pickup := node as Pickup
		if pickup != null and pickup.animation == Pickup.HEART:
			var offset := pickup.position - hero.position
			if absf(offset.x) < 4.0 and offset.y < -Ground.TILE and offset.y > -4.0 * Ground.TILE:
				return true
	return false
