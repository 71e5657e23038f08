class_name ScreenTransition
extends CanvasLayer
## A layer over every screen. It plays the wipe from one screen to the next, and holds the
## `ScreenFilter`.

signal darkened

const SECONDS := 0.45
## Building the next screen makes one long frame. This limit stops that frame from skipping the
## wipe.
const LONGEST_STEP := 1.0 / 30.0
## At this `progress` the old screen is fully covered, and the new one starts to show.
const DARKEST := 0.35

var has_crt := false:
	set(is_on):
		has_crt = is_on
		if is_node_ready():
			_filter.has_crt = is_on
## It runs from 0 to 1, and is 1 when no transition is playing.
var progress := 1.0:
	set(share):
		progress = minf(share, 1.0)
		_wipe.visible = progress < 1.0
		set_process(_wipe.visible)
		var wipe := _wipe.material as ShaderMaterial
		wipe.set_shader_parameter(&"closing", progress / DARKEST)
		wipe.set_shader_parameter(&"opening", inverse_lerp(DARKEST, 1.0, progress))

var _is_held_dark := false

@onready var _wipe: ColorRect = $Wipe
@onready var _filter: ScreenFilter = $ScreenFilter


func _ready() -> void:
	progress = 1.0
	_filter.has_crt = has_crt


func _process(delta: float) -> void:
	progress += minf(delta, LONGEST_STEP) / SECONDS
	if _is_held_dark and progress >= DARKEST:
		progress = DARKEST
		darkened.emit()


## Darkens the screen and returns once it is dark, so that slow work that follows is not noticed. It
## returns at once if nothing is being drawn. The screen stays dark until `start_wipe`.
func fade_out() -> void:
	start_wipe()
	if progress < DARKEST:
		_is_held_dark = true
		# Wait twice, because a dark frame has been drawn only after the second signal.
		await darkened
		await darkened


## Call it just before one screen replaces another.
func start_wipe() -> void:
	var last_frame: Texture2D = null if _is_held_dark else _last_frame()
	_is_held_dark = false
	(_wipe.material as ShaderMaterial).set_shader_parameter(&"last_frame", last_frame)
	progress = 0.0 if last_frame else DARKEST


# Returns null if nothing has been drawn.
func _last_frame() -> Texture2D:
	var is_drawing := Platform.is_shown and RenderingServer.render_loop_enabled
	if not is_drawing or Engine.get_frames_drawn() == 0:
		return null
	return ImageTexture.create_from_image(get_viewport().get_texture().get_image())
