class_name ButtonNames
extends RefCounted
## Gives the short name of a key or a button, as it is printed on the player's keyboard or gamepad.

const KEYS: Dictionary[Key, String] = {
	KEY_LEFT: "←", KEY_RIGHT: "→", KEY_UP: "↑", KEY_DOWN: "↓", KEY_ESCAPE: "Esc"
}
const WORDS: Dictionary[Key, String] = {KEY_SPACE: "Space", KEY_SHIFT: "Shift", KEY_ENTER: "Enter"}
## These display servers cannot tell the keyboard's layout, and log an error if they are asked.
const NO_LAYOUT: PackedStringArray = ["headless", "web"]
const KEYPAD := "Num "
const MOUSE: Dictionary[MouseButton, String] = {
	MOUSE_BUTTON_LEFT: "Left click",
	MOUSE_BUTTON_RIGHT: "Right click",
	MOUSE_BUTTON_MIDDLE: "Middle click",
	MOUSE_BUTTON_XBUTTON1: "Mouse 4",
	MOUSE_BUTTON_XBUTTON2: "Mouse 5",
}
## The names for each `JoyButton` in order, and then for the two triggers.
const XBOX := "A B X Y View Guide Menu LS RS LB RB ↑ ↓ ← → LT RT"
const SONY := "× ○ □ △ Share PS Options L3 R3 L1 R1 ↑ ↓ ← → L2 R2"
const NINTENDO := "B A Y X - Home + LS RS L R ↑ ↓ ← → ZL ZR"
## The button names to use when the gamepad's name, in lower case, contains the key.
const FAMILIES: Dictionary[String, String] = {
	"ps3": SONY,
	"ps4": SONY,
	"ps5": SONY,
	"playstation": SONY,
	"dualshock": SONY,
	"dualsense": SONY,
	"nintendo": NINTENDO,
	"switch": NINTENDO,
	"joy-con": NINTENDO,
}
## The names of the two directions of each stick axis, in the order of `JoyAxis`.
const TILTS: PackedStringArray = ["L←", "L→", "L↑", "L↓", "R←", "R→", "R↑", "R↓"]


## `pad_name` is what `Input.get_joy_name` says of the pad.
static func of(event: InputEvent, pad_name: String = "") -> String:
	if event is InputEventKey:
		return _of_key((event as InputEventKey).physical_keycode)
	if event is InputEventMouseButton:
		return TranslationServer.translate(MOUSE[(event as InputEventMouseButton).button_index])
	var names := _family_of(pad_name).split(" ")
	var motion := event as InputEventJoypadMotion
	if motion == null:
		var button := (event as InputEventJoypadButton).button_index
		return names[button] if button <= JOY_BUTTON_DPAD_RIGHT else "#%d" % button
	if motion.axis in [JOY_AXIS_TRIGGER_LEFT, JOY_AXIS_TRIGGER_RIGHT]:
		return names[motion.axis - JOY_AXIS_SDL_MAX]
	var tilt := motion.axis * 2 + int(motion.axis_value > 0.0)
	return TILTS[tilt] if tilt < TILTS.size() else "#%d" % tilt


static func _family_of(pad_name: String) -> String:
	for part: String in FAMILIES:
		if part in pad_name.to_lower():
			return FAMILIES[part]
	return XBOX


# Keys are bound by position, and named by the player's own layout.
static func _of_key(physical: Key) -> String:
	if physical in WORDS:
		return TranslationServer.translate(WORDS[physical])
	if physical in KEYS:
		return KEYS[physical]
	var has_layout := DisplayServer.get_name() not in NO_LAYOUT and physical < KEY_SPECIAL
	var key := (
		DisplayServer.keyboard_get_keycode_from_physical(physical) if has_layout else physical
	)
	if key > KEY_SPACE and key < KEY_SPECIAL:
		var is_in_font := ThemeDB.get_project_theme().default_font.has_char(key)
		return char(key if is_in_font else physical)
	return OS.get_keycode_string(physical).replace("Kp ", KEYPAD)
