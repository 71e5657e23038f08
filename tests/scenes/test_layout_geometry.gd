extends TestCase
## The geometry of a generated or text level, and its clock.

const TEXT = "S......E\n##....##"
const MOVER = {"from": Vector2i(2, 1), "to": Vector2i(4, 1), "width": 2, "dwell": 5, "travel": 30}


func test_the_clock_is_that_of_the_view_that_shows_the_layout():
	var layout = LevelLayout.from_text(TEXT)
	layout.movers = [MOVER]
	var geometry = LevelGeometry.from_layout(layout, 32)
	await ticks(7)
	check_eq(geometry.get_tick(), 6, "without a view, it counts the frames that have ended")
	var view = LevelView.new()
	add_child(view)
	view.show_layout(layout)
	await ticks(4)
	get_tree().paused = true
	await ticks(4)
	check_eq([geometry.get_tick(), view.tick], [4, 4])
	geometry.clock = func(): return 77
	check_eq(geometry.get_tick(), 77)


func test_wrong_arguments_give_null():
	expect_error("from_layout: layout must not be null")
	check_eq(LevelGeometry.from_layout(null, 16), null)
	expect_error("from_layout: tile_size must be from 1")
	check_eq(LevelGeometry.from_layout(LevelLayout.from_text(TEXT), NAN), null)
	expect_error("from_scene: root must not be null")
	check_eq(LevelGeometry.from_scene(null), null)
	expect_error("from_scene: collision_mask must be")
	check_eq(LevelGeometry.from_scene(self, -1), null)
