@icon("../icons/SaveSlots.svg")
class_name SaveSlots
extends Node
## Saves your game's objects in numbered or named slots, and saves them again by itself.
##
## Track any objects that have the methods [code]to_dict[/code] and [code]from_dict[/code], and then
## open a slot:
## [codeblock]
## func _ready():
##     $SaveSlots.track("hero", hero)
##     if $SaveSlots.open(1) != OK:
##         print($SaveSlots.error)
## [/codeblock]
## A slot is a number, or any name of up to 64 bytes. Autosave writes only to the [member slot] that
## was last loaded or saved, so it never replaces a game that is not being played. Each slot is a
## file with a checksum and backups. A [SaveSlotMenu] lets the player choose one.

## Emitted when the objects have been written to [param slot], also by an autosave.
signal saved(slot: String)
## Emitted when every object has got its state from [param slot], or has begun a new game there.
signal loaded(slot: String)
## Emitted when [method list] or [member slot] has changed.
signal changed
## Emitted when an autosave has failed. If nothing is connected to it, the error is logged.
signal autosave_failed(message: String)

# gdlint: disable=load-constant-name
const _Autosaver := preload("slots/autosaver.gd")
const _SlotFiles := preload("slots/slot_files.gd")
const _SlotNames := preload("slots/slot_names.gd")
const _TrackedObjects := preload("slots/tracked_objects.gd")

## The folder of the slots. Changing it closes the current slot without saving.
@export var folder := "user://saves":
	set(value):
		if value != folder:
			folder = value
			_files.folder = value
			_set_slot("")
## The version of your save data. Raise it when you call [method add_migration].
@export_range(1, 100, 1, "or_greater") var version := 1:
	set(value):
		if value < 1:
			push_error("SaveSlots: version must be 1 or more, not %d" % value)
			return
		version = value
		_files.version = value
## If [code]true[/code], the current slot is saved every [member autosave_interval], before another
## slot is opened, when this node leaves the tree, and when the game quits or is sent to the
## background.
@export var autosave := true
## The seconds of play between autosaves. With 0, time alone causes none.
@export_range(0, 600, 1, "or_greater", "suffix:s") var autosave_interval := 60

## The current slot: the one that was last loaded or saved, as text. It is empty if there is none.
## Read-only.
var slot: String:
	get:
		return _slot
## The seconds that this game has been played, without pauses. It is saved.
var play_time := 0
## A function that returns a small dictionary, such as [code]{"level": 7}[/code]. It is called at
## each save, and [method list] returns its result.
var summary_provider: Callable
## Why the last call failed. It is empty if that worked. Read-only.
var error: String:
	get:
		return _error
## What the player may want to know about the last load or save that worked: that a backup was
## used, or what a patch has refunded. Read-only.
var notes: Array[String]:
	get:
		return _notes.duplicate()

var _slot := ""
var _error := ""
var _notes: Array[String] = []
## It outlives a provider whose scene has been freed.
var _summary := {}
var _files := _SlotFiles.new(folder)
var _objects := _TrackedObjects.new()
var _autosaver := _Autosaver.new()
## False until the objects have belonged to a slot.
var _has_had_slot := false


func _init() -> void:
	add_child(_autosaver, false, INTERNAL_MODE_BACK)
	_autosaver.second_played.connect(_on_second_played)
	_autosaver.leaving.connect(_autosave_if_wanted)
	_autosaver.request_due.connect(_autosave)


## Saves and loads [param object] under [param key]. Its present state is that of a new game.
##
## If the current game already has data under that key, the object gets it now. Returns
## [code]false[/code] and logs an error if the object cannot be tracked; that data is then kept.
func track(key: String, object: Object) -> bool:
	var problem := _objects.add(key, object)
	_error = problem
	if problem:
		push_error("SaveSlots.track: " + problem)
	else:
		_notes.append_array(_objects.notes)
	return problem.is_empty()


## Stops tracking the object under [param key]. Its last state is still saved, unless
## [param erase_data] is [code]true[/code].
func untrack(key: String, erase_data: bool = false) -> void:
	_objects.remove(key, erase_data)


