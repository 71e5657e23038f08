@tool
extends RefCounted
## The selected skill of a SkillTreeView, and whether the mouse or the keys chose it.

## Another skill has been selected.
signal changed(id: String)

const TreeSnapshot := preload("tree_snapshot.gd")

## It is empty only if the tree has no skills.
var id := ""
## Whether the mouse is over the selected skill.
var is_hovered := false
## Whether the mouse chose the skill. Its tooltip is then shown only while the mouse is over it.
var follows_mouse := false

var _view: Control


func _init(view: Control) -> void:
	_view = view
	view.mouse_exited.connect(_on_mouse_exited)
	view.focus_entered.connect(_on_focus_entered)
	view.focus_exited.connect(view.queue_redraw)


## Selects a skill for the keys, the gamepad or a script.
func select(skill: String) -> void:
	follows_mouse = false
	_view.queue_redraw()
	_set_id(skill)


## Selects the skill under the mouse. If that is "", the selection stays but is no longer hovered.
func hover(skill: String) -> void:
	if is_hovered != (skill != "") or not follows_mouse:
		_view.queue_redraw()
	follows_mouse = true
	is_hovered = skill != ""
	if skill:
		_set_id(skill)


## Keeps the selection on a skill that exists: the same one, even if renamed, or else the first.
func follow_tree(snapshot: TreeSnapshot) -> void:
	if id in snapshot.index_of:
		return
	var renamed := snapshot.nodes.find_custom(func(it: Dictionary) -> bool: return id in it.antes)
	_set_id(snapshot.ids[maxi(renamed, 0)] if snapshot.ids else "")


func _set_id(skill: String) -> void:
	if skill != id:
		id = skill
		changed.emit(id)


func _on_mouse_exited() -> void:
	is_hovered = false
	_view.queue_redraw()


func _on_focus_entered() -> void:
	follows_mouse = is_hovered
	_view.queue_redraw()
