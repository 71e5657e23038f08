@tool
extends Timer
## Keeps a level up to date with a generator's settings, on another thread.

## [param layout] is null if the settings were refused, or if there is no generator.
signal arrived(layout: LevelLayout, error: String)

var generator: LevelGenerator
var level_seed := 0

var _asked := []
var _job: LevelJob


# It polls, because neither a generator nor its profile announces an edit.
func _ready() -> void:
	timeout.connect(poll)
	start(0.2)
	poll()


func poll() -> void:
	var wanted := _settings()
	if wanted == _asked:
		return
	_asked = wanted
	if _job:
		# A job that nothing holds or waits for is cancelled.
		_job.finished.disconnect(_on_finished)
		_job = null
	if generator == null:
		arrived.emit(null, "")
		return
	_job = generator.generate_async(level_seed)
	_job.finished.connect(_on_finished)


## The generator's profile; in the editor, an empty one is not filled in.
func movement() -> MovementProfile:
	return generator.movement if generator and generator.movement else MovementProfile.new()


func _on_finished(layout: LevelLayout) -> void:
	var error := _job.error
	_job = null
	if _settings() == _asked:
		arrived.emit(layout, error)
	else:
		_asked = []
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