## Adds a function that converts a save of [param from_version] to the next version. It takes and
## returns a dictionary, which has the saved dictionary of each object under its key.
func add_migration(from_version: int, migration: Callable) -> bool:
	if from_version < 0 or not migration.is_valid():
		push_error("SaveSlots.add_migration: it needs a version of 0 or more, and a function")
		return false
	_files.migrations[from_version] = migration
	return true


## Loads [param which] if it exists, and otherwise begins a game there. It never replaces a save,
## not even a damaged one. The first game begins with the objects as they are, and any later one
## as in [method new_game].
func open(which: Variant) -> Error:
	if _check_name(which) != OK:
		return ERR_INVALID_PARAMETER
	if exists(which):
		return self.load(which)
	if _has_had_slot:
		return new_game(which)
	play_time = 0
	return save(which)


## Gives every tracked object its state from [param which], and makes that the current slot. If
## anything fails, all objects stay as they were, and [member error] says why.
func load(which: Variant) -> Error:
	var code := _check_name(which)
	if code == OK:
		code = _leave_for(_SlotNames.to_text(which))
	if code != OK:
		return code
	var found := _files.read(_SlotNames.to_text(which))
	if found.code != OK:
		return _conclude(found)
	var problem := _objects.restore(found.data)
	if problem:
		return _fail_to_restore(problem)
	play_time = found.play_time
	_summary = found.summary
	_files.hold(found.file)
	_error = ""
	_notes.assign(found.notes + _objects.notes)
	_begin(_SlotNames.to_text(which))
	return OK


## Puts every tracked object back to its state when it was tracked, and saves that in
## [param which]. A slot that exists is replaced only with [param overwrite].
func new_game(which: Variant, overwrite: bool = false) -> Error:
	var code := _check_target(which, overwrite)
	if code == OK:
		code = _leave_for(_SlotNames.to_text(which))
	if code != OK:
		return code
	var before := _objects.collect()
	var problem: String = before.problem if before.problem else _objects.restore({})
	if problem:
		return _fail_to_restore(problem)
	code = _write(_SlotNames.to_text(which), 0, {})
	if code != OK:
		if _objects.restore(before.data):
			_set_slot("")
		return code
	play_time = 0
	_begin(_SlotNames.to_text(which))
	saved.emit(_SlotNames.to_text(which))
	return OK


## Saves the tracked objects in [param which], or in the current slot, and makes that the current
## slot. Another slot that exists is replaced only with [param overwrite].
func save(which: Variant = null, overwrite: bool = false) -> Error:
	if which == null and _slot.is_empty():
		return _fail(ERR_UNCONFIGURED, "no slot is open; say which slot to save in")
	var target := _slot if which == null else _SlotNames.to_text(which)
	var code := OK if target and target == _slot else _check_target(which, overwrite)
	if code == OK:
		code = _write(target, play_time, _summary)
	if code == OK:
		_set_slot(target)
		saved.emit(target)
	return code


## Saves the current slot soon, if there is one. Call it as often as you like: it writes at the end
## of the frame, and at most once in a second.
func request_save() -> void:
	if _slot:
		_autosaver.request()


## Leaves the current slot, so that nothing is autosaved until another is opened. With
## [member autosave], it first saves, and stays in the slot if that fails. Pass [code]false[/code]
## to leave without saving.
func close(save_first: bool = true) -> Error:
	var code := _leave_for("") if save_first else OK
	if code == OK:
		_set_slot("")
	return code


## Returns [code]true[/code] if [param which] has a save, even one that cannot be loaded.
func exists(which: Variant) -> bool:
	return _SlotNames.problem_of(which).is_empty() and _files.exists(_SlotNames.to_text(which))


## Describes [param which] for a load screen, and changes nothing. The keys are [code]slot[/code],
## [code]state[/code], [code]saved_at[/code] (Unix time), [code]play_time[/code],
## [code]version[/code], [code]summary[/code] and [code]error[/code]. The state is "good", "empty",
## "recovered" (a backup would be loaded), "damaged" or "newer".
func info(which: Variant) -> Dictionary:
	return _files.describe(_SlotNames.to_text(which)) if _check_name(which) == OK else {}


