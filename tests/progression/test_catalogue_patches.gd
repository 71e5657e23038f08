extends "progression_case.gd"
## Tests what happens to bought upgrades when their catalogue file changes.

const EDGE = {"id": "edge", "rangos": 3, "coste": 10, "factor": 2}
const LUCK = {"id": "luck", "coste": 40}

var meta = MetaProgresion.new()


func test_a_patch_refunds_the_price_paid_in_play_and_in_either_order_of_loading():
	var needs_map = {"requiere": [{"nodo": "map"}]}
	var cases = [
		[[EDGE], {"edge": 3}, [["luck", 0, 40]]],
		[[_edge({"rangos": 1, "coste": 99}), LUCK], {"edge": 1, "luck": 1}, [["edge", 1, 60]]],
		[[_edge({"factor": 1}), LUCK], {"edge": 3, "luck": 1}, [["edge", 3, 40]]],
		[[_edge({"id": "blade", "antes": ["edge"]}), LUCK], {"blade": 3, "luck": 1}, []],
		[[_edge(needs_map), LUCK, {"id": "map"}], {"luck": 1}, [["edge", 0, 70]]],
	]
	for case in cases:
		_buy_everything()
		var saved = through_json(meta.a_dict())
		var fragments = case[2][0][2] if case[2] else 0
		var refunds = record(meta.mejora_devuelta)
		_load_catalogue(case[0])
		check_eq([meta.mejoras, refunds, meta.fragmentos], [case[1], case[2], fragments])
		var patched = meta.a_dict()
		meta = MetaProgresion.new()
		for again in 2:
			check_eq(meta.de_dict(saved), [])
			_load_catalogue(case[0])
			check_eq(meta.a_dict(), patched)
		meta.de_dict(through_json(patched))
		check_eq(meta.a_dict(), patched)


func test_prerequisites_are_checked_and_explained():
	var requires = [{"nodo": "edge", "rango": 2}]
	_load_catalogue([EDGE, LUCK.merged({"requiere": requires})])
	meta.fragmentos = 39
	check_eq(meta.mejora("luck").requiere, requires)
	check_eq(meta.motivo("luck").values().slice(0, -1), ["edge", 2, 0, "requiere"])
	meta.mejoras["edge"] = 2
	check_eq(meta.motivo("luck").values().slice(0, -1), [40, 39, "fragmentos"])
	meta.fragmentos = 40
	check_eq(meta.motivo("luck"), {})
	meta.mejoras.clear()
	check_eq([meta.puede_comprar("luck"), meta.comprar("luck")], [false, false])
	meta.mejoras["edge"] = 3
	check(meta.comprar("luck"))
	check_eq([meta.motivo("luck").codigo, meta.motivo("x").codigo], ["rango_maximo", "desconocido"])


func test_ranks_that_a_script_gives_or_takes_are_never_refunded():
	_buy_everything()
	meta.mejoras["edge"] = 1
	meta.mejoras.erase("luck")
	meta.mejoras["flag"] = 7
	meta.de_dict(through_json(meta.a_dict()))
	meta.mejoras["edge"] = 2
	_load_catalogue([])
	check_eq([meta.fragmentos, meta.mejoras], [10, {"edge": 1, "flag": 7}])


func test_a_gift_needs_no_prerequisite_and_counts_as_one():
	var chain = [
		EDGE,
		LUCK.merged({"requiere": [{"nodo": "edge"}]}),
		{"id": "map", "requiere": [{"nodo": "luck"}]},
	]
	_load_catalogue(chain)
	meta.fragmentos = 1
	meta.mejoras["luck"] = 1
	meta.comprar("map")
	_load_catalogue(chain)
	check_eq(meta.mejoras, {"luck": 1, "map": 1})


func test_an_old_save_is_refunded_at_the_prices_that_the_catalogue_gives():
	meta.de_dict({"fragmentos": 0, "mejoras": {"edge": 3, "luck": 1}})
	meta.de_dict(through_json(meta.a_dict()))
	_load_catalogue([_edge({"rangos": 1})])
	check_eq([meta.fragmentos, meta.mejoras], [60, {"edge": 1, "luck": 1}])
	meta.de_dict(through_json(meta.a_dict()))
	meta.cargar_catalogo(file_with({"costes_antiguos": {"edge": 500, "luck": [40]}}))
	check_eq([meta.fragmentos, meta.mejoras], [110, {}])


func _edge(changes: Dictionary) -> Dictionary:
	return EDGE.merged(changes, true)


func _load_catalogue(upgrades: Array):
	check_eq(meta.cargar_catalogo(file_with({"mejoras": upgrades})), [])


func _buy_everything():
	meta = MetaProgresion.new()
	_load_catalogue([EDGE, LUCK])
	meta.fragmentos = 110
	check(["edge", "edge", "edge", "luck"].all(meta.comprar))
