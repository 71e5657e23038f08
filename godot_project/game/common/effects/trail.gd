class_name Trail
extends Line2D
## A ribbon behind something that flies. When its source is freed, it shrinks away and frees itself.

const TAPER := preload("res://game/common/effects/taper.tres")

## How many ticks of flight it shows.
var length := 12

var _source: Node2D
var _ramp: PackedColorArray
var _particles: PixelParticles


## If `particles` is given, the trail also emits glimmers.
func _init(
	source: Node2D, ramp: PackedColorArray, thickness: float, particles: PixelParticles = null
) -> void:
	_source = source
	_ramp = ramp
	_particles = particles
	width = thickness
	width_curve = TAPER
	gradient = Gradient.new()
	gradient.interpolation_mode = Gradient.GRADIENT_INTERPOLATE_CONSTANT
	gradient.offsets = [0.0, 0.35, 0.7]
	gradient.colors = [Color(ramp[-1], 0.5), Color(ramp[2], 0.7), Color(ramp[1], 0.85)]


# The source may have moved since this tick's point was taken.
func _process(_delta: float) -> void:
	if is_instance_valid(_source) and get_point_count() > 0:
		set_point_position(get_point_count() - 1, _source.position)


func _physics_process(_delta: float) -> void:
	var is_flying := is_instance_valid(_source)
	if is_flying:
		add_point(_source.position)
		if _particles != null and randf() < 0.3:
			_particles.spray(
				PixelParticles.Kind.GLIMMER, _ramp, _source.position, Vector2(40, 0), 1
			)
	if get_point_count() > (length if is_flying else 0):
		remove_point(0)
	elif not is_flying:
		queue_free()
