class_name StatusView
extends Node2D
## Shows a fighter's statuses, as the `meta` of each describes: a tint, a loop on the body, a mark
## with its stacks under the feet, and a sound. It also shows the damage that they deal.

## The wounds from one status in this time are added up and shown as one number.
const TALLY_SECONDS := 0.7
## A fighter does not show the same word again for this long.
const WORD_SECONDS := 1.2
const TINT_SHARE := 0.55
## Tinting darkens a sprite, so it is made brighter by this factor.
const TINT_LIGHT := 1.25
## A body gets one more copy of a loop for each this many pixels of its height.
const LOOP_SPACING := 30.0
const MARK_WIDTH := 9.0
const DIGIT_WIDTH := 4.0

## What the fighter's sprite is multiplied by.
var tint := Color.WHITE
var stops_animation := false

var _fighter: Fighter
## The `meta` of each status that is shown, oldest first.
var _shown: Dictionary[String, Dictionary] = {}
var _loops: Dictionary[String, Node2D] = {}
## The damage that has not been shown yet, by status.
var _tallies: Dictionary[String, int] = {}
var _until_tally := 0.0
## When each word was last shown, in the run's seconds.
var _said_at: Dictionary[String, float] = {}


func _init(fighter: Fighter) -> void:
	_fighter = fighter
	z_index = Effects.TOP_LAYER
	fighter.sheet.status_changed.connect(_on_status_changed)
	fighter.died.connect(_on_died)


func _ready() -> void:
	set_physics_process(false)


func _physics_process(delta: float) -> void:
	_until_tally -= delta
	if _until_tally <= 0.0:
		_show_tallies()


func _draw() -> void:
	var marked := _shown.keys().filter(
		func(status: String) -> bool: return "mark" in _shown[status]
	)
	var width := 0.0
	for status: String in marked:
		width += MARK_WIDTH + (DIGIT_WIDTH if _fighter.sheet.stacks(status) > 1 else 0.0)
	var corner := Vector2(roundf(-width / 2.0) - 1.0, 1.0)
	for status: String in marked:
		draw_texture(Effects.FRAMES.get_frame_texture(_shown[status]["mark"], 0), corner)
		corner.x += MARK_WIDTH
		var stacks := mini(_fighter.sheet.stacks(status), 9)
		if stacks > 1:
			draw_texture(
				Effects.FRAMES.get_frame_texture(&"digits", stacks), corner + Vector2(-1, 1)
			)
			corner.x += DIGIT_WIDTH


## Returns whether it shows a wound with these tags, so that the body need not.
func shows(tags: Array[String]) -> bool:
	return not _status_in(tags).is_empty()


## Adds `wound` to the next number of its status. Returns false if no status dealt it.
func note_wound(wound: int, tags: Array[String]) -> bool:
	var status := _status_in(tags)
	if status.is_empty():
		return false
	_tallies[status] = _tallies.get(status, 0) + wound
	set_physics_process(true)
	return true


## Shows the name of a reaction above the fighter.
func announce(word: String, color: Color) -> void:
	var now := _fighter.field.run.seconds()
	if now - _said_at.get(word, -INF) >= WORD_SECONDS:
		_said_at[word] = now
		# Its number comes with it.
		_until_tally = 0.0
		var above := _fighter.position - Vector2(0, _fighter.body_size.y + 22.0)
		_fighter.field.effects.say(tr(word), above, color)


func _status_in(tags: Array[String]) -> String:
	if "periodic" in tags or "triggered" in tags:
		for status: String in _fighter.sheet.status_ids():
			if status in tags and "color" in _meta_of(status):
				return status
	return ""


func _meta_of(status: String) -> Dictionary:
	return CharacterFiles.meta_of(_fighter.sheet.status_info(status))


func _show_tallies() -> void:
	set_physics_process(not _tallies.is_empty())
	_until_tally = TALLY_SECONDS if _tallies else 0.0
	# The numbers of blows are on the side away from the attacker, which is usually the back.
	var side := _fighter.facing * (_fighter.body_size.x / 2.0 + 8.0)
	var spot := _fighter.position + Vector2(side, -_fighter.body_size.y)
	for status: String in _tallies:
		var number := ("%d" if _fighter.is_hostile else "-%d") % _tallies[status]
		_fighter.field.effects.say(number, spot, Color(_meta_of(status)["color"]))
	_tallies.clear()


func _on_status_changed(status: String, stacks: int) -> void:
	if stacks == 0:
		_remove(status)
	elif status not in _shown and _fighter.health > 0:
		var meta := _meta_of(status)
		if meta:
			_add(status, meta)
	queue_redraw()


func _add(status: String, meta: Dictionary) -> void:
	_shown[status] = meta
	if "sound" in meta:
		Sounds.cue(_fighter, meta["sound"])
	if Effects.are_visible and "loop" in meta:
		_loops[status] = _new_loop(meta["loop"])
	_colour_the_body()


func _remove(status: String) -> void:
	if status in _loops:
		_loops[status].queue_free()
		_loops.erase(status)
	if _shown.erase(status):
		_colour_the_body()


func _new_loop(effect: StringName) -> Node2D:
	var loop := Node2D.new()
	add_child(loop)
	var size := _fighter.body_size
	var copies := maxi(roundi(size.y / LOOP_SPACING), 1)
	var height := Effects.FRAMES.get_frame_texture(effect, 0).get_height()
	for copy: int in copies:
		var aside := 0.0 if copies == 1 else size.x * (0.25 if copy % 2 == 0 else -0.25)
		var at := Vector2(aside, 1.0 - height / 2.0 - copy * LOOP_SPACING * 0.7).round()
		var sprite := _fighter.field.effects.add_sprite(effect, loop, at)
		sprite.frame = randi() % Effects.FRAMES.get_frame_count(effect)
	return loop


func _colour_the_body() -> void:
	tint = Color.WHITE
	stops_animation = false
	for meta: Dictionary in _shown.values():
		if "color" in meta:
			tint = Color(Color.WHITE.lerp(Color(meta["color"]), TINT_SHARE) * TINT_LIGHT, 1.0)
		stops_animation = stops_animation or meta.get("stops_animation", false)


func _on_died() -> void:
	_show_tallies()
	for status: String in _shown.keys():
		_remove(status)
	queue_redraw()
