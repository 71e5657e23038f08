extends "save_case.gd"
## The files in `fixtures/` are as players and developers hold them. Never write them again: add
## new ones for a new format.

const FOLDER = "res://tests/save/fixtures/"


func test_a_save_of_format_1():
	DirAccess.copy_absolute(FOLDER + "format_1.save", guardado.ruta)
	check_eq(var_to_str(guardado.cargar()), var_to_str(every_type()))
	check_eq(guardado.estado, Guardado.Estado.CORRECTO)


func test_data_files_and_dictionaries_of_format_1():
	var saved = JSON.parse_string(FileAccess.get_file_as_string(FOLDER + "dictionaries_1.json"))
	var arbol = ArbolHabilidades.new()
	var stats = arbol.stats
	var progresion = arbol.progresion
	var meta = MetaProgresion.new()
	progresion.curva = load(FOLDER + "curva_1.tres")
	check_eq(progresion.cargar_recompensas(FOLDER + "recompensas_1.json", stats), [])
	check_eq(arbol.cargar(FOLDER + "arbol_1.json"), [])
	check_eq(meta.cargar_catalogo(FOLDER + "catalogo_1.json"), [])
	check_eq(progresion.de_dict(saved.progresion) + stats.de_dict(saved.stats), [])
	check_eq(arbol.de_dict(saved.arbol) + meta.de_dict(saved.meta), [])
	meta.aplicar_a(stats)
	check_eq([progresion.nivel(), progresion.xp_total, progresion.puntos_disponibles], [4, 70, 2])
	check_eq(progresion.desbloqueos(), ["bola", "forja", "llave"])
	check_eq(arbol.rangos(), {"chispa": 2, "llama": 1})
	check_eq(["calor", "fuerza", "ataque", "vida_bonus"].map(stats.valor), [13.5, 12.0, 2.0, 10.0])
	check_eq([meta.fragmentos, meta.coste("vida"), meta.records], [20, 40, {"tiempo": 61.5}])
	check_eq([arbol.respec(), progresion.puntos_de_rama("fuego")], [3, 2])
	check_eq(progresion.desbloqueos(), ["forja", "llave"])
