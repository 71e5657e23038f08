extends TestCase
## Tests the wipe between screens.

const TRANSITION = preload("res://game/app/screen/screen_transition.tscn")

var _transition


func before_each():
	_transition = TRANSITION.instantiate()
	add_child(_transition)


func test_it_hides_the_screen_at_once_and_is_gone_in_half_a_second_even_in_a_pause():
	var wipe = _transition.get_node("Wipe")
	check(not wipe.visible)
	_transition.start_wipe()
	check(wipe.visible)
	check_eq(wipe.material.get_shader_parameter("opening"), 0.0)
	get_tree().paused = true
	await ticks(30)
	get_tree().paused = false
	check(not wipe.visible)
	check(not _transition.is_processing())


func test_one_long_frame_does_not_swallow_it():
	_transition.start_wipe()
	_transition._process(2.0)
	check(_transition.progress < 0.5)


func test_a_click_passes_through_it():
	var button = Button.new()
	button.size = Vector2(480, 270)
	add_child(button)
	var presses = record(button.button_down)
	_transition.start_wipe()
	for is_down in [true, false]:
		var click = InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.position = Vector2(20, 20)
		click.pressed = is_down
		get_viewport().push_input(click, true)
	check_eq(presses.size(), 1)


func test_the_crt_may_be_chosen_before_it_is_ready_and_draws_nothing_headless():
	var early = TRANSITION.instantiate()
	early.has_crt = true
	add_child(early)
	check(early.has_crt)
	check_eq(early.get_node("ScreenFilter").render_target_update_mode, SubViewport.UPDATE_DISABLED)


func test_once_shut_it_stays_dark_until_the_next_screen():
	var drawn = TRANSITION.instantiate()
	drawn.set_script(DrawnCurtain)
	add_child(drawn)
	var start = Engine.get_process_frames()
	await drawn.fade_out()
	check(Engine.get_process_frames() - start > 5, "it closes over several frames")
	await ticks(30)
	check_eq(drawn.progress, ScreenTransition.DARKEST)
	drawn.start_wipe()
	check_eq(drawn.progress, ScreenTransition.DARKEST, "the old screen does not come back")
	await ticks(30)
	check_eq(drawn.progress, 1.0)


## Headless, there is no last frame to hold.
class DrawnCurtain:
	extends ScreenTransition

	func _last_frame():
		return PlaceholderTexture2D.new()
