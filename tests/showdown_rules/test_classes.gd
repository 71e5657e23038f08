extends TestCase
## What holds for all of Showdown's native classes.

const Manual = preload("../docs/manual.gd")
const PAGE := "docs/contributors/showdown-classes.md"


func test_each_has_an_icon_and_is_in_the_manual():
	var extension = ConfigFile.new()
	extension.load("res://game/showdown/native/showdown.gdextension")
	check_eq(_classes().size(), 8)
	for title in _classes():
		var icon = extension.get_value("icons", title, "none")
		check(ResourceLoader.exists("res://game/showdown/native/" + icon), title)
		check_contains(Manual.page(PAGE), "`%s`" % title)
		for property in ClassDB.class_get_property_list(title, true):
			check_contains(Manual.page(PAGE), "`%s`" % property.name, title)


func test_a_wrong_value_leaves_a_property_as_it_was():
	for title in _classes():
		var object = ClassDB.instantiate(title)
		for property in ClassDB.class_get_property_list(title, true):
			if not ClassDB.class_get_property_setter(title, property.name):
				continue
			var before = object.get(property.name)
			for wrong in [NAN, INF, -1.0] if property.type == TYPE_FLOAT else [-1, 1 << 60]:
				expect_error("%s: %s must be from" % [title, property.name])
				object.set(property.name, wrong)
				check_eq(object.get(property.name), before)


func test_the_inspector_offers_only_values_that_are_taken():
	for title in _classes():
		var object = ClassDB.instantiate(title)
		for property in ClassDB.class_get_property_list(title, true):
			if property.hint == PROPERTY_HINT_RANGE:
				for end in property.hint_string.split(",").slice(0, 2):
					var value = type_convert(float(end), property.type)
					object.set(property.name, value)
					check_eq(object.get(property.name), value)


func test_the_manual_prints_what_its_comments_say():
	var comments = RegEx.create_from_string("print\\(.*  # (.*)")
	for block in Manual.blocks(PAGE, "gdscript"):
		var script = GDScript.new()
		script.source_code = "var printed = []\nfunc _print(it):\n\tprinted.append(str(it))\n"
		script.source_code += "func run():\n" + block.replace("print(", "_print(").indent("\t")
		if check_eq(script.reload(), OK, block):
			var example = script.new()
			example.run()
			check_eq(
				example.printed, comments.search_all(block).map(func(it): return it.strings[1])
			)


func _classes():
	return Array(ClassDB.get_class_list()).filter(func(it): return it.begins_with("Showdown"))
