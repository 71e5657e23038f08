class_name IllustrationFrame
extends Control
## Shows one of the story's illustrations at a time, and dissolves each into the next.

const DISSOLVE_SECONDS := 0.6

var _dissolving: Tween

@onready var _front: SubViewport = $Front/View
@onready var _underlay: Control = $Back
@onready var _back: SubViewport = $Back/View
@onready var _dissolve: ShaderMaterial = ($Front as Control).material


func present(plate: StoryIllustration) -> void:
	if _dissolving:
		_dissolving.kill()
	_clear_back()
	for last: Node in _front.get_children():
		last.reparent(_back, false)
	_front.add_child(plate)
	_underlay.show()
	_reveal(0.0)
	_dissolving = create_tween()
	_dissolving.tween_method(_reveal, 0.0, 1.0, DISSOLVE_SECONDS)
	_dissolving.tween_callback(_clear_back)


func _reveal(progress: float) -> void:
	_dissolve.set_shader_parameter(&"progress", progress)


func _clear_back() -> void:
	_underlay.hide()
	for plate: Node in _back.get_children():
		plate.queue_free()
