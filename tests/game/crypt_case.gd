extends TestCase
## A real crypt scene on a small level, played through real key and pad events.

const FLOOR_Y = 224.0

var run
var crypt
var hero
var field

var _held = []


func after_each():
	for event in _held.duplicate():
		release(event)


## `floor_row` is the start of the floor's top row; the rest of it is masonry.
func enter(floor_row = ""):
	var rows = PackedStringArray()
	for _row in 13:
		rows.append("#" + ".".repeat(118) + "#")
	rows.append("#.S" + ".".repeat(114) + "E.#")
	var surface = floor_row.rpad(120, "#")
	rows.append_array([surface, surface.replace("^", "#"), surface.replace("^", "#")])
	var input = DeviceInput.new()
	add_child(input)
	run = Run.new(MetaProgresion.new(), 1)
	crypt = load("res://game/crypt/crypt.tscn").instantiate()
	crypt.run = run
	crypt.input_source = input
	crypt.layout = LevelLayout.from_text("\n".join(rows))
	add_child(crypt)
	field = crypt.field
	hero = field.hero
	await ticks(5)


func spawn(level, distance):
	return crypt.add_enemy(
		run.rules.enemies[level - 1], Vector2(hero.position.x + distance, FLOOR_Y)
	)


## An enemy that stands still with this weapon, and has health to spare.
func dummy(distance, weapon = EnemyBrain.Weapon.SWORD):
	var enemy = spawn(3, distance)
	enemy.set_physics_process(false)
	enemy.weapon = weapon
	enemy.max_health = 1000
	enemy.health = 1000
	return enemy


func key(code):
	var event = InputEventKey.new()
	event.physical_keycode = code
	event.keycode = code
	return event


func button(index):
	var event = InputEventJoypadButton.new()
	event.button_index = index
	return event


func stick(tilt):
	var event = InputEventJoypadMotion.new()
	event.axis = JOY_AXIS_LEFT_X
	event.axis_value = tilt
	return event


func press(event):
	_held.append(event)
	_send(event, true)


func release(event):
	_held.erase(event)
	_send(event, false)


func hold(event, count):
	press(event)
	await ticks(count)
	release(event)


func tap(event, ticks_after = 2):
	await hold(event, 1)
	await ticks(ticks_after)


func _send(event, is_down):
	var sent = event.duplicate()
	if sent is InputEventJoypadMotion:
		sent.axis_value *= float(is_down)
	else:
		sent.pressed = is_down
	Input.parse_input_event(sent)
	Input.flush_buffered_events()
