extends "crypt_case.gd"
## Checks that items and abilities live in `data/characters`, and that new ones need no script.

const PROJECT_ONLY = true
const Phrases = preload("../locale/phrases.gd")
## A burning artefact, as a designer would add it. It uses no word that a script knows.
const NEW_ARTEFACT = """{
	"include": ["res://datos/characters/%s.json"],
	"statuses": [{"id": "burn", "duration": 1, "period": 0.25, "each_period": [{"damage": 3}]}],
	"items": [{"id": "torch", "triggers": [
		{"on": "hit", "when": "event.has(sword)", "on_target": [{"status": "burn"}]},
		{"on": "kill", "when": "target.has(burn)",
			"on_target": [{"event": "explosion", "value": 7, "meta": {"radius": 40}}]}
	]}]
}"""


func test_no_script_names_an_item_an_ability_or_an_unlock():
	var ids = run.brothers.shared.item_ids() + all_skills()
	for node in run.tree.ids():
		ids.append(run.tree.nodo(node).desbloquea_habilidad)
	# Vigour is also the name of its kind of item.
	ids = ids.filter(func(id): return id and id != Gear.VIGOUR)
	check("fang" in ids and "cleaver" in ids and "nova" in ids and "onda" in ids)
	var named = RegEx.create_from_string('"(%s)"' % "|".join(ids))
	var scripts = Phrases.files_under("res://game/campaign", ".gd")
	for file in DirAccess.get_files_at("res://game/campaign/bots"):
		scripts.append("res://game/campaign/bots".path_join(file))
	check(scripts.size() > 100)
	for path in scripts:
		var found = named.search_all(FileAccess.get_file_as_string(path))
		check_eq(found.map(func(it): return it.get_string()), [], path)


func test_every_event_of_the_data_has_a_handler_or_a_trigger():
	await enter()
	var text = "".join(
		Phrases.files_under("res://datos/characters", ".json").map(FileAccess.get_file_as_string)
	)
	var events = RegEx.create_from_string('"event": "(\\w+)"').search_all(text)
	check(events.size() > 10)
	var handlers = [hero.events, dummy(100).events]
	for event in events.map(func(it): return it.get_string(1)):
		var is_handled = handlers.any(func(it): return it.has_method("_do_" + event))
		check(is_handled or '"on": "%s"' % event in text, event)


func test_every_artefact_has_its_own_icon_and_every_need_has_a_common_giver():
	var icons = {}
	var givers = {}
	var needs = []
	for id in run.gear.all_artefacts():
		var item = run.gear.info(id)
		check(
			ResourceLoader.exists(Icons.FOLDER + item.icon + ".png") and item.icon not in icons, id
		)
		icons[item.icon] = true
		needs += CharacterFiles.meta_of(item).get("needs", [])
		for status in CharacterFiles.meta_of(item).get("gives", []):
			givers[status] = givers.get(status, 0) + int(run.gear.kind_of(id) == "common")
	check(icons.size() >= 45 and needs.size() > 10)
	check_eq(needs.filter(func(status): return givers.get(status, 0) < 2), [])


func test_every_effect_and_sound_of_the_data_exists():
	var text = "".join(
		Phrases.files_under("res://datos/characters", ".json").map(FileAccess.get_file_as_string)
	)
	var pictures = RegEx.create_from_string(
		'"(?:\\w*effect|effect_on_each|loop|mark|shot)": "(\\w+)"'
	)
	var sounds = RegEx.create_from_string('"sound": "(\\w+)"')
	check(pictures.search_all(text).size() > 20 and sounds.search_all(text).size() > 20)
	for found in pictures.search_all(text):
		check(Effects.FRAMES.has_animation(found.get_string(1)), found.get_string())
	for found in sounds.search_all(text):
		check(
			ResourceLoader.exists(Sounds.FOLDER + found.get_string(1) + ".wav"), found.get_string()
		)


func test_a_new_artefact_with_a_status_needs_only_data():
	await enter()
	var victim = area.add_level_enemy(0, of_level(3), field.ground.cell_at(hero.center()))
	victim.position = hero.position + Vector2(28, 0)
	victim.weapon = SWORD
	victim.health = 13 + 3 * 3
	var neighbour = dummy(64)
	check_eq(hero.sheet.load_text(NEW_ARTEFACT % "arnau"), [])
	check_eq(victim.sheet.load_text(NEW_ARTEFACT % "enemy"), [])
	hero.sheet.equip("torch")
	hero.protect(INF)
	victim.take_hit(hero.attacks.new_hit(SWORD))
	await until(func(): return lost(neighbour) > 0, 90)
	check_eq([victim.is_alive(), victim.damage_taken, run.kills], [false, 22, 1])
	check_eq(lost(neighbour), 7)
