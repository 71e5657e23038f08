extends TestCase
## The base class of tests that send real key and gamepad events, as a player would.

const SWORD = EnemyBrain.Weapon.SWORD
const BOW = EnemyBrain.Weapon.BOW
const MAGIC = EnemyBrain.Weapon.MAGIC
const WEAPON_KEYS = [KEY_J, KEY_K, KEY_L]

var _held = []


func after_each():
	let_go()


func let_go():
	for event in _held.duplicate():
		release(event)


## Returns a hazard's hit, which no weapon beats.
func blow(damage):
	var hit = Hit.new()
	hit.damage = damage
	return hit


## These three do to both brothers what only a level, a skill or an item does in the game.
func give_points(run, points):
	run.brothers.sheets.map(func(it): it.add_points(points))


func unlock(run, ids):
	for sheet in run.brothers.sheets:
		ids.map(sheet.unlock)


func add_to_stat(run, stat, value):
	run.brothers.sheets.map(func(it): it.set_bonus("test " + stat, [{stat = stat, value = value}]))


func lost(fighter):
	return fighter.max_health - fighter.health


func key(code):
	var event = InputEventKey.new()
	event.physical_keycode = code
	event.keycode = code
	return event


func button(index, device = 0):
	var event = InputEventJoypadButton.new()
	event.button_index = index
	event.device = device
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
