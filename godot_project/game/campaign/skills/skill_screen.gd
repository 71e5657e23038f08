class_name SkillScreen
extends Menu
## The screen on which the player spends skill points. Its nodes and texts come from the skill
## tree's file.

## For each style of `SkillTreeView`, the style of the theme's "Slot" type that it uses.
const STYLES: Dictionary[StringName, StringName] = {
	&"locked": &"disabled",
	&"open": &"normal",
	&"available": &"normal",
	&"owned": &"mastered",
	&"mastered": &"mastered",
}

var _tree: ArbolHabilidades
var _preview: StatPreview

@onready var graph: SkillTreeView = %Graph


func _ready() -> void:
	super()
	graph.begin_bulk_theme_override()
	for style: StringName in STYLES:
		graph.add_theme_stylebox_override(style, get_theme_stylebox(STYLES[style], &"Slot"))
	graph.add_theme_stylebox_override(&"focus", get_theme_stylebox(&"focus", &"Button"))
	graph.end_bulk_theme_override()
	graph.icon_provider = Icons.named
	graph.gui_input.connect(_take_the_focus)
	graph.focus_entered.connect(_on_focus_moved)
	graph.selection_changed.connect(_on_selection_changed.unbind(1))
	graph.bought.connect(Sounds.cue.bind(self, &"skill").unbind(1))
	graph.refused.connect(Sounds.cue.bind(self, &"ui_deny").unbind(2))


## Without a `preview`, the tooltip does not show how a skill would change the stats.
func show_tree(tree: ArbolHabilidades, preview: StatPreview = null) -> void:
	graph.tree = tree
	_tree = tree
	_preview = preview
	# Every change to the tree changes the progression as well.
	tree.progresion.cambio.connect(_refresh)


func open() -> void:
	_refresh()
	graph.grab_focus()


func _take_the_focus(event: InputEvent) -> void:
	if event is InputEventMouseMotion and graph.get_skill_at(event.position):
		graph.grab_focus()


func _on_selection_changed() -> void:
	if visible and _tree != null:
		Sounds.cue(self, &"ui_move")
		_describe(graph.selected)


func _refresh() -> void:
	if not visible:
		return
	var points := _tree.progresion.puntos_disponibles
	(%Points as Label).text = tr_n("%d point to spend", "%d points to spend", points) % points
	(%Points as Label).theme_type_variation = &"Good" if points > 0 else &"Dim"
	_describe(graph.selected)


func _describe(id: String) -> void:
	var node := _tree.nodo(id)
	var rank := _tree.rango(id)
	var reason := _tree.motivo(id)
	var status: Label = %Status
	(%Name as Label).text = "%s  %d/%d" % [tr(node["nombre"]), rank, node["rangos"]]
	(%Description as Label).text = node["descripcion"]
	(%Path as Label).text = graph.get_path_text()
	status.text = graph.get_status(id)
	status.theme_type_variation = &"Bad" if reason and rank < node["rangos"] else &"Good"
	_show_changes(id)


func _show_changes(id: String) -> void:
	for old: Node in %Changes.get_children():
		old.free()
	for row: PackedStringArray in _preview.changes(id) if _preview else []:
		_add_change(row[0])
		_add_change("%s → %s" % [row[1], row[2]]).theme_type_variation = &"Good"


func _add_change(words: String) -> Label:
	var cell := Label.new()
	cell.text = words
	cell.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	%Changes.add_child(cell)
	return cell
