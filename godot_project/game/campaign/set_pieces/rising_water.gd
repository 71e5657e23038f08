extends Pursuit
## The Cistern fills with water, from which enemies leap onto the walkways ahead of the heroes.

const HURRY_SPEED := 45.0
const EBB_SPEED := 150.0
## It catches a hero whose feet are this deep.
const WADING := 14.0
const CLOSE := 14.0
## It stops this far under the door.
const DOOR_ROOM := 20.0
## A leap goes this far above the walkway.
const LEAP_CLEARANCE := 30.0
## The picture of the waves starts this far above the surface.
const CREST := 6.0
const DEEP := Color("2a1f6e", 0.804)
const ROAR_SECONDS := 1.2

## The y of its surface.
var surface := 0.0

## While it is above this y, it sinks and catches nobody.
var _ebbs_to := -INF
## For each leaper's cell: the seconds for which the water has boiled under it.
var _leapers: Dictionary[Vector2i, float] = {}

@onready var _cascades := _marked_feet()
@onready var _falls := Node2D.new()


func _ready() -> void:
	surface = field.ground.feet_in(plan.layout.start).y + 2.0 * Ground.TILE
	for cell: Vector2i in plan.marks[SetPiecePlan.LEAPER]:
		_leapers[cell] = 0.0
	# The cascades are behind the walls and the walkways.
	_falls.draw.connect(_draw_cascades)
	draw.connect(_falls.queue_redraw)
	scenery.add_behind_tiles(_falls)


func _draw() -> void:
	var view := field.view.grow(Ground.TILE)
	var waves := _picture(&"torrent")
	var top := roundf(surface) - CREST
	var width := waves.get_width()
	for x: int in range(floori(view.position.x / width) * width, int(view.end.x), width):
		draw_texture(waves, Vector2(x, top))
	draw_rect(Rect2(Vector2(view.position.x, top + waves.get_height()), view.size), DEEP)
	for cell: Vector2i in _leapers:
		if _leapers[cell] > 0.0:
			_draw_centred(_picture(&"foam"), Vector2(field.ground.feet_in(cell).x, top))


func is_close_to(hero: Hero) -> bool:
	return surface - hero.position.y < CLOSE


func swallows(foe: Fighter) -> bool:
	var is_sunk := foe.hitbox().position.y > surface and foe.velocity.y >= 0.0
	if is_sunk:
		_splash(foe.position.x)
	return is_sunk


func _advance(delta: float) -> void:
	if _is_beat(ROAR_SECONDS, delta):
		Sounds.cue(self, &"torrent")
	_call_leapers(delta)
	if surface < _ebbs_to:
		surface += EBB_SPEED * delta
		return
	_ebbs_to = -INF
	if _is_moving():
		_rise(delta)
	for hero: Hero in field.heroes:
		if hero.position.y > surface + WADING:
			_splash(hero.position.x)
			var guide: Hero = hero if hero.is_alive() else field.nearest_hero(hero.position)
			_catch(hero, guide.motor.safe_feet)
			_ebbs_to = maxf(_ebbs_to, hero.position.y + numbers["lag"] / 2.0)


func _rise(delta: float) -> void:
	var lowest: Hero = field.nearest_hero(Vector2(0, 1e6))
	var wanted: float = lowest.motor.safe_feet.y + numbers["lag"]
	surface = minf(surface - numbers["speed"] * delta, maxf(wanted, surface - HURRY_SPEED * delta))
	surface = maxf(surface, field.ground.feet_in(plan.layout.exit).y + DOOR_ROOM)


func _call_leapers(delta: float) -> void:
	var reach: float = field.nearest_hero(Vector2(1e6, 0)).position.x + numbers["leap_distance"]
	for cell: Vector2i in _leapers.keys():
		if _leapers[cell] == 0.0 and cell.x * Ground.TILE > reach:
			return
		_leapers[cell] += delta
		if _leapers[cell] >= numbers["leap_warning"]:
			_leapers.erase(cell)
			_leap(add_enemy.call(cell))


func _leap(enemy: Enemy) -> void:
	if enemy == null:
		return
	var start := clampf(surface + Ground.TILE, enemy.position.y, field.view.end.y + Ground.TILE)
	var height := start - enemy.position.y + LEAP_CLEARANCE
	enemy.position.y = start
	enemy.agent.wake()
	var speed := sqrt(2.0 * EnemyMotor.GRAVITY * height)
	enemy.motor.rush(Vector2(0, -speed), INF, Hit.of(enemy, enemy.damage))
	_splash(enemy.position.x)


func _splash(x: float) -> void:
	field.effects.particles.spray(
		PixelParticles.Kind.CHIP,
		PixelParticles.STEEL,
		Vector2(x, surface),
		Vector2(0, -240),
		16,
		0.6
	)
	Sounds.cue(self, &"splash")


func _draw_cascades() -> void:
	var water := _picture(&"cascade")
	var foam := _picture(&"foam")
	var height := water.get_height()
	for feet: Vector2 in _cascades:
		if absf(feet.x - field.view.get_center().x) < field.view.size.x:
			for y: int in range(
				(floori(field.view.position.y / height) - 1) * height, surface, height
			):
				_falls.draw_texture(water, Vector2(feet.x - water.get_width() / 2.0, y))
			_falls.draw_texture(
				foam, Vector2(feet.x, roundf(surface) - CREST) - foam.get_size() / 2.0
			)
