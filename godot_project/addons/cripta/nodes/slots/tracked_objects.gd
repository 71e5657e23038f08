extends RefCounted
## The objects of a SaveSlots, and the data of the running game that no object holds at the moment.
##
## A method that can fail returns its problem, or "".

const ScriptErrors := preload("script_errors.gd")
const SlotFiles := preload("slot_files.gd")

const BUSY := "the objects are being saved or loaded; use request_save or call_deferred"

## True while the objects' own methods run. Their signals' handlers must not save or load then.
var is_busy := false
## True if the last [method restore] failed, and an object also refused its previous state.
var is_mixed := false
## What the objects said about the data that they were last given.
var notes: Array[String] = []

var _objects: Dictionary[String, Variant] = {}
## Each object's state when it was tracked.
var _new_game: Dictionary[String, Dictionary] = {}
## The last known data under every key, including the keys that nobody tracks.
var _data := {}
## The keys of the nodes that have left the tree, where they may be unable to describe themselves.
var _absent: Dictionary[String, bool] = {}


func add(key: String, object: Object) -> String:
	if is_busy:
		return BUSY
	notes = []
	var problem := _check(key, object)
	if problem or is_same(_objects.get(key), object):
		return problem
	remove(key, false)
	is_busy = true
	var first := _read(key, object)
	problem = first.problem
	if not problem and key in _data:
		problem = _give(key, object, _data[key])
		if problem:
			_give(key, object, first.data)
	is_busy = false
	if not problem:
		_objects[key] = object
		_new_game[key] = first.data
		if object is Node and not object.tree_exiting.is_connected(_on_node_exiting.bind(object)):
			object.tree_exiting.connect(_on_node_exiting.bind(object))
	return problem


func remove(key: String, erase_data: bool) -> void:
	if erase_data:
		_data.erase(key)
	else:
		_remember(key)
	_objects.erase(key)
	_new_game.erase(key)
	_absent.erase(key)


## Returns the `data` to save, any `summary`, and a `problem` if the data is not whole.
func collect(summary_provider: Callable = Callable()) -> Dictionary:
	var state := {"problem": ""}
	is_busy = true
	for key: String in _objects.keys():
		var problem := _remember(key)
		state.problem = state.problem if state.problem else problem
	if summary_provider.is_valid():
		# Progress is worth saving even if its summary is not.
		var summary: Variant = ScriptErrors.new().watch(summary_provider).result
		if summary is Dictionary:
			state.summary = summary
		else:
			push_error("SaveSlots: summary_provider must return a Dictionary")
	is_busy = false
	return state.merged({"data": _data.duplicate()})


## Gives all objects their part of [param data], or none of them. An object that has no part gets
## the state of a new game, so that nothing is left from the previous slot.
func restore(data: Dictionary) -> String:
	is_mixed = false
	var before := collect()
	if before.problem:
		return before.problem
	is_busy = true
	notes = []
	var problem := _give_all(data)
	if problem:
		is_mixed = not _give_all(before.data).is_empty()
	else:
		_data = data.duplicate()
	is_busy = false
	return problem


## Says which object has failed to load its data, if any has.
func find_error() -> String:
	for key: String in _objects:
		if is_instance_valid(_objects[key]) and _error_of(_objects[key]):
			return '"%s" has an error: %s' % [key, _error_of(_objects[key])]
	return ""


func _check(key: String, object: Object) -> String:
	if key in ["", SlotFiles.HEADER]:
		return '"%s" cannot be a key' % key
	if not is_instance_valid(object):
		return 'the object for "%s" is null' % key
	if not object.has_method(&"to_dict") or not object.has_method(&"from_dict"):
		return 'the object for "%s" needs the methods to_dict and from_dict' % key
	return '"%s" has an error: %s' % [key, _error_of(object)] if _error_of(object) else ""


func _is_present(key: String) -> bool:
	var object: Variant = _objects.get(key)
	return is_instance_valid(object) and (key not in _absent or object.is_inside_tree())


func _remember(key: String) -> String:
	if not _is_present(key):
		return ""
	var state := _read(key, _objects[key])
	if not state.problem:
		_data[key] = state.data
	return state.problem


func _read(key: String, object: Object) -> Dictionary:
	var outcome := ScriptErrors.new().watch(Callable(object, &"to_dict"))
	if outcome.error or outcome.result is not Dictionary:
		var cause: String = outcome.error if outcome.error else "it must return a Dictionary"
		return {"problem": 'to_dict of "%s" failed: %s' % [key, cause]}
	# An object may return a dictionary that it goes on changing.
	return {"problem": "", "data": outcome.result.duplicate(true)}


## One object's signals may change another that has loaded already, as when a sheet's `unlocked`
## gives a reward. That object gets its data a second time.
func _give_all(data: Dictionary) -> String:
	var given: Dictionary[String, Dictionary] = {}
	for key: String in _objects.keys():
		if is_instance_valid(_objects.get(key)):
			var problem := _give(key, _objects[key], data.get(key, _new_game[key]))
			if problem:
				return problem
			if _is_present(key):
				given[key] = _read(key, _objects[key])
	for key: String in given:
		if _is_present(key) and given[key] != _read(key, _objects[key]):
			var problem := _give(key, _objects[key], data.get(key, _new_game[key]))
			if problem:
				return problem
	return ""


func _give(key: String, object: Object, data: Variant) -> String:
	if data is not Dictionary:
		return 'the saved "%s" is not a Dictionary' % key
	var outcome := ScriptErrors.new().watch(
		Callable(object, &"from_dict").bind(data.duplicate(true))
	)
	var cause: String = outcome.error if outcome.error else _failure(object, outcome.result)
	if cause:
		return '"%s" cannot be loaded: %s' % [key, cause]
	for note: String in _messages(outcome.result):
		if "%s: %s" % [key, note] not in notes:
			notes.append("%s: %s" % [key, note])
	return ""


func _on_node_exiting(node: Node) -> void:
	for key: String in _objects.keys():
		if is_same(_objects[key], node):
			_remember(key)
			_absent[key] = true


## The messages of an object that has an `error` are only notes, unless that is set.
static func _failure(object: Variant, result: Variant) -> String:
	if not is_instance_valid(object):
		return "from_dict freed it"
	if _error_of(object):
		return _error_of(object)
	if is_same(result, false) or (result is int and result != OK):
		return "from_dict returned %s" % result
	return "" if object.get(&"error") is String else "; ".join(_messages(result))


static func _messages(result: Variant) -> PackedStringArray:
	return PackedStringArray(result) if result is Array or result is PackedStringArray else []


static func _error_of(object: Object) -> String:
	return object.get(&"error") if object.get(&"error") is String else ""
