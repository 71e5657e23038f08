class_name Minigame
extends Node2D
## The root of `stage.tscn`, which every minigame inherits. A minigame overrides the methods under
## "Its mechanic" and "Its end"; the stage's other nodes do the rest.

## The scores have been shown.
signal finished

const RUNNER := preload("res://game/showdown/runner/runner.tscn")

## Set these before it enters the tree.
var spec: MinigameSpec
var table: Table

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

@onready var pitch: Pitch = $Pitch
@onready var effects: Effects = $Pitch/Effects
@onready var hazards: Hazards = $Pitch/Hazards
@onready var camera: AreaCamera = $Camera
@onready var manager: RoundManager = $Manager
@onready var casualties: Casualties = $Casualties
@onready var hud: StageHud = $Hud
@onready var scenery: Scenery = $Scenery


func _ready() -> void:
	round_seed = table.tournament.round_seed
	random.seed = round_seed
	layout = make_layout()
	pitch.ground = Ground.new(layout)
	pitch.view = camera.view()
	pitch.shaken.connect(camera.shake)
	scenery.build(pitch.ground, spec.look, 0)
	scenery.lighting.field = pitch
	# Or the floor would be missing until the frame ends, which may be many ticks away.
	($Scenery/Tiles as TileMapLayer).update_internals()
	_place_runners()
	manager.begin()
	set_up()
	if Effects.are_visible:
		scenery.dress(kept_clear(), [])
	hud.watch(self)


func standing() -> Array[Runner]:
	return runners.filter(func(runner: Runner) -> bool: return runner.is_standing())


## For a runner's owner: he has met a pit or the like, which costs `spec.mishap_damage`.
func report_mishap(runner: Runner) -> void:
	casualties.report_mishap(runner)


## For a runner's owner: his round is over, for better or worse.
func report_exit(runner: Runner, exit: Runner.Exit) -> void:
	casualties.report_exit(runner, exit)


#region Its mechanic


func make_layout() -> LevelLayout:
	return LevelLayout.from_text(spec.arena)


## Where the runner with this `Runner.lane` starts.
func start_feet(lane: int) -> Vector2:
	var first := pitch.ground.feet_in(layout.start)
	return first.lerp(pitch.ground.feet_in(layout.exit), lane / (Seat.COUNT - 1.0)).round()


## Once, when the runners are in place.
func set_up() -> void:
	pass


## The nodes near which no prop or lamp is put.
func kept_clear() -> Array[Node]:
	return []


## Each tick on every machine, before and after play too: moves whatever follows a schedule.
func advance() -> void:
	pass


## Each tick of play on the host: decides whatever reacts to the runners.
func direct() -> void:
	pass


## Each tick on its owner's machine, for a runner who stands. Outside play he holds no button.
func move(runner: Runner) -> void:
	runner.run()


## Each tick, for a runner who stands and whom another machine owns: may change the `body` that is
## played back for him, which is a little old.
func as_shown(_runner: Runner, body: Dictionary) -> Dictionary:
	return body


## Each tick on every machine, once all have moved: for the camera, and the like.
func present() -> void:
	pass


## On the host: a bot has just taken over a guest's runner, as he was last described.
func take_over(_runner: Runner) -> void:
	pass


#endregion

#region Its end


## On the host. The time limit ends a round too.
func is_over() -> bool:
	return standing().size() <= 1


## On the host: numbers that are compared from left to right, the higher the better.
func score(runner: Runner) -> Array:
	return [manager.ticks_lasted(runner), int(runner.is_standing()), runner.health]


## On the host: whether to believe an owner who says that his runner has finished.
func accepts_finish(_runner: Runner) -> bool:
	return false


#endregion


func _place_runners() -> void:
	var lanes := ShowdownTournament.deal(round_seed, Seat.COUNT, {"lane": Seat.COUNT})
	for seat: Seat in table.roster.seats:
		var runner: Runner = RUNNER.instantiate()
		runner.stage = self
		runner.seat = seat
		runner.lane = lanes[seat.index]["lane"]
		runner.position = start_feet(runner.lane)
		runner.facing = 1.0 if runner.position.x < AreaCamera.SIZE.x / 2.0 else -1.0
		runners.append(runner)
		$Pitch/Runners.add_child(runner)
	pitch.runners = runners
