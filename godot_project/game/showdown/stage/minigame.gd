class_name Minigame
extends Node2D
## The base class of every minigame. It is the script of the root of `stage.tscn`, the scene that
## every minigame inherits, which is why other classes call it the stage.
##
## A minigame overrides the methods in the two regions below. The stage's child nodes do the rest.

## The round is over, and its scores have been shown.
signal finished
## A minigame emits this to show a line of translated text at the bottom of the screen.
signal announced(news: String)

const RUNNER := preload("res://game/showdown/runner/runner.tscn")

## Set these before it enters the tree.
var spec: MinigameSpec
var session: Session

## It is the same on every machine, and different for each round.
var round_seed := 0
var layout: LevelLayout
## By seat.
var runners: Array[Runner] = []
var clock := RoundClock.new()
## The shared round time in seconds; negative until play begins.
var time: float:
	get:
		return clock.tick * RoundClock.TICK
## Use it only for decisions that the host makes alone.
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
	# Build the tiles' collision now. Otherwise there would be no floor until the frame ends, which
	# may be many ticks later.
	($Scenery/Tiles as TileMapLayer).update_internals()
	_place_runners()
	manager.begin()
	set_up()
	if Effects.are_visible:
		scenery.decorate(nodes_to_keep_clear(), [])


func remaining_runners() -> Array[Runner]:
	return runners.filter(func(runner: Runner) -> bool: return runner.is_in_round())


## Takes `spec.penalty_damage` from a runner, for example after a fall. Only its owner may call
## this.
func report_penalty(runner: Runner) -> void:
	hit_manager.report_penalty(runner)


## Ends a runner's round. Only its owner may call this.
func report_exit(runner: Runner, exit: Runner.Exit) -> void:
	hit_manager.report_exit(runner, exit)


#region Override these to define the play


func make_layout() -> LevelLayout:
	return LevelLayout.from_text(spec.arena)


## Where the runner with this `Runner.lane` starts.
func start_position(lane: int) -> Vector2:
	var first := field.ground.feet_in(layout.start)
	return first.lerp(field.ground.feet_in(layout.exit), lane / (Seat.COUNT - 1.0)).round()


## Called once, after the runners have been placed.
func set_up() -> void:
	pass


## The nodes near which no prop or lamp is put.
func nodes_to_keep_clear() -> Array[Node]:
	return []


## Called in each tick on every machine, also before and after play. Move scheduled hazards here.
func advance() -> void:
	pass


## Called in each tick of play on the host. Decide here anything that reacts to the runners.
func host_step() -> void:
	pass


## Called in each tick for each runner that this machine owns and that is still in the round.
## Outside play, its controls are empty.
func move(runner: Runner) -> void:
	runner.run()


## Called in each tick for each runner that another machine owns and that is still in the round. It
## may change the `body` that is about to be shown, which is slightly old.
func adjust_remote_body(_runner: Runner, body: Dictionary) -> Dictionary:
	return body


## Called in each tick on every machine, after everything has moved. Move the camera here.
func late_step() -> void:
	pass


## Called on the host when a bot has taken over a guest's runner.
func take_over(_runner: Runner) -> void:
	pass


#endregion

#region Override these to define the end and the ranking


## On the host: whether the round has ended. The time limit also ends it.
func is_over() -> bool:
	return remaining_runners().size() <= 1


## On the host: the numbers by which the runner is ranked. They are compared from left to right, and
## higher is better.
func score(runner: Runner) -> Array:
	return [manager.ticks_lasted(runner), int(runner.is_in_round()), runner.health]


## On the host: whether to accept a report that this runner has crossed the finish line.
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
