@tool
extends Timer
## Generates the level or the dungeon for an editor preview on another thread, and again whenever a
## setting changes.

## A new level is ready. [param layout] is null if the settings are invalid or there is no
## generator.
signal generated(layout: Resource, error: String)

## A LevelGenerator or a DungeonGenerator.
var generator: Resource
var level_seed := 0

var _last_settings := []
var _job: RefCounted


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
		_job.disconnect(&"finished", _on_finished)
		_job = null
	if generator == null:
		generated.emit(null, "")
		return
	_job = generator.call(&"generate_async", level_seed)
	_job.connect(&"finished", _on_finished)


## Returns the generator's profile, or the default one if that property is empty.
func movement() -> MovementProfile:
	var profile: MovementProfile = generator.get(&"movement") if generator else null
	return profile if profile else MovementProfile.new()


## Returns plain data that changes whenever [param value], or anything in it, is edited or saved.
static func snapshot_of(value: Variant) -> Variant:
	if value is Array:
		return Array(value).map(snapshot_of)
	if value is Dictionary:
		return snapshot_of([value.keys(), value.values()])
	if value is PackedScene:
		return [value.get_instance_id(), _modified_time(value.resource_path)]
	if value is not Resource:
		return value
	var values := []
	for property: Dictionary in ClassDB.class_get_property_list(value.get_class(), true):
		if property["name"] != "error":
			values.append(snapshot_of(value.get(property["name"])))
	return values


static func _modified_time(path: String) -> int:
	return FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0


func _on_finished(layout: Resource) -> void:
	var error: String = _job.get(&"error")
	_job = null
	if _settings() == _last_settings:
		generated.emit(layout, error)
	else:
		_last_settings = []
		poll()


func _settings() -> Array:
	if generator == null:
		return [null]
	var theme: String = generator.get(&"theme") if generator is LevelGenerator else ""
	return [level_seed, snapshot_of(generator), _modified_time(theme)]
