class_name CodexSlot
extends Button
## The button of one `CodexEntry`. A wide one also has the entry's name and progress.

const SILHOUETTE := preload("res://game/campaign/codex/silhouette.tres")
const PADLOCK := preload("res://game/assets/ui/padlock.png")
const NAME_LEFT := 22.0

var entry: CodexEntry


func _init(its_entry: CodexEntry, slot_size: Vector2) -> void:
	entry = its_entry
	theme_type_variation = &"Slot"
	custom_minimum_size = slot_size
	var is_wide := slot_size.x > slot_size.y * 2.0
	var box := Vector2(NAME_LEFT, slot_size.y) if is_wide else slot_size
	var picture := _add_picture(entry.icon, ((box - entry.icon.get_size()) / 2.0).floor())
	picture.material = null if entry.is_known else SILHOUETTE
	if entry.is_locked:
		_add_picture(PADLOCK, box - PADLOCK.get_size() - Vector2.ONE)
	if is_wide:
		_add_name()


func _add_name() -> void:
	var label := Label.new()
	label.text = entry.title
	label.theme_type_variation = &"" if entry.is_known else &"Dim"
	label.position = Vector2(NAME_LEFT, 4.0)
	add_child(label)
	if entry.progress.x > 0:
		var line := ColorRect.new()
		var length := (
			(custom_minimum_size.x - NAME_LEFT - 4.0) * entry.progress.x / entry.progress.y
		)
		line.color = RankMarks.BOUGHT
		line.position = Vector2(NAME_LEFT, custom_minimum_size.y - 4.0)
		line.size = Vector2(ceilf(length), 1.0)
		line.mouse_filter = Control.MOUSE_FILTER_IGNORE
		add_child(line)


func _add_picture(texture: Texture2D, at: Vector2) -> TextureRect:
	var picture := TextureRect.new()
	picture.texture = texture
	picture.position = at
	picture.mouse_filter = Control.MOUSE_FILTER_IGNORE
	add_child(picture)
	return picture
