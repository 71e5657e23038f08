class_name SkillScreen
extends Menu
## Spends points. Every node, link and word in it comes from the tree's file.

var _tree: ArbolHabilidades
var _sheet: StatSheet
var _focused := ""

@onready var graph: SkillGraph = %Graph


## Without a `sheet` the tooltip has no before and after.
func show_tree(tree: ArbolHabilidades, sheet: StatSheet = null) -> void:
	_tree = tree
	_sheet = sheet
	graph.build(tree)
	for id: String in graph.buttons:
		var button := graph.buttons[id]
		adopt(button)
		button.focus_entered.connect(_describe.bind(id))
		button.pressed.connect(_buy.bind(id))
	_focused = tree.ids()[0]
	# Every change to the tree changes the progression as well.
	tree.progresion.cambio.connect(_refresh)


func open() -> void:
	_refresh()
	graph.buttons[_focused].grab_focus()


func _buy(id: String) -> void:
	Sounds.cue(self, &"skill" if _tree.invertir(id) else &"ui_deny")


func _refresh() -> void:
	if not visible:
		return
	var points := _tree.progresion.puntos_disponibles
	(%Points as Label).text = tr_n("%d point to spend", "%d points to spend", points) % points
	(%Points as Label).theme_type_variation = &"Good" if points > 0 else &"Dim"
	graph.refresh()
	_describe(_focused)


func _describe(id: String) -> void:
	_focused = id
	var node := _tree.nodo(id)
	var rank := _tree.rango(id)
	var reason := _tree.motivo(id)
	var status: Label = %Status
	(%Name as Label).text = "%s  %d/%d" % [tr(node["nombre"]), rank, node["rangos"]]
	(%Description as Label).text = node["descripcion"]
	if reason.is_empty():
		var cost: int = node["coste"][rank]
		status.text = tr_n("Learn for %d point", "Learn for %d points", cost) % cost
	else:
		status.text = _explain(reason)
	status.theme_type_variation = &"Bad" if reason and rank < node["rangos"] else &"Good"
	_show_changes(id)


func _show_changes(id: String) -> void:
	for old: Node in %Changes.get_children():
		old.free()
	for row: PackedStringArray in _sheet.changes(_tree.prever_invertir(id)) if _sheet else []:
		_add_change(row[0])
		_add_change("%s → %s" % [row[1], row[2]]).theme_type_variation = &"Good"


func _add_change(words: String) -> Label:
	var cell := Label.new()
	cell.text = words
	cell.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	%Changes.add_child(cell)
	return cell


func _explain(reason: Dictionary) -> String:
	var text: String = reason["texto"]
	var needed: int = reason.get("necesario", 0)
	match reason["codigo"]:
		"rango_maximo":
			text = tr("Mastered")
		"nivel":
			text = tr("Needs level %d") % needed
		"puntos":
			text = tr_n("Needs %d point", "Needs %d points", needed) % needed
		"puntos_en_rama":
			text = tr("Needs %d points spent in %s") % [needed, tr(reason["rama"])]
		"excluido":
			text = tr("Ruled out by %s") % _name_rank({"nodo": reason["nodo"], "rango": 1})
		"requiere":
			text = tr("Needs %s") % _name_rank({"nodo": reason["nodo"], "rango": needed})
		"requiere_alguno":
			text = tr("Needs %s") % tr(" or ").join(reason["opciones"].map(_name_rank))
	return text


func _name_rank(requirement: Dictionary) -> String:
	var title := tr(_tree.nodo(requirement["nodo"])["nombre"])
	return title if requirement["rango"] == 1 else "%s %d" % [title, requirement["rango"]]
