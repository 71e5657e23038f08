class_name GameWindow
extends RefCounted
## Sizes the game's window to suit its screen, and switches full screen on and off.
##
## A size is a share of the screen, so it looks the same on a 4K or Retina screen as on any other.

## The small window is as near to this share of the screen as a whole zoom allows.
const SMALL_SHARE := 0.6
## No window takes more than this share, which leaves room for the title bar.
const LARGEST_SHARE := 0.95
## A browser refuses full screen in some frames, and everywhere until the player presses something.
const BROWSER_ALLOWS := "document.fullscreenEnabled && navigator.userActivation?.isActive != false"


## Sizes the first window, unless the engine's flags or the window manager have already done so.
static func open() -> void:
	if not Platform.is_shown or Platform.is_browser or Engine.is_embedded_in_editor():
		return
	var window := _window()
	var initial := Vector2i(
		ProjectSettings.get_setting("display/window/size/window_width_override"),
		ProjectSettings.get_setting("display/window/size/window_height_override")
	)
	if window.mode == Window.MODE_WINDOWED and window.size == initial:
		resize(false)


## Returns a window's size on a screen that has this much `room`: a whole multiple of the picture.
static func size_for(room: Vector2i, is_large: bool) -> Vector2i:
	var picture := _window().content_scale_size
	var zoom := zoom_to_fill(room)
	var largest := floori(zoom * LARGEST_SHARE)
	return picture * maxi(largest if is_large else mini(roundi(zoom * SMALL_SHARE), largest), 1)


## Returns how many times the game's picture can be enlarged within `room`.
static func zoom_to_fill(room: Vector2i) -> float:
	var zoom := Vector2(room) / Vector2(_window().content_scale_size)
	return minf(zoom.x, zoom.y)


## In a browser it does nothing, because the page decides the size.
static func resize(is_large: bool) -> void:
	if not Platform.is_shown or Platform.is_browser:
		return
	var window := _window()
	var size := size_for(DisplayServer.screen_get_usable_rect().size, is_large)
	if window.mode != Window.MODE_WINDOWED or window.size != size:
		window.mode = Window.MODE_WINDOWED
		window.size = size
		window.move_to_center()


static func is_full_screen() -> bool:
	return _window().mode in [Window.MODE_FULLSCREEN, Window.MODE_EXCLUSIVE_FULLSCREEN]


static func set_full_screen(is_full: bool) -> void:
	if not Platform.is_shown or is_full == is_full_screen():
		return
	if not is_full:
		_window().mode = Window.MODE_WINDOWED
	elif OS.has_feature("windows"):
		# The other mode makes the window larger than the screen. Under Wine it cannot then be left.
		_window().mode = Window.MODE_EXCLUSIVE_FULLSCREEN
	elif not Platform.is_browser or JavaScriptBridge.eval(BROWSER_ALLOWS):
		_window().mode = Window.MODE_FULLSCREEN


static func _window() -> Window:
	return (Engine.get_main_loop() as SceneTree).root
