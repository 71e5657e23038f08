@tool
extends RefCounted
## A new character made from the file that is being edited, for the sandbox and the solver.

## It is null for a plain tree file.
var sheet: CharacterSheet
## The file's own tree. It is null while the file has problems.
var tree: ArbolHabilidades


## [param data] is the content of [param file], or null if that has problems. [param
## points_per_level] counts only if the file does not give its own.
func _init(file: SkillTreeFile, data: Variant, level: int, points_per_level: int) -> void:
	if data == null:
		return
	if file.is_sheet():
		sheet = CharacterSheet.new()
	var loaded := sheet.tree if sheet else ArbolHabilidades.new()
	var hero := loaded.progresion
	hero.puntos_por_nivel = points_per_level
	hero.curva.forma = CurvaXP.Forma.LINEAL
	hero.curva.nivel_max = maxi(hero.curva.nivel_max, maxi(level, _highest_level_in(data)))
	if file.load_into(sheet) if sheet else loaded.cargar_texto(file.get_text()):
		return
	tree = loaded
	if sheet and data.get("nodos"):
		for other: ArbolHabilidades in sheet.trees():
			tree = other if other.existe(str(data.nodos[0].get("id"))) else tree
	hero.ganar_xp(hero.curva.total_hasta(mini(level, hero.curva.nivel_max)))


## Returns a number as the editor's pages show it.
static func text_of(value: float) -> String:
	if is_nan(value):
		return "no value"
	var decimals := 1 if absf(value) >= 1000.0 else 3 if absf(value) >= 0.1 else 5
	return String.num(value, decimals).trim_suffix(".0")


func unlock(ids: Array) -> void:
	for id: String in ids if tree else []:
		tree.progresion.desbloquear(id)


## Returns the tree's branches that cannot be paid with general points.
func own_points_branches() -> Array[String]:
	var branches: Array[String] = []
	for id: String in tree.ids() if tree else []:
		var node := tree.nodo(id)
		if node.own_points_only and node.rama not in branches:
			branches.append(node.rama)
	return branches


## Buys a rank in any of the character's trees.
func buy(id: String) -> bool:
	for each: ArbolHabilidades in sheet.trees() if sheet else [tree]:
		if each.existe(id):
			return each.invertir(id)
	return false


func new_solver() -> BuildSolver:
	var character: RefCounted = tree
	return BuildSolver.create(sheet if sheet else character)


## Returns the value of each stat, each pool's maximum and each goal, by the name to show.
func values() -> Dictionary[String, float]:
	var all: Dictionary[String, float] = {}
	var solver := new_solver()
	for goal: String in solver.goals():
		all["%s (goal)" % goal] = solver.value_of(goal)
	for key in tree.stats.claves():
		all[key] = tree.stats.valor(key)
	for pool: String in sheet.pool_names() if sheet else []:
		all["%s (pool)" % pool] = sheet.maximum(pool)
	return all


static func _highest_level_in(data: Dictionary) -> int:
	var highest := 1
	for key: String in ["nodos", "niveles", "levels"]:
		for entry: Dictionary in data[key] if data.get(key) is Array else []:
			var levels: Variant = entry.get("nivel_min", entry.get("nivel", entry.get("level")))
			for level: Variant in levels if levels is Array else [levels] if levels else []:
				highest = maxi(highest, int(level))
	return highest
