extends Node
## Counts what the enemies of dungeons and crypts do while a bot plays the real game.

## An enemy counts once it has been awake and alive for this many ticks.
const LONG_ENOUGH = 180

var woken = 0
var lasted = 0
var attacked = 0
var attacks = 0
var walkers = 0
var changed_floor = 0
var climbed = 0
## A line for each enemy that fell, touched spikes or flames, or left its room.
var accidents = []
## By the kind's title: how many lasted, and how many of those attacked.
var by_kind = {}

var _area
var _records = {}


## Plays a run up to `seals` seals, and returns the result of `Autoplay`.
func play(bot, run_seed, seals = INF):
	var autoplay = Autoplay.new(
		load("res://datos/bots/%s.tres" % bot), run_seed, ErrorCounter.new()
	)
	autoplay.game.screen_shown.connect(_on_screen_shown.bind(autoplay, seals))
	add_child(autoplay)
	var result = await autoplay.finished
	watch(null)
	autoplay.queue_free()
	await autoplay.tree_exited
	return result


## Adds up the enemies of the last area, and begins with those of `area`.
func watch(area):
	for it in _records.values().filter(func(record): return record.ticks > 0):
		var has_lasted = it.ticks >= LONG_ENOUGH
		woken += 1
		lasted += int(has_lasted)
		attacked += int(has_lasted and it.has_attacked)
		walkers += int(not it.flies)
		changed_floor += int(it.has_changed_floor)
		climbed += int(it.has_climbed)
		if has_lasted:
			by_kind[it.kind] = (
				by_kind.get(it.kind, Vector2i.ZERO) + Vector2i(1, int(it.has_attacked))
			)
	_records = {}
	_area = area


func _physics_process(_delta):
	if not is_instance_valid(_area) or _area.field.is_frozen() or _area.is_over:
		return
	for foe in _area.field.foes:
		if foe is Enemy and foe is not Effigy:
			_observe(foe, _record_of(foe))


func _record_of(foe):
	if foe.get_instance_id() not in _records:
		var record = {kind = foe.spec.title, flies = foe.spec.hover > 0.0, ticks = 0}
		record.merge({home = foe.position, is_lost = false})
		record.merge({has_attacked = false, has_changed_floor = false, has_climbed = false})
		foe.brain.struck.connect(_on_struck.bind(record).unbind(2))
		_records[foe.get_instance_id()] = record
	return _records[foe.get_instance_id()]


func _observe(foe, record):
	record.ticks += int(foe.is_awake)
	if foe.is_on_floor() and not record.flies and absf(foe.position.y - record.home.y) > 8.0:
		record.has_changed_floor = true
	record.has_climbed = record.has_climbed or foe.sprite.animation == &"climb"
	var has_left = (
		_area is Dungeon
		and foe.is_on_floor()
		and _area.room_at(foe.center()) != _area.room_at(record.home + Vector2.UP)
	)
	if not record.is_lost and (has_left or _area.field.ground.is_deadly(foe.hitbox())):
		record.is_lost = true
		var place = _area.run.place
		var facts = [record.kind, foe.position, _area.run.run_seed, place.chapter + 1, place.stage]
		accidents.append("%s at %s: seed %d, chapter %d, stage %d" % facts)


func _on_struck(record):
	record.has_attacked = true
	attacks += 1


func _on_screen_shown(screen, autoplay, seals):
	watch(screen if screen is Dungeon or screen is Crypt else null)
	if screen is Area and screen.run.seals >= seals:
		autoplay.finished.emit({outcome = "seal", seals = seals})
