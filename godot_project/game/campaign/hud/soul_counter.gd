class_name SoulCounter
extends Control
## The HUD's count of souls. A collected soul flies from the hero to it, and is counted on arrival.

const FLIGHT_SECONDS := 0.55
const SWERVE := 90.0
const LEAST_RATE := 40.0
const CATCH_UP := 8.0

var _total := 0
var _in_flight := 0
var _shown := 0.0

@onready var _count: Label = $Count
@onready var _icon: TextureRect = $Icon


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	var arrived := maxi(_total - _in_flight, _shown as int)
	_show(move_toward(_shown, arrived, maxf((arrived - _shown) * CATCH_UP, LEAST_RATE) * delta))
	set_process(_shown < _total)


func watch(run: Run, field: Battlefield) -> void:
	run.souls_changed.connect(_count_to)
	field.soul_taken.connect(_launch.bind(field))
	_total = run.souls
	_show(_total)


func _count_to(total: int) -> void:
	# What is spent, or gained in a menu, shows at once.
	if total < _total or not Effects.are_visible or not is_inside_tree() or get_tree().paused:
		_show(total)
	_total = total
	set_process(_shown < _total)


func _show(souls: float) -> void:
	_shown = souls
	_count.text = str(floori(souls))


func _launch(at: Vector2, amount: int, field: Battlefield) -> void:
	if not Effects.are_visible:
		return
	var soul := AnimatedSprite2D.new()
	var from := at - field.view.position - global_position
	var bend := from + Vector2.from_angle(randf_range(-1.2 * PI, -0.4 * PI)) * SWERVE
	soul.sprite_frames = Effects.FRAMES
	soul.position = from
	var trail := Trail.new(soul, PixelParticles.SOUL, 4.0)
	trail.length = 5
	add_child(trail)
	add_child(soul)
	soul.play(&"soul")
	_in_flight += amount
	var flight := soul.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	var seconds := FLIGHT_SECONDS * randf_range(0.85, 1.3)
	flight.tween_method(_steer.bind(soul, from, bend), 0.0, 1.0, seconds)
	flight.tween_callback(_arrive.bind(soul, amount))


func _steer(share: float, soul: Node2D, from: Vector2, bend: Vector2) -> void:
	var home := _icon.get_rect().get_center()
	soul.position = from.bezier_interpolate(bend, bend.lerp(home, 0.3), home, share)


func _arrive(soul: Node2D, amount: int) -> void:
	soul.queue_free()
	_in_flight -= amount
	Effects.glint(_icon)
	var bump := create_tween().set_parallel()
	bump.tween_property(_icon, ^"position:y", 0.0, 0.15).from(-3.0)
	bump.tween_property(_count, ^"self_modulate", Color.WHITE, 0.4).from(PixelParticles.SOUL[1])
