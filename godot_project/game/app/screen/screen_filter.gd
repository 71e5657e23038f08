class_name ScreenFilter
extends SubViewport
## Fits the game's picture to the window, and applies the CRT filter.
##
## The engine's own enlarging is sharp only at a whole zoom, and scanlines need more pixels than the
## game has. In those cases the game is still drawn at its small size, and this viewport, which is
## as large as the picture in the window, shows it through a shader.

const CRT := preload("res://game/app/screen/crt.gdshader")
const SHARP_SCALE := preload("res://game/app/screen/sharp_scale.gdshader")
## A whole zoom is used if it fills at least this share of the window's width or height.
const WELL_FILLED := 0.9

var has_crt := false

var _is_attached := false

@onready var _glass: ColorRect = $Glass
@onready var _material: ShaderMaterial = _glass.material
@onready var _window := get_window()


func _ready() -> void:
	set_process(Platform.is_shown)


func _process(_delta: float) -> void:
	var is_whole := uses_whole_zoom(GameWindow.zoom_to_fill(_window.size), has_crt)
	var stretch := (
		Window.CONTENT_SCALE_STRETCH_INTEGER
		if is_whole
		else Window.CONTENT_SCALE_STRETCH_FRACTIONAL
	)
	if _window.content_scale_stretch != stretch:
		_window.content_scale_stretch = stretch
	var shader := CRT if has_crt else SHARP_SCALE
	if _material.shader != shader:
		_material.shader = shader
	var needs_shader := has_crt or not is_whole
	if needs_shader and not _is_attached:
		_attach_to_screen()
	elif _is_attached and not needs_shader:
		_restore_window()


func _exit_tree() -> void:
	if _is_attached:
		_restore_window()


## `zoom` is the one that would fill the window. Scanlines are even only at a whole zoom.
static func uses_whole_zoom(zoom: float, has_scanlines: bool) -> bool:
	return zoom >= 1.0 and (has_scanlines or floorf(zoom) >= zoom * WELL_FILLED)


func _attach_to_screen() -> void:
	var game := _window.get_viewport_rid()
	_is_attached = true
	_material.set_shader_parameter(&"picture", _window.get_texture())
	# A viewport is drawn before its parent.
	RenderingServer.viewport_set_parent_viewport(get_viewport_rid(), RID())
	RenderingServer.viewport_set_parent_viewport(game, get_viewport_rid())
	RenderingServer.viewport_set_update_mode(game, RenderingServer.VIEWPORT_UPDATE_ALWAYS)
	render_target_update_mode = UPDATE_ALWAYS
	RenderingServer.frame_pre_draw.connect(_fit)


func _restore_window() -> void:
	var game := _window.get_viewport_rid()
	_is_attached = false
	RenderingServer.frame_pre_draw.disconnect(_fit)
	render_target_update_mode = UPDATE_DISABLED
	RenderingServer.viewport_set_parent_viewport(game, RID())
	_detach(self)
	RenderingServer.viewport_attach_to_screen(game, _picture(), _window.get_window_id())


# This runs every frame, because the window attaches itself again whenever its size or mode changes.
func _fit() -> void:
	var picture := _picture()
	if size != Vector2i(picture.size):
		size = picture.size
		_glass.size = picture.size
	var zoom := picture.size.y / _window.get_visible_rect().size.y
	_material.set_shader_parameter(&"zoom", zoom)
	_detach(_window)
	RenderingServer.viewport_attach_to_screen(get_viewport_rid(), picture, _window.get_window_id())


# Returns the rectangle that the game's picture covers in the window.
func _picture() -> Rect2:
	var area := _window.get_final_transform() * _window.get_visible_rect()
	return Rect2(area.position.round(), area.size.round())


func _detach(viewport: Viewport) -> void:
	RenderingServer.viewport_attach_to_screen(
		viewport.get_viewport_rid(), Rect2(), DisplayServer.INVALID_WINDOW_ID
	)
