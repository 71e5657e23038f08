extends "progression_case.gd"
## Tests MetaProgresion, which holds what a player keeps between runs.

const HEALTH = [{"stat": "vida_bonus", "valor": 5}]
const CATALOGUE = {
	"mejoras":
	[
		{"id": "vida", "rangos": 3, "coste": 10, "factor": 1.5, "efectos": HEALTH},
		{"id": "mapa", "coste": [4], "desbloquea": ["cripta"]},
	],
	"records": {"tiempo": "menor"}
}

var meta = MetaProgresion.new()


func test_without_a_catalogue_each_rank_gives_ten_health_and_never_stacks():
	check_eq(meta.a_dict(), {"fragmentos": 0, "mejoras": {}, "records": {}})
	var seen = journal([meta])
	meta.mejoras["vida"] = 2
	meta.records["piso"] = 3
	meta.aplicar_a(stats)
	meta.aplicar_a(stats)
	check_eq([stats.vida_maxima(), seen], [170, []])
	check_eq(stats.desglose("vida_bonus").origenes[0].origen, "meta:vida")
	meta.mejoras.erase("vida")
	meta.aplicar_a(stats)
	check_eq(stats.vida_maxima(), 150)


func test_prices_rise_until_the_last_rank():
	check_eq(meta.cargar_catalogo(file_with(CATALOGUE)), [])
	check_eq([meta.ids(), meta.mejora("vida").coste], [["vida", "mapa"], [10, 15, 23]])
	meta.fragmentos = 24
	var seen = journal([meta])
	check_eq(["vida", "vida"].map(meta.comprar), [true, false])
	check_eq(seen, [["fragmentos_cambiaron", 14], ["mejora_comprada", "vida", 1]])
	check_eq([meta.coste("vida"), meta.puede_comprar("vida")], [15, false])
	meta.ganar_fragmentos(100)
	meta.mejoras["vida"] = 2
	check_eq(["vida", "vida"].map(meta.comprar), [true, false])
	check_eq([meta.rango("vida"), meta.coste("vida"), meta.fragmentos], [3, -1, 91])
	meta.aplicar_a(stats)
	check_eq(stats.vida_maxima(), 165)


func test_unlocks_reach_a_progresion():
	meta.cargar_catalogo(file_with(CATALOGUE))
	meta.mejoras = {"mapa": 1}
	meta.desbloquear_en(progresion)
	check(meta.tiene_desbloqueo("cripta") and progresion.tiene_desbloqueo("cripta"))
	meta.de_dict({})
	meta.desbloquear_en(progresion)
	check_eq([meta.tiene_desbloqueo("cripta"), progresion.desbloqueos()], [false, []])


func test_records_improve_upwards_unless_the_catalogue_says_otherwise():
	meta.cargar_catalogo(file_with(CATALOGUE))
	var beaten = record(meta.record_batido)
	for value in [5, 5, 7, 2.5]:
		meta.registrar_record("piso", value)
		meta.registrar_record("tiempo", value)
	check_eq(beaten, [["piso", 5], ["tiempo", 5], ["piso", 7], ["tiempo", 2.5]])
	check_eq(meta.records, {"piso": 7, "tiempo": 2.5})


func test_the_dictionaries_may_be_constant_or_typed():
	const RANKS = {"vida": 1}
	var typed: Dictionary[String, int] = {"vida": 1}
	meta.cargar_catalogo(file_with(CATALOGUE))
	for ranks in [RANKS, typed]:
		meta.mejoras = ranks
		meta.fragmentos = 15
		check(meta.comprar("vida"))
		check_eq(meta.mejoras, {"vida": 2})
	var static_meta: MetaProgresion = meta
	static_meta.records = typed
	check(meta.registrar_record("tiempo", 2.5))
	check_eq(meta.records.tiempo, 2.5)


func test_a_save_is_a_copy_and_loading_refills_the_same_dictionaries():
	var ranks = meta.mejoras
	meta.fragmentos = 9
	ranks["vida"] = 2
	meta.records["piso"] = 3.0
	var saved = meta.a_dict()
	ranks["other"] = 1
	meta.records.clear()
	meta.fragmentos = 0
	check_eq(meta.de_dict(through_json(saved)), [])
	check_eq([meta.a_dict(), ranks], [saved, {"vida": 2}])
