class_name Settings
extends RefCounted
## The player's options. It defines their allowed values, saves them, and applies them to the
## engine.

signal changed(option: String)

const VOLUMES: Array = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100]
## The allowed values. They are saved as written here, so you may add one but must never rename one.
const CHOICES: Dictionary[String, Array] = {
	"language": ["en", "es", "ca"],
	"window": ["small", "large", "full"],
	"volume": VOLUMES,
	"music": VOLUMES,
	"effects": VOLUMES,
	"shake": [0, 25, 50, 75, 100],
	"flashes": [false, true],
	"crt": [false, true],
	"speed": [50, 60, 70, 80, 90, 100],
	"assist": [0, 50, 75],
}
## The language's default is the system's, if the game has it.
const DEFAULTS: Dictionary[String, Variant] = {
	"window": "small",
	"volume": 100,
	"music": 100,
	"effects": 100,
	"shake": 100,
	"flashes": true,
	"crt": false,
	"speed": 100,
	"assist": 0,
}
const BUSES: Dictionary[String, StringName] = {
	"volume": &"Master", "music": &"Music", "effects": &"Effects"
}
const TICKS_PER_SECOND := 60
## The prefix of the keys under which the file stores what the player typed in text boxes.
const TYPED := "typed_"

var bindings := Bindings.new()
## What the player should know about the file; empty if all is well.
var notice := ""
## While this is true, the game speed option is ignored. Online games need the same speed
## everywhere.
var keeps_full_speed := false:
	set(is_kept):
		keeps_full_speed = is_kept
		if "speed" in _chosen():
			_apply("speed", value("speed"))

var _file := Guardado.new()
## The contents of the file. Unknown keys are kept, since a newer version may have written them.
var _stored := {}
var _unsaved := {}
var _defaults := DEFAULTS.duplicate()
var _windowed: String = DEFAULTS["window"]
var _mixed_levels: Dictionary[String, float] = {}


func _init(folder: String) -> void:
	var system := TranslationServer.get_locale().get_slice("_", 0)
	_defaults["language"] = system if system in CHOICES["language"] else "en"
	_file.ruta = folder.path_join("settings.save")
	_stored = _file.cargar()
	bindings.from_dict(_stored.get("bindings"))
	bindings.changed.connect(_on_rebound)
	match _file.estado:
		Guardado.Estado.RECUPERADO:
			notice = "Your options were damaged, so their latest backup was used."
		Guardado.Estado.DANADO:
			notice = "Your options are damaged. A copy was kept, and the defaults are used."
		Guardado.Estado.MAS_NUEVO:
			notice = "Your options are from a newer version, and are left alone."


func value(option: String) -> Variant:
	var stored: Variant = _stored.get(option)
	return stored if stored in CHOICES[option] else _defaults[option]


func choose(option: String, choice: Variant) -> void:
	if choice not in CHOICES[option]:
		push_error("The option %s must be one of %s, not %s." % [option, CHOICES[option], choice])
		return
	_store(option, choice)
	_apply(option, choice)
	changed.emit(option)


## What the player last typed in the box called `field`; empty if nothing.
func typed(field: String) -> String:
	var text: Variant = _stored.get(TYPED + field)
	return text if text is String else ""


func remember_typed(field: String, text: String) -> void:
	if text != typed(field):
		_store(TYPED + field, text)


func toggle_full_screen() -> void:
	# The window may differ from the option: the system can change it, and a browser can refuse.
	var is_full: bool = (
		GameWindow.is_full_screen() if Platform.is_shown else value("window") == "full"
	)
	set_full_screen(not is_full)


## Unlike `choose`, it returns to the size that the window had, which the player may have set.
func set_full_screen(is_full: bool) -> void:
	if value("window") != "full":
		_windowed = value("window")
	_store("window", "full" if is_full else _windowed)
	GameWindow.set_full_screen(is_full)
	changed.emit("window")


## Applies the options. Those at their default are skipped, so that the engine's own flags still
## work.
func apply() -> void:
	bindings.apply()
	for option: String in _chosen():
		_apply(option, value(option))


## Undoes `apply`. Tests need this, because they run many games in one process.
func revert() -> void:
	Bindings.new().apply()
	for option: String in _chosen():
		_apply(option, _defaults[option])


func _chosen() -> Array:
	return CHOICES.keys().filter(func(it: String) -> bool: return value(it) != _defaults[it])


func _apply(option: String, choice: Variant) -> void:
	match option:
		"language":
			TranslationServer.set_locale(choice)
		"window":
			GameWindow.set_full_screen(choice == "full")
			if choice != "full":
				GameWindow.resize(choice == "large")
		"volume", "music", "effects":
			var bus := AudioServer.get_bus_index(BUSES[option])
			var mixed: float = _mixed_levels.get_or_add(
				option, AudioServer.get_bus_volume_linear(bus)
			)
			# Squared, so that each step sounds about as large as the last.
			AudioServer.set_bus_volume_linear(bus, mixed * pow(choice / 100.0, 2.0))
		"shake":
			AccessibilityOptions.shake = choice / 100.0
		"flashes":
			AccessibilityOptions.allows_flashes = choice
		"speed":
			var share: float = 1.0 if keeps_full_speed else choice / 100.0
			# A slower game runs fewer ticks of the same game time, so every jump keeps exactly its
			# shape.
			Engine.physics_ticks_per_second = roundi(TICKS_PER_SECOND * share)
			Engine.time_scale = share
		"assist":
			AccessibilityOptions.damage_taken_share = 1.0 - choice / 100.0


func _on_rebound() -> void:
	var known: Variant = _stored.get("bindings")
	_store("bindings", bindings.to_dict().merged(known if known is Dictionary else {}))
	bindings.apply()


# Only what has changed here is written, since another copy of the game may have changed the rest.
func _store(key: String, entry: Variant) -> void:
	_stored[key] = entry
	_unsaved[key] = entry
	var merge := func(saved: Dictionary) -> Dictionary:
		return _stored.merged(saved, true).merged(_unsaved, true)
	if _file.update(merge) == OK:
		notice = ""
		_unsaved.clear()
	else:
		notice = tr("Your options were not saved: %s") % _file.error
