extends "game_case.gd"
## Tests the story's illustrations and its mouse controls, and the background of the menus.

const STORY = preload("res://game/campaign/story/story.tscn")
const VISTA = preload("res://game/common/backgrounds/menu_background.tscn")


func test_clicks_alone_turn_every_page_and_each_has_its_own_illustration():
	var shown = {}
	for part in ["opening", "ending"]:
		var story = await _windup_sound(part)
		var ends = record(story.finished)
		for page in StoryScreen.PAGES.data[part].size():
			check_eq([ends.size(), story.get_node("%Marks").page], [0, page])
			var plates = story.get_node("%IllustrationFrame/Front/View").get_children()
			check_eq(plates.size(), 1)
			shown[plates[0].scene_file_path] = true
			await _click(Vector2(240, 100))
			check_eq(story.get_node("%Text").visible_ratio, 1.0)
			await _click(Vector2(240, 220))
		check_eq(ends.size(), 1)
		story.free()
	check_eq(shown.size(), 6)


func test_the_skip_button_ends_the_story_and_takes_no_focus():
	var story = await _windup_sound("opening")
	var ends = record(story.finished)
	await _click(story.get_node("%Skip").get_global_rect().get_center())
	check_eq([ends.size(), get_viewport().gui_get_focus_owner()], [1, null])
	story.free()


func test_a_new_vista_takes_up_the_motion_of_the_last():
	var first = VISTA.instantiate()
	add_child(first)
	await until(func(): return first.get_node("Arnau").frame == 5)
	first.free()
	var second = VISTA.instantiate()
	add_child(second)
	check(second.get_node("Arnau").frame in [5, 6])
	second.free()


func _windup_sound(part):
	var story = STORY.instantiate()
	story.part = part
	add_child(story)
	await ticks(2)
	return story


func _click(at):
	for _move in 2:
		var motion = InputEventMouseMotion.new()
		motion.position = at
		get_viewport().push_input(motion, true)
	for is_pressed in [true, false]:
		var click = InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.position = at
		click.pressed = is_pressed
		get_viewport().push_input(click, true)
		await ticks(1)
