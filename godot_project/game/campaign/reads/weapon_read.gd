class_name WeaponRead
extends Read
## An enemy raises a ward against the weapon that it expects. It parries that sword, catches that
## arrow or turns that spell back. Any other weapon breaks the ward.

## These two arrays have one text for each weapon.
const LESSONS: PackedStringArray = [
	"It expects your sword. Hit it with {bow} or {magic} instead",
	"It expects your bow. Hit it with {sword} or {magic} instead",
	"It expects your magic. Hit it with {sword} or {bow} instead",
]
const TAUNTS: PackedStringArray = ["Parried!", "Caught!", "Reflected!"]
## The seconds from stopping the attack to the answering blow or shot.
const PAUSE := 0.2
## A parried hero who is further away than this, in pixels, gets a shot and not a blow.
const RIPOSTE_REACH := 56.0
const RETURN_SPEED := 420.0
const WARD_MARGIN := 7.0
const ICON_OFFSET := Vector2(17, -8)

## The `EnemyBrain.Weapon` that it expects.
var weapon: int

## The heroes who have used the expected weapon, or an ability, since the warning ended. A shot that
## was already in the air is no answer, since the player could not have known.
var _keepers: Array[Hero] = []
## The heroes who have had the expected weapon's button down since then. A press can wait for the
## end of another attack, so an attack may come from a press that was made in time.
var _pressers: Array[Hero] = []
## Hits with another weapon that came during the warning. They count when the warning ends.
var _early_hits: Array[Hit] = []
var _since_caught := 0.0
var _shot: Projectile
var _has_shot := false

@onready var _icon := Icons.named(WeaponSpec.NAMES[weapon])
## The length of the warning, in seconds.
@onready var _warning: float = enemy.brain.bet["opens_in"]


func _init(reader: Enemy, choice: String) -> void:
	super(reader)
	weapon = WeaponSpec.NAMES.find(choice)


func _ready() -> void:
	super()
	enemy.interceptor = _intercept
	for hero: Hero in _field.heroes:
		hero.attacks.attacked.connect(_on_attacked.bind(hero))
		hero.abilities.used.connect(_on_ability_used.bind(hero))


func _draw() -> void:
	var middle := Vector2(0, -enemy.body_size.y / 2.0)
	var radius := maxf(enemy.body_size.x, enemy.body_size.y) / 2.0 + WARD_MARGIN
	var corner := _eye.position + ICON_OFFSET
	draw_rect(Rect2(corner, _icon.get_size()).grow(2.0), COLOR)
	draw_rect(Rect2(corner, _icon.get_size()).grow(1.0), DARK)
	draw_texture(_icon, corner)
	if is_answered:
		return
	# The ring closes during the warning, so that the player sees how much time is left.
	var closed := 1.0 if is_open() else minf(age / _warning, 1.0)
	var from := PI / 2.0 - PI * closed
	var to := PI / 2.0 + PI * closed
	draw_circle(middle, radius, Color(COLOR, 0.22 * closed))
	draw_arc(middle, radius, from, to, 32, DARK, 4.0)
	draw_arc(middle, radius, from, to, 32, COLOR if is_open() else Effects.PLAIN, 2.0)


func lesson() -> String:
	return LESSONS[weapon]


func _watch() -> void:
	if not is_open():
		return
	for hero: Hero in _field.heroes:
		if hero.controls.attack == weapon and hero not in _pressers:
			_pressers.append(hero)
	for hit: Hit in _early_hits:
		if enemy.is_alive():
			enemy.take_hit(hit)
	_early_hits.clear()


func _punish(delta: float) -> void:
	_since_caught += delta
	if _has_shot:
		_steer_the_shot()
	elif _since_caught >= PAUSE:
		_strike_back()


func _on_attacked(used: int, hero: Hero) -> void:
	if used == weapon and hero in _pressers:
		_keepers.append(hero)


func _on_ability_used(hero: Hero) -> void:
	if is_open():
		_keepers.append(hero)


func _intercept(hit: Hit) -> bool:
	var hero := hit.attacker as Hero if is_instance_valid(hit.attacker) else null
	if is_answered or is_queued_for_deletion() or hero == null or hit.weapon == Hit.NO_WEAPON:
		return false
	if hit.weapon != weapon and is_open():
		hit.passes_guard = true
		_answer(hero, WeaponSpec.NAMES[hit.weapon])
		return false
	hit.was_blocked = true
	_field.effects.clash(enemy.center(), Vector2(-hit.direction, -0.4))
	if hit.weapon == weapon and hero in _keepers:
		_catch(hero)
		return true
	if hit.weapon != weapon:
		_early_hits.append(hit.scaled(1.0))
	Sounds.cue(self, &"block")
	return true


func _catch(hero: Hero) -> void:
	_answer(hero, WeaponSpec.NAMES[weapon])
	enemy.say(tr(TAUNTS[weapon]), COLOR, -enemy.facing, true)
	_field.hit_stop(8, 3.0)
	Sounds.cue(self, &"parry")
	hero.hold(PAUSE + hero.position.distance_to(enemy.position) / RETURN_SPEED)


func _strike_back() -> void:
	var gap := _victim.position.distance_to(enemy.position) - enemy.body_size.x / 2.0
	var hit := _punishment(_field.run.rules.ward_damage_factor)
	if weapon == EnemyBrain.Weapon.SWORD and gap <= RIPOSTE_REACH:
		enemy.facing = hit.direction
		FighterEffects.slash(&"slash_foe", enemy, gap + enemy.body_size.x / 2.0)
		Sounds.cue(self, &"sword_heavy")
		_field.strike(_victim.hitbox(), hit)
		queue_free()
		return
	var is_arrow := weapon == EnemyBrain.Weapon.BOW
	var heading := enemy.center().direction_to(_victim.center())
	var kind := Projectile.ARROW if is_arrow else &"hex"
	_shot = _field.shoot(kind, hit, enemy.center(), heading * RETURN_SPEED)
	_has_shot = true
	Sounds.cue(self, &"bow_heavy" if is_arrow else &"hex")
	hide()


# The shot follows him while he is held, since a platform may be carrying him.
func _steer_the_shot() -> void:
	if is_instance_valid(_shot) and _victim.state == Fighter.State.HURT:
		_shot.velocity = _shot.position.direction_to(_victim.center()) * RETURN_SPEED
	else:
		queue_free()
