class_name StatusZone
extends Node2D
## A fire or a cloud on the floor, which gives a status to its maker's opponents. It never harms his
## own side.

const PERIOD := 0.5
const FADE_SECONDS := 0.3

var _field: Battlefield
var _hit: Hit
var _details: Dictionary
var _area: Rect2
var _seconds_left: float
var _until_next := 0.0


func _init(field: Battlefield, floor_spot: Vector2, hit: Hit, details: Dictionary) -> void:
	_field = field
	_hit = hit
	_details = details
	_seconds_left = details["seconds"]
	position = floor_spot.round()
	# It reaches as far as its picture, which has a clear pixel below it.
	var size := Effects.FRAMES.get_frame_texture(details["effect"], 0).get_size()
	_area = Rect2(position - size * Vector2(0.5, 1.0) + Vector2.DOWN, size)


func _ready() -> void:
	if Effects.are_visible:
		var sprite := _field.effects.add_sprite(
			_details["effect"], self, _area.get_center() - position
		)
		sprite.frame = randi() % Effects.FRAMES.get_frame_count(sprite.animation)
	if "sound" in _details:
		Sounds.cue(self, _details["sound"])


func _physics_process(delta: float) -> void:
	if _field.is_frozen():
		return
	_seconds_left -= delta
	_until_next -= delta
	modulate.a = minf(_seconds_left / FADE_SECONDS, 1.0)
	if _seconds_left <= 0.0:
		queue_free()
	elif _until_next <= 0.0:
		_until_next = PERIOD
		for victim: Fighter in _field.fighters_in(_area, _hit.is_hostile):
			AreaAttacks.afflict(victim, _hit, _details)
