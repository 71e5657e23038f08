@tool
extends RefCounted
## The translated texts of a SkillTreeView: why a skill cannot be bought or refunded, and what a
## rank or a path costs.


static func explain(reason: Dictionary, tree: ArbolHabilidades, view: Node) -> String:
	var text: String = reason.get("texto", "")
	var needed: int = reason.get("necesario", 0)
	var ids := tree.ids()
	var name_rank := func(need: Dictionary) -> String:
		# The reason may name a skill that the tree no longer has, if it has loaded another file.
		var title := view.atr(tree.nodo(need.nodo).nombre if need.nodo in ids else need.nodo)
		return title if need.get("rango", 1) == 1 else "%s %d" % [title, need.rango]
	match reason.get("codigo"):
		"rango_maximo":
			text = view.atr("Mastered")
		"nivel":
			text = view.atr("Needs level %d") % needed
		"puntos":
			text = view.atr_n("Needs %d point", "Needs %d points", needed) % needed
		"puntos_en_rama" when reason.rama:
			text = view.atr("Needs %d points spent in %s") % [needed, view.atr(reason.rama)]
		"puntos_en_rama":
			text = view.atr("Needs %d points spent") % needed
		"excluido":
			text = view.atr("Ruled out by %s") % name_rank.call(reason)
		"requiere":
			text = view.atr("Needs %s") % name_rank.call({nodo = reason.nodo, rango = needed})
		"requiere_alguno":
			text = view.atr("Needs %s") % view.atr(" or ").join(reason.opciones.map(name_rank))
		"desbloqueo":
			text = view.atr("Needs %s") % view.atr(reason.desbloqueo)
		"stat":
			var amount := String.num(reason.necesario, 3).trim_suffix(".0")
			text = view.atr("Needs %s") % ("%s %s" % [view.atr(reason.stat), amount])
		"points_spent":
			text = view.atr("Its points have been spent")
		"necesario":
			text = view.atr("Needed by %s") % name_rank.call(reason)
	return text


static func status(id: String, tree: ArbolHabilidades, view: Node) -> String:
	var reason := tree.motivo(id)
	if reason:
		return explain(reason, tree, view)
	var cost: int = tree.nodo(id).coste[tree.rango(id)]
	return view.atr_n("Learn for %d point", "Learn for %d points", cost) % cost


static func path_cost(plan: Dictionary, view: Node) -> String:
	if plan.is_empty():
		return ""
	return view.atr_n("Whole path: %d point", "Whole path: %d points", plan.coste) % plan.coste
