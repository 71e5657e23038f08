class_name ScreenTransition
extends CanvasLayer
## What lies over every screen: the passage from one to the next, and the CRT filter.

signal darkened

const SECONDS := 0.45
## Building the next screen makes one long frame, which must not swallow the passage.
const LONGEST_STEP := 1.0 / 30.0
## The share of the passage at which the old screen is gone, and the new one starts to show.
const DARKEST := 0.35

var has_crt := false:
	set(is_on):
		has_crt = is_on
		if is_node_ready():
			_crt.is_on = is_on
## From 0 to 1, which is at rest.
var progress := 1.0:
	set(share):
		progress = minf(share, 1.0)
		_wipe.visible = progress < 1.0
		set_process(_wipe.visible)
		var wipe := _wipe.material as ShaderMaterial
		wipe.set_shader_parameter(&"closing", progress / DARKEST)
		wipe.set_shader_parameter(&"opening", inverse_lerp(DARKEST, 1.0, progress))

var _is_held_shut := false

@onready var _wipe: ColorRect = $Wipe
@onready var _crt: CrtFilter = $CrtFilter


func _ready() -> void:
	progress = 1.0
	_crt.is_on = has_crt


func _process(delta: float) -> void:
	progress += minf(delta, LONGEST_STEP) / SECONDS
	if _is_held_shut and progress >= DARKEST:
		progress = DARKEST
		darkened.emit()


## Returns once the screen is dark, so that slow work is not seen as a hitch; at once if nothing is
## being drawn. It stays dark until `pass_to_next_screen`.
func shut() -> void:
	pass_to_next_screen()
	if progress < DARKEST:
		_is_held_shut = true
		# The second time, a dark frame has been drawn.
		await darkened
		await darkened


## Call it just before one screen replaces another.
func pass_to_next_screen() -> void:
	var last_frame: Texture2D = null if _is_held_shut else _last_frame()
	_is_held_shut = false
	(_wipe.material as ShaderMaterial).set_shader_parameter(&"last_frame", last_frame)
	progress = 0.0 if last_frame else DARKEST


# Null if nothing has been drawn.
func _last_frame() -> Texture2D:
	var is_drawing := DisplayServer.get_name() != "headless" and RenderingServer.render_loop_enabled
	if not is_drawing or Engine.get_frames_drawn() == 0:
		return null
	return ImageTexture.create_from_image(get_viewport().get_texture().get_image())
