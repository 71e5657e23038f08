extends "progression_case.gd"
## Tests the game's own skill tree, rewards and catalogue of upgrades.

const TREE = "res://datos/arbol_habilidades.json"


func test_the_tree_is_valid_and_has_three_rich_branches():
	check_eq(arbol.cargar(TREE) + arbol.validar() + arbol.avisos(), [])
	var nodes = arbol.ids().map(arbol.nodo)
	check(nodes.size() >= 24)
	check_eq(arbol.ramas().size(), 3)
	for branch in arbol.ramas():
		var own = nodes.filter(func(node): return node.rama == branch)
		check(own.any(func(node): return node.rangos > 1), branch)
		check(own.any(func(node): return node.desbloquea_habilidad != ""), branch)
		check(own.any(func(node): return node.requiere.any(func(it): return it.rango > 1)), branch)


func test_vigor_coraza_and_muro_are_the_contracts():
	var expected = arbol.ids().map(_rules)
	check_eq(arbol.cargar(TREE), [])
	check_eq(WALL.keys().map(_rules), expected)
	var names = WALL.keys().map(func(id): return arbol.nodo(id).nombre)
	check_eq(names, ["Vigor", "Coraza", "Muro inquebrantable"])


func test_the_rewards_and_the_catalogue_are_valid():
	check_eq(progresion.cargar_recompensas("res://datos/recompensas.json", stats), [])
	check_eq(MetaProgresion.new().cargar_catalogo("res://datos/mejoras.json"), [])


func _rules(id: String) -> Dictionary:
	var node = arbol.nodo(id)
	for presentation in ["nombre", "descripcion", "icono", "posicion", "rama"]:
		node.erase(presentation)
	return node
