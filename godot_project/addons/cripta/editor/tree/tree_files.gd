@tool
extends Node
## Opens and saves the skill tree editor's file, and asks the user before any change would be lost.

## A file was opened, other than by reloading it.
signal opened
## This file was written.
signal saved(path: String)

const FileKinds := preload("../../validate/file_kinds.gd")
const Model := preload("tree_model.gd")
const BACKUP_SUFFIX := ".unsaved"

var question := ConfirmationDialog.new()

var _model: Model
var _picker := FileDialog.new()
var _other_button: Button
var _on_confirmed: Callable
var _on_other: Callable
var _on_picked: Callable
var _backup_path := ""


func _init(model: Model = null) -> void:
	_model = model
	question.title = "Skill Tree"
	question.dialog_autowrap = true
	question.min_size.x = 460
	question.get_label().auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	question.confirmed.connect(func() -> void: _answer(_on_confirmed))
	_other_button = question.add_button("", true)
	_other_button.pressed.connect(func() -> void: _answer(_on_other))
	_picker.filters = ["*.json, *.jsonc ; Skill trees"]
	_picker.file_selected.connect(func(path: String) -> void: _on_picked.call(path))
	add_child(question)
	add_child(_picker)


## Returns whether [param path] is a skill tree file with valid syntax.
static func is_tree(path: String) -> bool:
	var file := SkillTreeFile.new()
	if not path.get_extension().to_lower() in ["json", "jsonc"] or file.open(path):
		return false
	if not file.get_data().get("nodos") is Array:
		return false
	# Other programs' files also have "nodes".
	var kind := FileKinds.detect(path, file.get_text(), false)
	return not file.is_in_english() or kind in ["tree", "character"]


func ask(text: String, yes: String, on_yes: Callable, other := "", on_other := Callable()) -> void:
	question.dialog_text = text
	question.ok_button_text = yes
	_other_button.text = other
	_other_button.visible = not other.is_empty()
	_on_confirmed = on_yes
	_on_other = on_other
	question.reset_size()
	question.popup_centered()


func pick_new() -> void:
	_confirm_leaving(
		_pick.bind(FileDialog.FILE_MODE_SAVE_FILE, "New Skill Tree", _open_or_create.bind(true))
	)


func pick_open() -> void:
	_pick(FileDialog.FILE_MODE_OPEN_FILE, "Open a Skill Tree", open)


func pick_save_as() -> void:
	_pick(FileDialog.FILE_MODE_SAVE_FILE, "Save the Skill Tree As", _write)


func open(path: String) -> void:
	if path == _model.file.path:
		check_disk()
	else:
		_confirm_leaving(_open_or_create.bind(path, false))


## Saves, and then calls [param then]. Returns whether it has saved already.
func save(then := Callable()) -> bool:
	var path := _model.file.path
	if not (_model.file.is_changed_on_disk() and FileAccess.file_exists(path)):
		return _write(path, then)
	var text := "%s has changed on disk since it was opened here. Which do you keep?" % path
	ask(text, "Overwrite with Mine", _write.bind(path, then), "Reload from Disk", _reload)
	return false


## Saves, or writes a backup if saving needs an answer from the user. The editor may be closing, so
## that answer may never come.
func save_or_back_up() -> void:
	if _model.file.is_modified() and not save():
		save_backup()


## Writes the unsaved changes to a backup next to the file.
func save_backup() -> void:
	if not _model.file.is_modified():
		return
	var path := _model.file.path + BACKUP_SUFFIX
	while path != _backup_path and FileAccess.file_exists(path):
		path += BACKUP_SUFFIX
	var copy := FileAccess.open(path, FileAccess.WRITE)
	if copy and copy.store_string(_model.file.get_text()):
		_backup_path = path
		push_warning("The skill tree was not saved. Your changes are in %s." % path)
	else:
		push_error("The skill tree was not saved, and %s cannot be written." % path)


## Reloads the file if another program has changed it, unless there are unsaved changes here too.
func check_disk() -> void:
	if not _model.file.is_changed_on_disk():
		return
	if _model.file.is_modified():
		_model.refused.emit("the file has also changed on disk; saving will ask which to keep")
	else:
		_reload()


## Keeps the file open when it is moved or renamed.
func follow_move(old_path: String, new_path: String) -> void:
	if old_path != _model.file.path:
		return
	if _model.file.is_modified():
		ask(
			"The tree has moved to %s. Save your changes there?" % new_path,
			"Save",
			_write.bind(new_path)
		)
	else:
		_model.open(new_path)


func _answer(action: Callable) -> void:
	question.hide()
	# The call is deferred, because the action may open the dialog again, and the dialog hides
	# itself after emitting its signal.
	action.call_deferred()


func _confirm_leaving(then: Callable) -> void:
	if _model.file.is_modified():
		ask("Save the changes to %s?" % _model.file.path, "Save", save.bind(then), "Discard", then)
	else:
		then.call()


func _pick(mode: FileDialog.FileMode, title: String, then: Callable) -> void:
	_picker.file_mode = mode
	_picker.title = title
	_picker.current_file = "skill_tree.json" if mode == FileDialog.FILE_MODE_SAVE_FILE else ""
	_on_picked = then
	_picker.popup_centered_ratio(0.5)


func _open_or_create(path: String, is_new: bool) -> void:
	if _model.create(path) if is_new else _model.open(path):
		_backup_path = ""
		opened.emit()
		if is_new:
			saved.emit(path)
		# The user may have missed the warning about the backup, if it came as the editor closed.
		if FileAccess.file_exists(path + BACKUP_SUFFIX):
			_model.refused.emit("changes that could not be saved are in " + path + BACKUP_SUFFIX)


func _reload() -> void:
	_model.open(_model.file.path)


func _write(path: String, then := Callable()) -> bool:
	var error := _model.file.save(path)
	if error:
		_model.refused.emit(error)
		return false
	if _backup_path:
		DirAccess.remove_absolute(_backup_path)
		_backup_path = ""
	saved.emit(path)
	if then.is_valid():
		then.call()
	return true
