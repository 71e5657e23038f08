class_name RunnerBot
extends InputSource
## The default bot, which a minigame's own bot extends. It uses the same controls as a player, and
## only what a player could see.
##
## It runs back and forth, jumps over hazards, and sometimes barges a rival.

const HOP_TICKS := 22
## It hops over what it would meet within this many seconds.
const LOOK_AHEAD_SECONDS := 0.32
const BARGE_REACH := Vector2(40, 10)

var runner: Runner
var stage: Minigame
var skill: RunnerBotSkill
var random := RandomNumberGenerator.new()
## The direction in which it is running: −1 or 1.
var direction := 1.0

var _jump_ticks := 0
## For each thing that `has_noticed` was asked about, the tick at which the bot notices it.
var _noticed_at: Dictionary[Variant, int] = {}


func enter(minigame: Minigame, played: Runner, played_with: RunnerBotSkill) -> void:
	runner = played
	stage = minigame
	skill = played_with
	direction = played.facing
	random.seed = hash([stage.round_seed, played.seat.index])


func poll() -> Controls:
	var controls := Controls.new()
	if stage.manager.phase == RoundManager.Phase.PLAY and runner.is_in_round():
		_jump_ticks -= 1
		play(controls)
		controls.jump = controls.jump or _jump_ticks > 0
	return controls


func reset() -> void:
	_jump_ticks = 0


## Fills in the buttons for one tick of play.
func play(controls: Controls) -> void:
	var is_at_an_edge := not stage.field.ground.can_walk(runner.position, direction * 10.0)
	if runner.is_on_floor() and (is_at_an_edge or is_blocked()):
		direction = -direction
	for hazard: Hazard in stage.hazards.all:
		if hazard.is_harmful and has_noticed(hazard.id) and _would_meet(hazard):
			hop()
	controls.move = direction
	controls.dodge = wants_to_barge()


## Holds Jump for this many ticks, if it is on the ground and has let go of the last jump.
func hop(ticks := HOP_TICKS) -> void:
	if runner.is_on_floor() and _jump_ticks < 0:
		_jump_ticks = ticks


## Whether the bot's reaction time has passed since the first call for `thing`, which can be any
## value. Sometimes the bot takes much longer.
func has_noticed(thing: Variant) -> bool:
	if thing not in _noticed_at:
		var slowness := (
			random.randf_range(2.5, 5.0) if makes_mistake() else random.randf_range(0.7, 1.3)
		)
		_noticed_at[thing] = stage.clock.tick + RoundClock.ticks_in(skill.reaction * slowness)
	return stage.clock.tick >= _noticed_at[thing]


## Decides at random whether the bot makes a mistake now. `weight` multiplies the chance.
func makes_mistake(weight := 1.0) -> bool:
	return random.randf() < skill.sloppiness * weight


## Whether it is running into a wall.
func is_blocked() -> bool:
	return runner.is_on_wall() and runner.get_wall_normal().x * direction < 0.0


## Sometimes returns true when a rival is just ahead.
func wants_to_barge() -> bool:
	for rival: Runner in stage.runners if runner.mover.can_barge() else []:
		var gap := (rival.position - runner.position) * Vector2(direction, 1.0)
		var is_in_reach := gap.x > 0.0 and gap.x < BARGE_REACH.x and absf(gap.y) < BARGE_REACH.y
		if is_in_reach and rival.is_in_round() and rival.can_be_barged():
			return random.randf() < 0.015
	return false


func _would_meet(hazard: Hazard) -> bool:
	var closing := Vector2(direction * runner.profile.run_speed, 0.0) - hazard.velocity
	var ahead := runner.hitbox_at(runner.position + closing * LOOK_AHEAD_SECONDS)
	return ahead.merge(runner.hitbox()).intersects(hazard.area())
