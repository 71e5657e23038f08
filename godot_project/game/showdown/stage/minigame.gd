class_name Minigame
extends Node2D
## The root of `stage.tscn`, which every minigame inherits. A minigame overrides the methods under
## "Its mechanic" and "Its end"; the stage's other nodes do the rest.

## The scores have been shown.
signal finished
## A minigame emits this to show a line of translated text at the bottom of the screen.
signal announced(news: String)

const RUNNER := preload("res://game/showdown/runner/runner.tscn")

## Set these before it enters the tree.
var spec: MinigameSpec
var session: Session

## The same on every machine, and new for each heat.
var round_seed := 0
var layout: LevelLayout
## By seat.
var runners: Array[Runner] = []
var clock := RoundClock.new()
## The shared round time in seconds; negative until play begins.
var time: float:
	get:
		return clock.tick * RoundClock.TICK
## For what the host alone decides.
var random := RandomNumberGenerator.new()

@onready var field: StageField = $Field
@onready var effects: Effects = $Field/Effects
@onready var hazards: Hazards = $Field/Hazards
@onready var camera: AreaCamera = $Camera
@onready var manager: RoundManager = $Manager
@onready var hit_manager: HitManager = $HitManager
@onready var scenery: Scenery = $Scenery


func _ready() -> void:
	round_seed = session.tournament.round_seed
	random.seed = round_seed
	layout = make_layout()
	field.ground = Ground.new(layout)
	field.view = camera.view()
	field.shaken.connect(camera.shake)
	scenery.build(field.ground, spec.look, 0)
	scenery.lighting.field = field
	# Or the floor would be missing until the frame ends, which may be many ticks away.
	($Scenery/Tiles as TileMapLayer).update_internals()
	_place_runners()
	manager.begin()
	set_up()
	if Effects.are_visible:
		scenery.decorate(nodes_to_keep_clear(), [])


func remaining_runners() -> Array[Runner]:
	return runners.filter(func(runner: Runner) -> bool: return runner.is_in_round())


## For a runner's owner: he has met a pit or the like, which costs `spec.penalty_damage`.
func report_penalty(runner: Runner) -> void:
	hit_manager.report_penalty(runner)


## For a runner's owner: his round is over, for better or worse.
func report_exit(runner: Runner, exit: Runner.Exit) -> void:
	hit_manager.report_exit(runner, exit)


#region Its mechanic


func make_layout() -> LevelLayout:
	return LevelLayout.from_text(spec.arena)


## Where the runner with this `Runner.lane` starts.
func start_position(lane: int) -> Vector2:
	var first := field.ground.feet_in(layout.start)
	return first.lerp(field.ground.feet_in(layout.exit), lane / (Seat.COUNT - 1.0)).round()


## Once, when the runners are in place.
func set_up() -> void:
	pass


## The nodes near which no prop or lamp is put.
func nodes_to_keep_clear() -> Array[Node]:
	return []


## Each tick on every machine, before and after play too: moves whatever follows a schedule.
func advance() -> void:
	pass


## Each tick of play on the host: decides whatever reacts to the runners.
func host_step() -> void:
	pass


## Each tick on its owner's machine, for a runner who stands. Outside play he holds no button.
func move(runner: Runner) -> void:
	runner.run()


## Each tick, for a runner who stands and whom another machine owns: may change the `body` that is
## played back for him, which is a little old.
func adjust_remote_body(_runner: Runner, body: Dictionary) -> Dictionary:
	return body


## Each tick on every machine, once all have moved: for the camera, and the like.
func late_step() -> void:
	pass


## On the host: a bot has just taken over a guest's runner, as he was last described.
func take_over(_runner: Runner) -> void:
	pass


#endregion

#region Its end


## On the host. The time limit ends a round too.
func is_over() -> bool:
	return remaining_runners().size() <= 1


## On the host: numbers that are compared from left to right, the higher the better.
func score(runner: Runner) -> Array:
	return [manager.ticks_lasted(runner), int(runner.is_in_round()), runner.health]


## On the host: whether to believe an owner who says that his runner has finished.
func accepts_finish(_runner: Runner) -> bool:
	return false


#endregion


func _place_runners() -> void:
	var lanes := ShowdownTournament.deal(round_seed, Seat.COUNT, {"lane": Seat.COUNT})
	for seat: Seat in session.roster.seats:
		var runner: Runner = RUNNER.instantiate()
		runner.rules = session.rules
		runner.spec = spec
		runner.clock = clock
		runner.field = field
		runner.seat = seat
		runner.lane = lanes[seat.index]["lane"]
		runner.position = start_position(runner.lane)
		runner.facing = 1.0 if runner.position.x < AreaCamera.SIZE.x / 2.0 else -1.0
		runners.append(runner)
		$Field/Runners.add_child(runner)
	field.runners = runners
