class_name SkyBot
extends RunnerBot
## The bot for Sky Is Falling. It turns around when running on would take it under a falling stone
## that it has noticed.

const TICKS_PER_PLAN := 5
## It predicts the next `STEPS` steps, of `STEP` seconds each.
const STEP := 0.07
const STEPS := 16
## The steps at which it considers turning. −1 means that it does not turn.
const TURNS: Array[int] = [-1, 0, 3, 6]
const CLEARANCE := 9.0
## A piece is low enough to hit it for this long before it lands.
const DANGER_SECONDS := 0.16
## Its guess of when a piece will land is out by about this many seconds, times its sloppiness.
const MISJUDGEMENT := 0.9

## For each stone, the time at which the bot thinks that it will land.
var _guesses: Dictionary[int, float] = {}
var _turned_at := 0.0


func play(controls: Controls) -> void:
	var game := stage as SkyIsFalling
	if stage.clock.tick % TICKS_PER_PLAN == runner.seat.index:
		_plan(game)
	var ahead := runner.hitbox().grow(-1.0)
	ahead.position.x += direction * 18.0
	for piece: FallingStone in stage.hazards.all:
		var is_low := piece.area().position.y > runner.position.y - 3.0 * Ground.TILE
		if piece.state == FallingStone.State.STANDING and is_low and piece.area().intersects(ahead):
			hop()
	if is_blocked() and runner.is_on_floor() and _jump_ticks <= 0:
		_turn()
	controls.move = direction
	controls.dodge = wants_to_barge()


func _plan(game: SkyIsFalling) -> void:
	var known: Array[FallingStone] = []
	for piece: FallingStone in stage.hazards.all:
		if piece.id not in _guesses:
			var error := random.randfn(0.0, MISJUDGEMENT * skill.sloppiness)
			_guesses[piece.id] = piece.drop["lands"] + error
		if has_noticed(piece.id):
			known.append(piece)
	var risks := TURNS.map(_risk.bind(known, game.hall()))
	var has_run_a_stride := absf(runner.position.x - _turned_at) > runner.fuse.stride
	if TURNS[risks.find(risks.min())] == 0 and (has_run_a_stride or risks[0] >= 1.0):
		_turn()


# The risk of turning at step `turn`. Each step under a falling stone adds 1, and the turn itself
# adds a little.
func _risk(turn: int, known: Array[FallingStone], hall: Rect2) -> float:
	var x := runner.position.x
	var heading := direction
	var risk := 0.0 if turn < 0 else 0.3 - turn * 0.01
	for step: int in STEPS:
		heading *= -1.0 if step == turn else 1.0
		var next := x + heading * runner.profile.run_speed * STEP
		var then := stage.time + (step + 1) * STEP
		var is_stopped := next < hall.position.x + 6.0 or next > hall.end.x - 6.0
		for piece: FallingStone in known:
			if absf(next - piece.position.x) < piece.size.x / 2.0 + CLEARANCE:
				var wait := _guesses[piece.id] - then
				var is_down := piece.state == FallingStone.State.STANDING or wait < -STEP
				risk += 1.0 if not is_down and wait < DANGER_SECONDS else 0.0
				var is_ahead := (piece.position.x - x) * heading > 0.0
				is_stopped = is_stopped or (is_down and is_ahead and piece.is_pillar())
		heading *= -1.0 if is_stopped else 1.0
		x = x if is_stopped else next
	return risk


func _turn() -> void:
	direction = -direction
	_turned_at = runner.position.x
