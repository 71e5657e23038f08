extends "scene_case.gd"
## The geometry of a scene follows what happens in that scene.

const DOOR = Vector2(300, 0)
const TILE = Vector2(48, 16)


func test_each_kind_of_change_is_noticed_and_announced_once():
	var tiles = add_tiles("S#E")
	var door = add_box(StaticBody2D.new(), "Door", DOOR)
	add_child(level)
	var geometry = LevelGeometry.from_scene(level)
	var changes = record(geometry.changed)
	var steps = [
		[tiles.erase_cell.bind(Vector2i(1, 0)), TILE, []],
		[tiles.set_cell.bind(Vector2i(1, 0), 0, Vector2i.ZERO), TILE, ["solid"]],
		[tiles.set_collision_enabled.bind(false), TILE, []],
		[door.get_node("Shape").set_disabled.bind(true), DOOR, []],
		[door.get_node("Shape").set_disabled.bind(false), DOOR, ["solid"]],
		[door.set_collision_layer.bind(2), DOOR, []],
		[door.set_collision_layer.bind(1), DOOR, ["solid"]],
		[door.set_position.bind(DOOR * 2), DOOR, []],
		[level.set_position.bind(-DOOR), DOOR, ["solid"]],
		[door.get_node("Shape").shape.set_size.bind(BOX * 9), DOOR * 1.5, ["solid"]],
		[door.add_to_group.bind("hazard"), DOOR, ["hazard"]],
		[door.queue_free, DOOR, []],
		[func(): add_box(StaticBody2D.new(), "Wall", DOOR * 2), DOOR, ["solid"]],
		[func(): add_box(Area2D.new(), "Coin", DOOR), Vector2.ZERO, ["possible_hazard"]],
	]
	for index in steps.size():
		steps[index][0].call()
		await ticks(3)
		check_eq(changes.size(), index + 1, "step %d" % index)
		check_eq(kinds_at(geometry, steps[index][1]), steps[index][2], "step %d" % index)


func test_a_large_scene_is_followed_within_a_few_frames():
	for index in 1500:
		level.add_child(Sprite2D.new())
	var tiles = add_tiles("S#E\n" + "###\n".repeat(5000))
	add_child(level)
	var geometry = LevelGeometry.from_scene(level)
	var changes = record(geometry.changed)
	await ticks(20)
	tiles.erase_cell(Vector2i(1, 0))
	await until(func(): return not changes.is_empty(), 10)
	check_eq(kinds_at(geometry, TILE), [])


func test_a_geometry_that_was_not_used_for_a_while_is_up_to_date_at_once():
	var door = add_box(StaticBody2D.new(), "Door", DOOR)
	add_child(level)
	var geometry = LevelGeometry.from_scene(level)
	await ticks(5)
	door.free()
	await ticks(1)
	check_eq(geometry.get_shapes(), [])


func test_a_sliding_door_is_in_doubt_while_it_moves_and_solid_where_it_stops():
	var door = add_box(StaticBody2D.new(), "Door", DOOR)
	add_child(level)
	var geometry = LevelGeometry.from_scene(level)
	var changes = record(geometry.changed)
	var tween = door.create_tween()
	tween.tween_property(door, "position:y", -200, 1.0)
	await ticks(30)
	check_contains(geometry.get_doubts(), '"Door" is being moved')
	await ticks(45)
	check_eq([geometry.get_doubts(), kinds_at(geometry, door.position)], [[], ["solid"]])
	check(changes.size() <= 4, "it was read %d times" % changes.size())


func test_a_door_with_an_animation_is_solid_again_when_that_has_ended():
	var door = add_box(AnimatableBody2D.new(), "Door", DOOR)
	var player = animate(door, ".:position", [DOOR, DOOR * 2], Animation.LOOP_NONE, 0.5)
	player.autoplay = ""
	add_child(level)
	var geometry = LevelGeometry.from_scene(level)
	record(geometry.changed)
	check_eq(kinds_at(geometry, DOOR), ["solid"])
	player.play("move")
	await ticks(15)
	check_eq(kinds_at(geometry, DOOR * 1.5), ["unknown"])
	await ticks(35)
	check_eq([kinds_at(geometry, DOOR), kinds_at(geometry, DOOR * 2)], [[], ["solid"]])


func test_shots_and_characters_do_not_make_it_read_the_scene_all_the_time():
	add_tiles("S#E")
	var hero = add_box(CharacterBody2D.new(), "Player", Vector2.ZERO)
	add_child(level)
	var geometry = LevelGeometry.from_scene(level)
	var changes = record(geometry.changed)
	for frame in 60:
		hero.position.x += 1
		add_box(Area2D.new(), "Shot", Vector2(frame, 0))
		await ticks(1)
	check_eq(changes.size(), 1)
	geometry.refresh()
	check_eq([changes.size(), geometry.get_doubts().size()], [2, 60])


func test_it_outlives_its_root_and_a_handler_may_drop_it():
	var door = add_box(StaticBody2D.new(), "Door", DOOR)
	animate(add_box(AnimatableBody2D.new(), "Lift", TILE), ".:position", [TILE, -TILE])
	add_child(level)
	var geometry = LevelGeometry.from_scene(level)
	var holder = [LevelGeometry.from_scene(level)]
	holder[0].changed.connect(holder.clear)
	door.position *= 2
	await ticks(2)
	check_eq([holder, kinds_at(geometry, DOOR * 2)], [[], ["solid"]])
	level.free()
	await ticks(2)
	geometry.refresh()
	check_eq(kinds_at(geometry, DOOR * 2), ["solid"])
