extends TestCase
## A script sees in each tick exactly the input that the action presser was given for that tick.

const ActionPresser = preload("res://addons/cripta/nodes/body/action_presser.gd")
const ACTIONS = {left = "ui_left", right = "ui_right", jump = "ui_select", down = "ui_down"}


## Reads its input in the three ways that player scripts do.
class Reader:
	extends Node
	var seen = []
	var _events = 0
	var _polls_in_events = 0

	func _input(event):
		_events += int(event.is_action_pressed("ui_select"))
		_polls_in_events += int(Input.is_action_just_pressed("ui_select"))

	func _physics_process(_delta):
		var polled = int(Input.is_action_just_pressed("ui_select"))
		var released = Input.is_action_just_released("ui_select")
		var direction = Input.get_axis("ui_left", "ui_right")
		seen.append([direction, polled, _events, _polls_in_events, released])
		_events = 0
		_polls_in_events = 0


class LastInTick:
	extends Node
	signal ticked

	func _physics_process(_delta):
		ticked.emit()


func test_each_way_of_reading_sees_a_press_once_and_in_its_tick():
	var reader = Reader.new()
	var last = LastInTick.new()
	add_child(reader)
	add_child(last)
	var presser = ActionPresser.new(reader, ACTIONS)
	await last.ticked
	reader.seen.clear()
	for input in [[0.0, false], [1.0, true], [0.5, true], [-1.0, false], [-1.0, true]]:
		presser.press(input[0], 0, input[1], false)
		await get_tree().physics_frame
		presser.deliver()
		await last.ticked
	var expected = [[0.0, 0, 0, 0, false], [1.0, 1, 1, 1, false], [0.5, 0, 0, 0, false]]
	check_eq(reader.seen, expected + [[-1.0, 0, 0, 0, true], [-1.0, 1, 1, 1, false]])
	presser.release()
	check(not ACTIONS.values().any(Input.is_action_pressed))


func test_wrong_actions_are_named():
	check_eq(ActionPresser.new(self, ACTIONS).problems(), [])
	var wrong = {left = "nothing", right = 3, crouch = "ui_down", dash = ""}
	var problems = ActionPresser.new(self, wrong).problems()
	check_eq(problems.size(), 4)
	for cause in ['no action "nothing"', '["right"] must be', 'key "crouch"', 'the key "jump"']:
		check_contains(problems, cause)
