class_name CrtFilter
extends SubViewport
## Shows the game through a shader that imitates an old CRT television.
##
## Scanlines need more pixels than the game has. So the game is still drawn at its small size, and
## this viewport, which is as large as the picture in the window, is shown in its place.

var is_on := false:
	set(wanted):
		if wanted != is_on and Platform.is_shown:
			is_on = wanted
			if is_on:
				_attach_to_screen()
			else:
				_restore_window()

@onready var _glass: ColorRect = $Glass
@onready var _window := get_window()


func _exit_tree() -> void:
	is_on = false


func _attach_to_screen() -> void:
	var game := _window.get_viewport_rid()
	(_glass.material as ShaderMaterial).set_shader_parameter(&"picture", _window.get_texture())
	# A viewport is drawn before its parent.
	RenderingServer.viewport_set_parent_viewport(get_viewport_rid(), RID())
	RenderingServer.viewport_set_parent_viewport(game, get_viewport_rid())
	RenderingServer.viewport_set_update_mode(game, RenderingServer.VIEWPORT_UPDATE_ALWAYS)
	render_target_update_mode = UPDATE_ALWAYS
	RenderingServer.frame_pre_draw.connect(_fit)


func _restore_window() -> void:
	var game := _window.get_viewport_rid()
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
	(_glass.material as ShaderMaterial).set_shader_parameter(&"zoom", zoom)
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
