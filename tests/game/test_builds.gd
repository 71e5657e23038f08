extends "probes.gd"
## Checks that every skill, item and upgrade has an effect: it must improve a measurement in
## `probes.gd`.

const NODES = {
	vigor = "health",
	aliento = "heart",
	coraza = "armour",
	espinas = "thorns",
	firmeza = "grace",
	gigante = "health",
	segundo_aliento = "lives",
	muro = "sword_after_ability",
	baluarte = "armour",
	curar = "health_from_ability",
	egida = "blow_after_ability",
	filo = "sword",
	presteza = "attack_speed",
	alcance = "reach",
	precision = "many_blows",
	sed = "health_from_a_kill",
	temple = "bow",
	verdugo = "many_blows",
	onda = "far_sword",
	furia = "sword",
	torbellino = "ability_behind",
	embestida = "ability_ahead",
	punteria = "bow",
	saber = "magic",
	tension = "full_draw",
	cosecha = "souls_from_a_kill",
	pozo = "mana",
	ventaja = "advantage",
	flujo = "mana_regained",
	perforar = "second_foe_of_an_arrow",
	estallido = "second_foe_of_a_spell",
	lluvia = "ability_afar",
	nova = "ability_behind",
}
const ARTEFACTS = {
	fang = "health_from_a_combo",
	glass_heart = "sword",
	mirror = "sword_on_a_spell",
	cloak = "dodge",
	spyglass = "far_arrow",
	chalice = "magic_without_mana",
	lantern = "mana_from_a_kill",
	purse = "sword_when_rich",
	brand = "sword_when_dying",
	mask = "sword_after_magic",
	chain = "combo",
	keg = "neighbour_of_a_kill",
	comet = "sword_in_the_air",
	veil = "armour",
	coin = "sword_on_the_dying",
	charm = "pit",
	blindfold = "secrecy",
	candle = "map",
}
## `test_next_run.gd` tests these.
const UPGRADES_OF_CHOICES = ["armeria", "favor", "ayuno", "suerte", "recuerdo", "baraja"]
const UPGRADES = {
	vida = "health",
	acero = "sword",
	amuleto = "armour",
	nervio = "attack_speed",
	grimorio = "magic",
	manantial = "mana",
	ojo = "many_blows",
	balsamo = "heart",
	estudio = "xp_from_a_kill",
	herencia = "purse",
	regateo = "bargain",
	reliquia = "artefacts",
}


func test_every_node():
	await _compare(NODES, run.tree.ids(), _prepare_node)


func test_every_artefact():
	var tests = (load("res://tests/game/test_artefacts.gd") as Script).get_script_method_list()
	var lacks_test = func(id):
		return not tests.any(func(it): return it.name.begins_with("test_%s_" % id))
	await _compare(ARTEFACTS, run.gear.all_artefacts().filter(lacks_test), _prepare_find)


func test_every_upgrade():
	check(_rich_meta().ids().size() >= 10)
	var ids = Array(_rich_meta().ids()).filter(
		func(id): return String(id) not in UPGRADES_OF_CHOICES
	)
	await _compare(UPGRADES, ids, _prepare_upgrade)


func test_the_abilities_are_those_that_nodes_unlock():
	var abilities = all_skills()
	check(abilities.size() >= 6 and "provocar" in abilities)
	for id in abilities:
		var nodes = Array(run.tree.ids()).filter(func(it): return _unlocks(it, id))
		check(nodes.size() == 1 and "ability" in NODES[nodes[0]], id)


func test_nothing_changes_how_a_brother_moves():
	for brother in 2:
		run = new_run([brother])
		var plain = await _trace()
		var learned = {}
		for rival in ["onda", "furia"]:
			_acquire_everything(brother, rival)
			learned.merge(run.tree.rangos())
			var path = await _trace()
			var gaps = range(plain.size()).map(func(at): return path[at].distance_to(plain[at]))
			check_near(gaps.max(), 0.0, 0.1)
		check_eq(learned.size(), run.tree.ids().size())


func _compare(probes, ids, prepare):
	check_eq(_sorted(ids), _sorted(probes.keys()), "each needs a probe")
	for id in probes:
		var results = []
		for has_it in [false, true]:
			run = new_run()
			await prepare.call(String(id), has_it)
			results.append(await measure(probes[id]))
		check(results[1] > results[0], "%s: %s is %s without and with" % [id, probes[id], results])


func _prepare_node(id, has_it):
	run.progression.ganar_xp(1_000_000)
	var steps = Array(run.tree.planear(id).pasos)
	check(steps.slice(0, steps.size() - int(not has_it)).all(run.tree.invertir), id)


func _prepare_find(id, has_it):
	if has_it:
		run.gear.equip(id)


func _prepare_upgrade(id, has_it):
	var meta = _rich_meta()
	check(not has_it or meta.comprar(id), id)
	run = new_run([0], meta)


func _unlocks(node, ability):
	run = new_run()
	_prepare_node(node, false)
	var was_known = run.progression.tiene_desbloqueo(ability)
	return run.tree.invertir(node) and not was_known and run.progression.tiene_desbloqueo(ability)


func _acquire_everything(brother, first_node):
	var meta = _rich_meta()
	for id in meta.ids():
		while meta.comprar(id):
			pass
	run = new_run([brother], meta)
	run.choices.clear()
	give_points(run, 1000)
	_prepare_node(first_node, true)
	for _round in 10:
		Array(run.tree.ids()).map(run.tree.invertir)
	for id in run.gear.all_artefacts():
		if id not in run.gear.artefacts():
			run.gear.equip(id)
	all_variants().map(run.gear.take)


## Where he is in each tick of a run, a jump, a jump in the air and a dodge.
func _trace():
	await enter()
	var path = []
	press(key(KEY_D))
	for move in [[KEY_SPACE, 20], [KEY_SPACE, 60], [KEY_Q, 30], [KEY_SPACE, 3]]:
		press(key(move[0]))
		for tick in move[1] + 2:
			if tick == move[1]:
				release(key(move[0]))
			await ticks(1)
			path.append(hero.position)
	return path


func _rich_meta():
	var meta = MetaProgresion.new()
	meta.cargar_catalogo(Profile.CATALOGUE)
	meta.fragmentos = 1_000_000
	return meta


func _sorted(ids):
	var sorted = Array(ids).map(func(id): return String(id))
	sorted.sort()
	return sorted
