class_name RunnerDriver
extends Node
## Moves every runner once in each tick. It gives each runner that this machine owns a player's
## input or a bot, and plays the others back from the snapshots that their owners send.

@onready var _stage: Minigame = owner
@onready var _roster := _stage.session.roster


## Call it once, when the runners have been placed.
func begin() -> void:
	_roster.changed.connect(_take_over_abandoned_runners)
	for runner: Runner in _stage.runners:
		if _roster.is_local(runner.seat):
			_give_input(runner)


func step(is_play: bool) -> void:
	for runner: Runner in _stage.runners:
		if runner.is_local():
			_move(runner, is_play)
		else:
			_play_back(runner)


func _move(runner: Runner, is_play: bool) -> void:
	runner.read_input(is_play)
	if not runner.is_in_round():
		return
	_stage.move(runner)
	if is_play and _stage.spec.must_run and runner.is_in_round():
		runner.step_fuse()
		if runner.fuse.has_exploded:
			_stage.report_exit(runner, Runner.Exit.FUSE)
	if runner.hitbox().position.y > _stage.layout.height * Ground.TILE:
		_stage.report_exit(runner, Runner.Exit.FALL)


func _play_back(runner: Runner) -> void:
	var body := runner.snapshots.advance()
	if runner.is_in_round() and not body.is_empty():
		runner.play_back(_stage.adjust_remote_body(runner, body))


# On the host, a bot takes the runner of a guest who has left. That does not happen after play has
# stopped, or the bot would be credited with the time for which the guest was silent.
func _take_over_abandoned_runners() -> void:
	if not is_inside_tree() or _stage.manager.phase > RoundManager.Phase.PLAY:
		return
	for runner: Runner in _stage.runners:
		if _roster.is_local(runner.seat) and not runner.is_local():
			runner.take_over()
			_stage.take_over(runner)
			_give_input(runner)


func _give_input(runner: Runner) -> void:
	runner.input = runner.seat.input
	if runner.input == null:
		var bot: RunnerBot = RunnerBot.new() if _stage.spec.bot == null else _stage.spec.bot.new()
		bot.enter(_stage, runner, _stage.session.rules.skill(_roster.skill))
		runner.add_child(bot)
		runner.input = bot
	runner.input.reset()
