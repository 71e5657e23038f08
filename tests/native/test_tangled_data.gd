extends TestCase
## Data that is small in a script, but that could panic or exhaust the memory when it is converted:
## values that are shared many times, that contain themselves, that run a script when they are
## printed or freed, or that are not valid text.


class Meddler:
	var when_printed: Callable

	func _init(callable):
		when_printed = callable

	func _to_string():
		when_printed.call()
		return "a meddler"


class Destructor:
	var when_freed: Callable

	func _init(callable):
		when_freed = callable

	func _notification(what):
		if what == NOTIFICATION_PREDELETE:
			when_freed.call()


func test_an_object_in_a_dictionary_cannot_call_back_into_its_reader():
	var meta = MetaProgresion.new()
	var meddler = Meddler.new(meta.ganar_fragmentos.bind(1))
	check_contains(meta.de_dict({fragmentos = meddler}), "must be a whole number")
	check_contains(meta.de_dict({mejoras = {[meddler]: "x"}}), "must be a whole number")
	check_eq(meta.fragmentos, 0)
	var file = SkillTreeFile.new()
	check_contains(file.set_value(Meddler.new(file.add_node), 1), "keys must be an array")
	check(not file.is_modified())


func test_an_object_in_a_machine_cannot_call_back_into_its_level():
	var layout = LevelLayout.from_text("S..E\n####")
	layout.movers = [{from = Meddler.new(layout.set_text.bind("SE"))}]
	expect_error("from must be a cell, not <Object>")
	layout.mover_position(0, 0)
	check_eq(layout.width, 4)
	layout.movers = []


func test_an_object_that_a_call_frees_may_use_the_object_that_held_it():
	var meta = MetaProgresion.new()
	var earning = func(): return {best = Destructor.new(meta.ganar_fragmentos.bind(1))}
	for replace in [
		meta.set_records.bind({}), meta.registrar_record.bind("best", 1), meta.de_dict.bind({})
	]:
		meta.fragmentos = 0
		meta.records = {}
		meta.records.merge(earning.call())
		replace.call()
		check_eq(meta.fragmentos, 1, replace.get_method())


func test_an_object_that_a_setter_frees_may_use_the_object_that_held_it():
	var cases = [
		[MetaProgresion.new(), "mejoras", func(): return {}],
		[LevelLayout.new(), "metrics", func(): return {}],
		[LevelLayout.new(), "movers", func(): return [{}]],
		[Progresion.new(), "curva", CurvaXP.new],
		[EnemyBrain.new(), "history", AttackHistory.new],
		[EnemyBrain.new(), "rules", RuleBook.new],
		[EnemyBrain.new(), "group", EnemyGroup.new],
		[LevelGenerator.new(), "movement", MovementProfile.new],
		[MovementState.new(), "profile", MovementProfile.new],
	]
	for case in cases:
		var seen = []
		_assign_with_destructor(case, func(): seen.append(case[0].get(case[1])))
		case[0].set(case[1], case[2].call())
		check_eq(seen, [case[0].get(case[1])], case[1])


func test_half_of_a_surrogate_pair_becomes_a_replacement_character():
	var broken = PackedByteArray([0x41, 0, 0x3D, 0xD8]).get_string_from_utf16()
	check_eq(broken.unicode_at(1), 0xD83D)
	var mended = "A" + char(0xFFFD)
	var stats = Stats.new()
	stats.definir(broken, 3.0)
	check_eq([stats.claves()[-1], stats.valor(broken)], [mended, 3.0])
	var guardado = Guardado.new()
	guardado.ruta = scratch_path("a.save")
	check_eq(guardado.guardar({broken: broken, "name": StringName(broken)}), OK)
	check_eq(guardado.cargar(), {mended: mended, "name": mended})


func test_one_long_text_that_is_used_many_times_is_refused():
	var ids = []
	ids.resize(100_000)
	ids.fill("a".repeat(1 << 20))
	check_contains(Progresion.new().de_dict({desbloqueos = ids}), "exceeds the limit of 64 MiB")
	var guardado = Guardado.new()
	guardado.ruta = scratch_path("a.save")
	# Its size is just over 2^32, which would be a small number in 32 bits.
	check_eq(guardado.guardar({ids = PackedStringArray(ids.slice(0, 4096))}), ERR_INVALID_DATA)
	check_contains(guardado.error, "exceeds the limit of 64 MiB")


func test_an_array_that_contains_itself_twice_is_not_printed():
	var endless = []
	endless.append_array([endless, endless])
	var layer = TileMapLayer.new()
	add_child(layer)
	layer.tile_set = TileSet.new()
	var layout = LevelLayout.from_text("SE")
	expect_error("must be a Vector2i or a Dictionary, not <Array>")
	layout.paint(layer, {"#": endless})
	layout.movers = [{from = endless}]
	expect_error("from must be a cell, not <Array>")
	layout.mover_position(0, 0)
	endless.clear()


func test_a_very_long_path_of_keys_is_refused():
	var keys = []
	keys.resize(100_000)
	keys.fill("a")
	check_contains(SkillTreeFile.new().set_value(keys, 1), "the path has 100000 steps")


func test_a_very_deep_folder_is_refused():
	var guardado = Guardado.new()
	guardado.ruta = scratch_path("a/".repeat(300) + "a.save")
	check_eq([guardado.guardar({}), guardado.cargar()], [ERR_FILE_BAD_PATH, {}])
	check(guardado.error.ends_with("it is more than 256 folders deep"), guardado.error.right(80))


## Leaves the property as the only owner of an object that calls `when_freed`.
func _assign_with_destructor(case, when_freed):
	var value = case[2].call()
	if value is Object:
		value.set_meta("held", Destructor.new(when_freed))
	else:
		(value[0] if value is Array else value).held = Destructor.new(when_freed)
	case[0].set(case[1], value)
