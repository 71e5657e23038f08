extends SceneTree
## Runs the game from its first scene, with its own flags, and prints what happens in the session.
##
## Conditions go before the `--`: `--with-pace=N` speeds the game up, and `--with-games=N` makes it
## a short tournament of that many minigames.

const MARK = "@event "
const CONDITION = "--with-"
## So that none outlives a test that was killed.
const LIFETIME_MSEC = 1_800_000
const SHORT_SECONDS = 7.0
## Machines are compared at this tick of each round, when a guest's clock has long settled.
const COMPARED_TICK = 120

# Held here, so that the game loads this same object.
var _rules = load(ShowdownRules.PATH)
var _session
var _stage
var _tick = 0
var _is_play = false
## In this round's play: its frames, and those that took more or fewer steps than one.
var _frames = 0
var _uneven = 0
var _taken_seat = -1
var _taken_at = null


func _initialize():
	var pace = _condition("pace", 1)
	Engine.physics_ticks_per_second *= pace
	Engine.max_physics_steps_per_frame *= pace
	Engine.time_scale = pace
	if _condition("games", 0) > 0:
		_shorten(_condition("games", 0))
	node_added.connect(_on_node_added)
	root.add_child(load(ProjectSettings.get_setting("application/run/main_scene")).instantiate())


func _physics_process(_delta):
	if is_instance_valid(_stage) and _stage.is_inside_tree():
		_watch_the_stage()
	return Time.get_ticks_msec() > LIFETIME_MSEC


func _condition(key, default):
	for argument in OS.get_cmdline_args():
		if argument.begins_with(CONDITION + key + "="):
			return argument.get_slice("=", 1).to_int()
	return default


func _shorten(games):
	_rules.minigames.resize(mini(games, _rules.minigames.size()))
	_rules.introduction = 0.5
	_rules.countdown = 1.5
	_rules.scores = 0.2
	for spec in _rules.minigames:
		spec.time_limit = SHORT_SECONDS
		spec.heats = mini(spec.heats, 2)


func _on_node_added(node):
	if node is Director:
		_session = node.session
		_session.roster.replaced.connect(_on_replaced)
		node.tournament_finished.connect(_on_tournament_finished)
	elif node is Minigame:
		_stage = node
		_taken_at = null
		node.ready.connect(_listen_to_the_referee)


func _listen_to_the_referee():
	var referee = _stage.hit_manager.referee
	referee.hit_confirmed.connect(func(_seat, _id, _health): _say("hit", {verdict = "CONFIRMED"}))
	referee.hit_refused.connect(_on_hit_refused)


func _on_hit_refused(_seat, _id, verdict):
	for title in ClassDB.class_get_enum_constants("ShowdownReferee", "Verdict"):
		if ClassDB.class_get_integer_constant("ShowdownReferee", title) == verdict:
			_say("hit", {verdict = title})


func _watch_the_stage():
	var tick = _stage.clock.tick
	var is_play = _stage.manager.phase == RoundManager.Phase.PLAY
	if is_play != _is_play:
		_is_play = is_play
		_say(
			"play" if is_play else "rest",
			{game = _stage.spec.id, frames = _frames, uneven = _uneven}
		)
		_frames = 0
		_uneven = 0
	elif is_play:
		_frames += 1
		_uneven += int(tick != _tick + 1)
	if is_play and _tick < COMPARED_TICK and tick >= COMPARED_TICK:
		var is_in_round = _stage.remaining_runners().any(func(runner): return runner.is_local())
		var moment = Time.get_unix_time_from_system()
		_say("mark", {round = _stage.manager.round_id, time = moment, is_in_round = is_in_round})
	_tick = tick
	if is_play and _taken_seat >= 0:
		_watch_the_bot(_stage.runners[_taken_seat])


func _watch_the_bot(runner):
	if runner.input is not RunnerBot or not runner.is_in_round():
		return
	if _taken_at == null:
		_taken_at = runner.position
	elif runner.position.distance_to(_taken_at) > 8.0:
		_say("bot_moved", {seat = _taken_seat, round = _stage.manager.round_id, tick = _tick})
		_taken_seat = -1


func _on_replaced(seat, _former_title):
	_taken_seat = seat.index
	_say("replaced", {seat = seat.index})


func _on_tournament_finished():
	var drops = _session.link.guard.drops if _session.link is NetLink else []
	var tournament = _session.tournament
	_say("podium", {order = tournament.order, points = tournament.points, drops = drops})


func _say(kind, fields):
	print(MARK + JSON.stringify(fields.merged({kind = kind}), "", false, true))
