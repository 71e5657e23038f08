class_name SkillScreen
extends Menu
## Spends points. Every node, link and word in it comes from the tree's file.

signal closed

var _tree: ArbolHabilidades
var _focused := ""

@onready var graph: SkillGraph = %Graph


func _ready() -> void:
	super()
	on_press(%Close, closed.emit)


func show_tree(tree: ArbolHabilidades) -> void:
	_tree = tree
	graph.build(tree)
	for id: String in graph.buttons:
		var button := graph.buttons[id]
		adopt(button)
		button.focus_entered.connect(_describe.bind(id))
		button.pressed.connect(_buy.bind(id))
	_focused = tree.ids()[0]
	# Every change to the tree changes the progression as well.
	tree.progresion.cambio.connect(_refresh)
	_refresh()


func focus_a_node() -> void:
	graph.buttons[_focused].grab_focus()


func _buy(id: String) -> void:
	Sounds.cue(self, &"ui_accept" if _tree.invertir(id) else &"ui_deny")


func _refresh() -> void:
	var points := _tree.progresion.puntos_disponibles
	(%Points as Label).text = Words.count(points, "point") + " to spend"
	graph.refresh()
	_describe(_focused)


func _describe(id: String) -> void:
	_focused = id
	var node := _tree.nodo(id)
	var rank := _tree.rango(id)
	var reason := _tree.motivo(id)
	var status: Label = %Status
	(%Name as Label).text = "%s  %d/%d" % [node["nombre"], rank, node["rangos"]]
	(%Description as Label).text = node["descripcion"]
	if reason.is_empty():
		status.text = "Learn for " + Words.count(node["coste"][rank], "point")
	else:
		status.text = _explain(reason)
	status.add_theme_color_override(
		&"font_color", Effects.CURE if reason.is_empty() else Effects.WEAK
	)


func _explain(reason: Dictionary) -> String:
	var text: String = reason["texto"]
	match reason["codigo"]:
		"rango_maximo":
			text = "Mastered"
		"nivel":
			text = "Needs level %d" % reason["necesario"]
		"puntos":
			text = "Needs " + Words.count(reason["necesario"], "point")
		"puntos_en_rama":
			text = "Needs %d points spent in %s" % [reason["necesario"], reason["rama"]]
		"excluido":
			text = "Ruled out by " + _tree.nodo(reason["nodo"])["nombre"]
		"requiere":
			text = "Needs " + _name_rank({"nodo": reason["nodo"], "rango": reason["necesario"]})
		"requiere_alguno":
			text = "Needs " + " or ".join(reason["opciones"].map(_name_rank))
	return text


func _name_rank(requirement: Dictionary) -> String:
	var title: String = _tree.nodo(requirement["nodo"])["nombre"]
	return title if requirement["rango"] == 1 else "%s %d" % [title, requirement["rango"]]
