class_name SideWays
extends RefCounted
## Places a crypt's side ways, and gives what their caches hold.

## The kind by which `Place` records an emptied cache.
const CACHE := "cache"
## The camera waits for another try until a hero is this many pixels past the cache.
const WAITING_ROOM := 72.0
## The choice of an artefact waits this long, so that the hero can land first.
const LANDING_SECONDS := 0.8

var ways: Array[SideWay] = []

var _area: Area
var _run: Run
var _has_hinted := false


func _init(area: Area, planner: SideWayPlanner, parent: Node) -> void:
	_area = area
	_run = area.run
	var random := _run.random_for("side_ways")
	var plans := planner.plan(random)
	var prizes: Array[String] = ["souls", "healing", "souls"]
	if random.randf() < SideWayPlanner.FILE.data["artefact_chance"]:
		prizes[0] = "artefact"
	var first := random.randi() % prizes.size()
	for index: int in plans.size():
		var way := SideWay.new(area.field, plans[index])
		if _run.place.is_spent(CACHE, index):
			way.spend()
		way.reached.connect(_open.bind(index, prizes[(first + index) % prizes.size()]))
		way.puzzled.connect(_hint)
		ways.append(way)
		parent.add_child(way)
		# The scenery keeps its props away from the children of `parent`.
		for bouncer: Bouncer in way.lanterns + [way.cache]:
			parent.add_child(bouncer)


## Returns the x position that must stay in view, so that a hero at `x` can try a way again.
func anchor_for(x: float) -> float:
	for way: SideWay in ways:
		if way.was_tried and not way.is_spent and x < way.position.x + WAITING_ROOM:
			return way.start.x
	return INF


func _hint() -> void:
	if not _has_hinted and _run.place.depth < 2:
		_has_hinted = true
		_area.hud.announce("Press {move_down}+{sword} above each lantern, and do not land")


func _open(index: int, prize: String) -> void:
	if _area.is_over:
		return
	var field := _area.field
	var at := ways[index].position
	_run.place.spend(CACHE, index)
	if prize == "artefact":
		_run.offer(Loot.new(_run, "cache %d" % index).choice("artefacts"))
		_area.menus.delay_choices(LANDING_SECONDS)
	else:
		var souls := _run.souls
		var share := 0.5 if prize == "healing" else 1.0
		_run.gain_souls(
			roundi(SideWayPlanner.FILE.data["souls"] * share * _run.depth().reward_factor)
		)
		_area.hud.announce("The cache holds %d souls", [_run.souls - souls])
		field.soul_taken.emit(at, _run.souls - souls)
	if prize == "healing":
		_area.heal_all(SideWayPlanner.FILE.data["healing"])
		field.effects.play(&"mend", at)
	field.effects.particles.spray(
		PixelParticles.Kind.GLIMMER, PixelParticles.GOLD, at, Vector2(180, 0), 30
	)
	Sounds.cue(ways[index], &"chest")
	_area.save()
