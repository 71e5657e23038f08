extends "progression_case.gd"
## Tests Stats and Estadistica: base values, modifiers and limits.

const RAGE = [{"stat": "fuerza", "valor": 4}, {"stat": "ataque", "valor": 1}]


func test_defaults_and_derived_values():
	var bases = {"fuerza": 10.0, "constitucion": 10.0, "destreza": 10.0}
	bases.merge({"ataque": 0.0, "defensa": 0.0, "velocidad": 0.0, "vida_bonus": 0.0})
	check_eq([stats.a_dict(), stats.claves()], [bases, bases.keys()])
	check_eq([stats.vida_maxima(), stats.dano_fisico()], [150, 5.0])
	stats.definir("vida_bonus", 0.9)
	stats.definir("fuerza", 11)
	stats.definir("ataque", 2)
	check_eq([stats.vida_maxima(), stats.dano_fisico()], [150, 7.5])


func test_any_text_is_a_key():
	for key in ["daño", "š", "x".repeat(64), "x".repeat(65), &"a"]:
		check_eq(stats.existe(key), false)
		stats.definir(key, key.length())
		check_eq([stats.existe(key), stats.valor(key)], [true, float(key.length())])


func test_the_formula():
	check_eq(Estadistica.new().valor(), 0.0)
	var stat = Estadistica.crear(10)
	var values = record(stat.cambio)
	stat.agregar_mod("a", Estadistica.Modo.PLANO, 5)
	stat.agregar_mod("b", Estadistica.Modo.PORCENTUAL, 0.1)
	stat.agregar_mod("b", Estadistica.Modo.PORCENTUAL, 0.2)
	stat.agregar_mod("c", Estadistica.Modo.MULTIPLICATIVO, 1.5)
	check_near(stat.valor(), 29.25)
	stat.quitar_mods_de("b")
	stat.quitar_mods_de("nobody")
	stat.base = -20
	check_eq(values.slice(4), [[22.5], [0.0]])


func test_get_stat_is_a_live_view():
	var stat = stats.get_stat("fuerza")
	check(stat == stats.get_stat("fuerza"))
	var seen = journal([stats, stat])
	stat.base = 12
	stats.aplicar_efectos("furia", RAGE.slice(0, 1))
	check_eq(seen.slice(0, 2), [["Estadistica", 12.0], ["Stats", "fuerza", 12.0]])
	check_eq(seen.slice(2), [["Estadistica", 16.0], ["Stats", "fuerza", 16.0]])
	arbol = null
	stats = null
	stat.quitar_mods_de("furia")
	check_eq(stat.valor(), 12.0)


func test_aplicar_adds_reemplazar_replaces_and_retirar_removes():
	var typed: Array[Dictionary] = [{stat = &"fuerza", modo = "PLANO", valor = 4.0}]
	check(stats.aplicar_efectos("furia", RAGE) and stats.aplicar_efectos("furia", typed))
	check_eq(stats.valor("fuerza"), 18.0)
	var changes = record(stats.cambio)
	stats.reemplazar_efectos("furia", RAGE)
	stats.retirar_origen("furia")
	check_eq(changes, [["fuerza", 14.0], ["fuerza", 10.0], ["ataque", 0.0]])


func test_a_timed_modifier_expires_on_its_tick():
	var expired = record(stats.expiro)
	stats.aplicar_efectos("furia", RAGE, 1.0)
	for tick in 59:
		stats.avanzar(1.0 / 60)
	check_eq([stats.valor("fuerza"), expired], [14.0, []])
	stats.avanzar(1.0 / 60)
	check_eq([stats.valor("fuerza"), expired], [10.0, [["furia"]]])
	stats.aplicar_efectos("furia", RAGE, 1.0)
	stats.get_stat("fuerza").avanzar(1)
	check_eq([stats.valor("fuerza"), stats.valor("ataque")], [10.0, 1.0])


func test_limits():
	stats.limitar("fuerza", 0, 12)
	stats.get_stat("ataque").limitar(-5, INF)
	stats.aplicar_efectos("a", [{"stat": "fuerza", "valor": 9}, {"stat": "ataque", "valor": -9}])
	check_eq([stats.valor("fuerza"), stats.valor("ataque")], [12.0, -5.0])


func test_the_breakdown_gives_each_origins_part():
	stats.aplicar_efectos("anillo", RAGE)
	stats.get_stat("fuerza").agregar_mod("grito", Estadistica.Modo.MULTIPLICATIVO, 2, 3.0)
	var breakdown = stats.desglose("fuerza")
	check_eq(breakdown, stats.get_stat("fuerza").desglose())
	check_eq(breakdown.values().slice(0, 4), [10.0, 28.0, 0.0, INF])
	check_eq(breakdown.origenes[0].values(), ["anillo", 4.0, 0.0, 1.0, 8.0, INF])
	check_eq(breakdown.origenes[1].values(), ["grito", 0.0, 0.0, 2.0, 14.0, 3.0])


func test_only_bases_are_saved_and_loading_replaces_them():
	stats.aplicar_efectos("anillo", RAGE)
	check_eq(stats.a_dict().fuerza, 10.0)
	stats.definir("destreza", 99)
	check_eq(stats.de_dict({fuerza = 20, suerte = 1.5}), [])
	check_eq(["fuerza", "destreza", "suerte"].map(stats.valor), [24.0, 10.0, 1.5])
