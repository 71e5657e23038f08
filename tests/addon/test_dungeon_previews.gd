extends "dungeon_case.gd"
## Tests the inspector's previews of dungeons and templates.

const PROJECT_ONLY = true
const DungeonDiagram = preload("res://addons/cripta/nodes/dungeon_preview/dungeon_diagram.gd")
const DungeonPanel = preload("res://addons/cripta/editor/level/dungeon_panel.gd")
const TemplatePanel = preload("res://addons/cripta/editor/level/template_panel.gd")


func test_the_diagram_gives_each_region_its_own_colour():
	var layout = make_generator({upgrades = {wings = {air_jumps = 1}}}).generate(1)
	var image = DungeonDiagram.render(layout, 2)
	var colors = {}
	for room in layout.rooms:
		var color = image.get_pixelv(room.rect.position * 2)
		check_eq(colors.get_or_add(room.needs.size(), color), color)
	check(colors[0] != colors[1] and colors[1] != colors[2] and colors[0] != colors[2])


func test_the_preview_follows_an_edit_inside_a_setting_and_gives_a_refusals_reason():
	var generator = make_generator({upgrades = {wings = {air_jumps = 1}}})
	var panel = DungeonPanel.new(generator, 4)
	add_child(panel)
	await panel._generator.generated
	check_contains(panel._report.text, "8 rooms")
	check_contains(panel._legend.get_children().map(func(it): return it.text), "wings")
	generator.upgrades.wings.air_jumbs = 1
	await panel._generator.generated
	check_contains(panel._report.text, "air_jumbs")


func test_a_templates_preview_says_what_is_wrong_and_logs_nothing():
	var template = DungeonTemplate.new()
	template.text = "#####\n#...#\n#####"
	var panel = TemplatePanel.new(template)
	add_child(panel)
	check_contains(panel._report.text, "no door")
	template.text = "#####\nD.e.#\n#####"
	panel.poll()
	check_contains(panel._report.text, "5 × 3 tiles. Enemies: 1")
