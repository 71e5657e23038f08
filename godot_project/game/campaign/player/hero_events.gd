class_name HeroEvents
extends FighterEvents
## Adds the events that only a hero can perform, such as a spin or a rain of arrows.

const RAIN_SPACING := 6.0
const RAIN_HEIGHT := 56.0
const TRAIL_SPACING := 16.0

var _hero: Hero
## What the current dodge deals to the foes that it passes through.
var _cut: Hit
## The details of the zones that the current dodge leaves, and where it left the last one.
var _trail := {}
var _trail_end := Vector2.INF
var _senses: HeroSenses


func _init(hero: Hero) -> void:
	super(hero)
	_hero = hero
	_senses = HeroSenses.new(hero)
	_senses.dodged_through.connect(_on_dodged_through)


func tick() -> void:
	if _hero.state != Fighter.State.DODGE:
		_cut = null
		_trail = {}
	if _trail and _hero.position.distance_to(_trail_end) >= TRAIL_SPACING:
		_trail_end = _hero.position
		_areas.leave_zone(_hero.center(), 0.0, _trail)
	_senses.tick()


func _on_dodged_through(foe: Fighter) -> void:
	if _cut != null:
		foe.take_hit(_cut)


## Returns a hit that is an attack of its own, and so gains from the triggers on `before_attack`.
func _attack(damage: float, details: Dictionary) -> Hit:
	return _hero.attacks.empower(_hit(damage, details))


func _outward(hit: Hit, foe: Fighter) -> Hit:
	var turned := hit.scaled(1.0)
	turned.direction = _hero.side_of(foe)
	return turned


func _do_stand_up(_target: Fighter, _value: float, _details: Dictionary) -> void:
	_hero.stand_up()


func _do_arrows(_target: Fighter, damage: float, details: Dictionary) -> void:
	for turn: float in details["turns"]:
		var hit := _hit(damage, details.merged({"weapon": "bow"}))
		_hero.attacks.shoot_arrow(Projectile.ARROW, hit, turn)


func _do_arrow_rain(_target: Fighter, damage: float, details: Dictionary) -> void:
	var foe := _hero.attacks.aim.target()
	var middle := _hero.center() + Vector2(_hero.facing * 64.0, 0) if foe == null else foe.center()
	var count: int = details["count"]
	var hit := _attack(damage, details)
	for arrow: int in count:
		var from := middle + Vector2((arrow - (count - 1) / 2.0) * RAIN_SPACING, 0)
		while from.y > middle.y - RAIN_HEIGHT and not _field.ground.is_solid(from + Vector2(0, -8)):
			from.y -= 8.0
		_field.shoot(Projectile.ARROW, hit, from, Vector2(0, 140.0 + 40.0 * (arrow % 3)))


func _do_burst(_target: Fighter, damage: float, details: Dictionary) -> void:
	var hit := _attack(damage, details)
	for foe: Fighter in _field.fighters_in(_hero.surroundings(details["radius"]), false):
		if foe.is_alive():
			foe.take_hit(_outward(hit, foe))


func _do_spin(_target: Fighter, damage: float, details: Dictionary) -> void:
	var area := _hero.surroundings(details["radius"])
	_hero.weapon = EnemyBrain.Weapon.SWORD
	_hero.attacks.strike_animation = &"sword_spin"
	_hero.enter(Fighter.State.STRIKE, details["seconds"])
	FighterEffects.play_on(&"whirl", _hero, details["seconds"])
	var hit := _attack(damage, details)
	for foe: Fighter in _field.fighters_in(area, false):
		if foe.is_alive() and _field.ground.is_clear(_hero.center(), foe.center()):
			foe.take_hit(_outward(hit, foe))
	_hero.attacks.parry(area)


func _do_dash(_target: Fighter, _value: float, details: Dictionary) -> void:
	_hero.weapon = EnemyBrain.Weapon.SWORD
	_hero.enter(Fighter.State.DODGE, details["seconds"])


func _do_cut_through(_target: Fighter, damage: float, details: Dictionary) -> void:
	_cut = _attack(damage, details)
	_senses.begin_dodge()


func _do_trail(_target: Fighter, _value: float, details: Dictionary) -> void:
	_trail = details
	_trail_end = Vector2.INF


func _do_shards(target: Fighter, damage: float, details: Dictionary) -> void:
	if target == _hero and _hero.weapon != EnemyBrain.Weapon.SWORD:
		_areas.scatter(_hero, _hero.attacks.aim.direction(), damage, details)
	else:
		super(target, damage, details)


func _do_pay_souls(_target: Fighter, souls: float, _details: Dictionary) -> void:
	_field.run.souls -= int(souls)
