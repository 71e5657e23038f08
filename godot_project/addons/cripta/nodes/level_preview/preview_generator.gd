@tool
extends Timer
## Generates the level for an editor preview on another thread, and again whenever a setting
## changes.

## A new level is ready. [param layout] is null if the settings are invalid or there is no
## generator.
signal generated(layout: LevelLayout, error: String)

var generator: LevelGenerator
var level_seed := 0

var _last_settings := []
var _job: LevelJob


# It checks on a timer, because a generator and its profile emit no signal when they are edited.
func _ready() -> void:
	timeout.connect(poll)
	start(0.2)
	poll()


func poll() -> void:
	var wanted := _settings()
	if wanted == _last_settings:
		return
	_last_settings = wanted
	if _job:
		# A job stops by itself when nothing refers to it or is connected to it.
		_job.finished.disconnect(_on_finished)
		_job = null
	if generator == null:
		generated.emit(null, "")
		return
	_job = generator.generate_async(level_seed)
	_job.finished.connect(_on_finished)


## Returns the generator's profile, or the default one if that property is empty.
func movement() -> MovementProfile:
	return generator.movement if generator and generator.movement else MovementProfile.new()


func _on_finished(layout: LevelLayout) -> void:
	var error := _job.error
	_job = null
	if _settings() == _last_settings:
		generated.emit(layout, error)
	else:
		_last_settings = []
		poll()


func _settings() -> Array:
	if generator == null:
		return [null]
	var settings := [level_seed]
	for resource: Resource in [generator, movement()]:
		for property: Dictionary in ClassDB.class_get_property_list(resource.get_class(), true):
			if property["name"] != "error":
				settings.append(resource.get(property["name"]))
	if FileAccess.file_exists(generator.theme):
		settings.append(FileAccess.get_modified_time(generator.theme))
	return settings