## Returns [method info] for every slot that exists, with the last saved first.
func list() -> Array[Dictionary]:
	return _files.describe_all()


## Copies the save in [param from], as it is on the disk. A slot that exists is replaced only with
## [param overwrite]. If that is the current slot, it is closed.
func copy(from: Variant, to: Variant, overwrite: bool = false) -> Error:
	var code := _check_name(from)
	if code == OK:
		code = _check_target(to, overwrite)
	if code != OK:
		return code
	if _SlotNames.to_text(from) == _SlotNames.to_text(to):
		return _fail(ERR_INVALID_PARAMETER, "a slot cannot be copied to itself")
	return _replaced(to, _files.copy(_SlotNames.to_text(from), _SlotNames.to_text(to)))


## Deletes [param which] and its backups. If it is the current slot, it is closed, so that no
## autosave brings it back.
func delete(which: Variant) -> Error:
	if _check_name(which) != OK:
		return ERR_INVALID_PARAMETER
	return _replaced(which, _files.delete(_SlotNames.to_text(which)))


func _check_name(which: Variant) -> Error:
	var problem := _SlotNames.problem_of(which)
	return _fail(ERR_INVALID_PARAMETER, problem) if problem else OK


func _check_target(which: Variant, overwrite: bool) -> Error:
	var code := _check_name(which)
	if code != OK or not exists(which):
		return code
	if not overwrite:
		var text := 'the slot "%s" already has a save; load it, or pass true for overwrite'
		return _fail(ERR_ALREADY_EXISTS, text % _SlotNames.to_text(which))
	var problem := _objects.find_error()
	return _fail(ERR_INVALID_DATA, problem) if problem else OK


## Saves what would be lost by going to [param next]. Loading the current slot again means to go
## back, so that saves nothing.
func _leave_for(next: String) -> Error:
	if _objects.is_busy:
		return _fail(ERR_BUSY, _TrackedObjects.BUSY)
	var is_wanted := autosave or _autosaver.is_requested
	return save() if _slot and next != _slot and is_wanted else OK


func _write(target: String, seconds: int, last_summary: Dictionary) -> Error:
	if _objects.is_busy:
		return _fail(ERR_BUSY, _TrackedObjects.BUSY)
	var state := _objects.collect(summary_provider)
	if state.problem:
		return _fail(ERR_INVALID_DATA, state.problem)
	var summary: Dictionary = state.get("summary", last_summary)
	var code := _conclude(_files.write(target, state.data, seconds, summary))
	if code == OK:
		_summary = summary
		_autosaver.note_saved()
	return code


func _begin(next: String) -> void:
	_autosaver.note_saved()
	_set_slot(next)
	loaded.emit(next)


func _replaced(which: Variant, result: Dictionary) -> Error:
	var code := _conclude(result)
	if code == OK:
		_set_slot("" if _SlotNames.to_text(which) == _slot else _slot)
	return code


func _set_slot(next: String) -> void:
	_slot = next
	_has_had_slot = _has_had_slot or not next.is_empty()
	changed.emit()


func _fail_to_restore(problem: String) -> Error:
	# The objects are a mix of two games, which must not be autosaved.
	if _objects.is_mixed:
		_set_slot("")
	return _fail(ERR_INVALID_DATA, problem)


func _conclude(result: Dictionary) -> Error:
	if result.code == OK:
		_notes.assign(result.notes)
	return _fail(result.code, result.error)


func _fail(code: Error, message: String) -> Error:
	_error = message
	return code


func _on_second_played(since_save: int) -> void:
	play_time += int(not _slot.is_empty() or not _has_had_slot)
	if autosave and autosave_interval > 0 and since_save % autosave_interval == 0:
		_autosave()


func _autosave_if_wanted() -> void:
	if autosave or _autosaver.is_requested:
		_autosave()


func _autosave() -> void:
	if _slot.is_empty() or save() == OK:
		return
	if autosave_failed.has_connections():
		autosave_failed.emit(_error)
	else:
		push_error("SaveSlots: the autosave failed: " + _error)
