class_name CoopRules
extends RefCounted
## The rules for two players: one can revive the other, and nobody is left outside the screen.

const HELPING_REACH := 14.0
const SPARKLE_SECONDS := 0.3

var _field: Battlefield
var _heroes: Array[Hero]
## It adds up over several visits, or nobody could revive a hero who lies under a swinging bell.
var _helped_for := 0.0
## The hero who entered a new room first. It is cleared once he has landed.
var _guide: Hero


func _init(field: Battlefield, heroes: Array[Hero]) -> void:
	_field = field
	_heroes = heroes


func revive_if_helped(delta: float) -> void:
	for fallen: Hero in _heroes:
		if fallen.is_alive():
			continue
		var helper := _field.nearest_hero(fallen.position)
		var is_helped := helper.hitbox().grow(HELPING_REACH).intersects(fallen.hitbox())
		_helped_for += delta if is_helped else 0.0
		if is_helped and fmod(_helped_for, SPARKLE_SECONDS) < delta:
			_field.effects.play(&"mend", fallen.position + Vector2(0, -8))
		if _helped_for >= fallen.spec.revival_time:
			_helped_for = 0.0
			fallen.revive()


## Keeps the other hero beside `guide` until `guide` lands. If the other were released in mid-air
## above an opening, he would fall back through it and take the camera with him.
func follow(guide: Hero) -> void:
	_guide = guide
	keep_up()


func keep_up() -> void:
	if _guide == null:
		return
	for hero: Hero in _heroes:
		if hero != _guide:
			hero.position = _guide.position
			hero.velocity = _guide.velocity
			hero.motor.safe_feet = _guide.motor.safe_feet
	if _guide.is_on_floor() or not _guide.is_alive():
		_guide = null


## A hero whose safe position is left of `left_edge` gets that of `leader`, since a fall would send
## him back there.
func share_safe_feet(leader: Hero, left_edge: float) -> void:
	for hero: Hero in _heroes:
		if hero.motor.safe_feet.x < left_edge:
			hero.motor.safe_feet = leader.motor.safe_feet


## Moves every hero who is outside `area` to `feet`.
func gather(area: Rect2, feet: Vector2) -> void:
	for hero: Hero in _heroes:
		if not area.has_point(hero.center()):
			hero.motor.put_at(feet)
			hero.protect(1.0)
			_field.effects.play(&"blink", hero.center())
