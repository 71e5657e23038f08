extends "progression_case.gd"
## Tests skill trees and XP curves against data from outside this project.


func test_every_players_build_costs_exactly_71_points():
	var folder = outside_data("trees")
	if folder.is_empty():
		return
	var builds = 0
	for title in ["deathknight", "hunter", "paladin", "rogue", "warlock"]:
		check_eq(arbol.cargar(folder.path_join(title + ".json")), [])
		for build in _read(folder.path_join(title + ".builds.json")):
			progresion.puntos_disponibles = 70
			check_contains(arbol.invertir_build(build), "points")
			progresion.puntos_disponibles = 71
			check_eq(arbol.invertir_build(build), [])
			check_eq([through_json(arbol.rangos()), arbol.puntos_gastados()], [build, 71])
			check_eq([restore(snapshot()), arbol.respec()], [[], 71])
			builds += 1
		for id in arbol.ids():
			var plan = arbol.planear(id)
			check(plan.pasos.all(arbol.invertir) and arbol.rango(id) == 1, id)
			check_eq(arbol.respec(), plan.coste)
	check_eq(builds, 29)


func test_each_total_is_the_first_xp_of_its_level():
	var path = outside_data("xp_tables.json")
	if path.is_empty():
		return
	check_eq(_read(path).size(), 3)
	for totals in _read(path):
		progresion.curva = CurvaXP.desde_tabla(totals)
		check_eq([progresion.curva.nivel_max, progresion.curva.validar()], [100, []])
		for level in range(2, 101):
			progresion.xp_total = int(totals[level - 1]) - 1
			check_eq(progresion.nivel(), level - 1)
			progresion.ganar_xp(1)
			check_eq([progresion.nivel(), progresion.xp_en_nivel_actual()], [level, 0])


func _read(path: String) -> Variant:
	return JSON.parse_string(FileAccess.get_file_as_string(path))
