extends TestCase
## Checks that the installation page lists every global class name that the addon declares.

const Manual = preload("manual.gd")


func test_the_installation_page_lists_the_addons_classes_and_none_of_showdowns():
	var page = Manual.page("docs/addon/install.md")
	for title in _native_classes() + _script_classes():
		check_eq("`%s`" % title in page, not title.begins_with("Showdown"), title)


func _native_classes():
	return Array(ClassDB.get_class_list()).filter(
		func(title): return ClassDB.class_get_api_type(title) == ClassDB.API_EXTENSION
	)


func _script_classes():
	var scripts = ProjectSettings.get_global_class_list().filter(
		func(entry): return entry.path.begins_with("res://addons/cripta/")
	)
	return scripts.map(func(entry): return String(entry.class))
