class_name DodgeRead
extends Read
## An enemy sends its shade to wait where it expects the hero's roll to end, and then curses the
## floor under him to make him roll. A roll the other way leaves the enemy staggered.

const LESSON := "Its shade waits where you always roll. {dodge} Roll the other way"
const SHADE_TINT := Color(2.4, 0.5, 1.9, 0.75)
## The shade stands this far beyond the end of the roll, in pixels.
const STAND_OFF := 16.0
## The share of the way to its place that the shade covers in each tick.
const GLIDE := 0.25
const MARK_WIDTH := 18.0
## The curse is narrower than two rolls, so a roll in either direction leaves it.
const CURSE_SIZE := Vector2(64, 18)
## The seconds for which the curse warns (`x`), and for which it burns (`y`).
const CURSE_SECONDS := Vector2(0.55, 0.1)

var hero: Hero
## The direction in which it expects the hero to roll: −1 or 1.
var side := 1.0

var _expected: String
var _curse: HazardZone
var _has_cursed := false
## Whether he rolled the other way during the warning. That counts when the warning ends.
var _has_rolled_clear := false
var _shade := AnimatedSprite2D.new()
## Where the roll would end.
var _landing := Vector2.ZERO


func _init(reader: Enemy, choice: String) -> void:
	super(reader)
	hero = reader.target
	_expected = choice


func _ready() -> void:
	super()
	hero.dodged.connect(_on_dodged)
	_shade.sprite_frames = enemy.sprite.sprite_frames
	_shade.offset = enemy.sprite.offset
	_shade.scale = Vector2.ONE if enemy.spec is not BossSpec else Vector2(0.5, 0.5)
	_shade.modulate = SHADE_TINT
	_shade.top_level = true
	_shade.position = enemy.position
	_shade.z_index = 1
	add_child(_shade)
	_shade.play(enemy.sprite.find_animation("windup"))
	_watch()


func _exit_tree() -> void:
	_lift_the_curse()


func _draw() -> void:
	var mark := Rect2(
		_landing - enemy.position - Vector2(MARK_WIDTH / 2.0, 2), Vector2(MARK_WIDTH, 2)
	)
	draw_rect(mark.grow(1.0), DARK)
	draw_rect(mark, COLOR)


func lesson() -> String:
	return LESSON


func _watch() -> void:
	if _has_rolled_clear and is_open():
		_answer(hero, HabitWatcher.other_dodge(_expected))
		return
	# The habit is about whoever attacks him. Once he has to roll, the shade keeps to its side.
	if not _has_cursed:
		var threat := HabitWatcher.threat_to(hero)
		side = HabitWatcher.side_of_dodge(_expected, hero, threat if threat else enemy)
		_shade.flip_h = side > 0.0
	var feet := hero.position if hero.is_on_floor() else hero.motor.safe_feet
	if is_open() and hero.is_on_floor() and not _has_cursed:
		_curse_the_floor()
	var length := hero.spec.dodge_length()
	# A roll stops at a wall or an edge.
	while length > 0.0 and not _field.ground.can_walk(feet, side * length):
		length -= Ground.TILE / 2.0
	_landing = feet + Vector2(side * maxf(length, 0.0), 0)
	_shade.position = _shade.position.lerp(_landing + Vector2(side * STAND_OFF, 0), GLIDE)


func _punish(_delta: float) -> void:
	if hero.state == Fighter.State.DODGE:
		return
	var hit := _punishment(_field.run.rules.shade_damage_factor)
	hit.direction = -side
	_field.effects.play(&"slash_foe", hero.center() + Vector2(side * STAND_OFF, 0), -side)
	_field.effects.leave_ghost(_shade, SHADE_TINT)
	Sounds.cue(self, &"sword_heavy")
	if hero.is_exposed():
		_field.effects.say(tr("Foreseen!"), hero.center() + Vector2(side * 40.0, -24), COLOR, true)
		hero.take_hit(hit)
	queue_free()


func _curse_the_floor() -> void:
	_has_cursed = true
	var area := Rect2(hero.position - CURSE_SIZE * Vector2(0.5, 1.0), CURSE_SIZE)
	var hit := Hit.raw(enemy, enemy.damage)
	_curse = _field.spawn_hazard(&"beam", hit, area, CURSE_SECONDS.x, CURSE_SECONDS.y)


func _on_dodged() -> void:
	if is_open() and not is_answered:
		_lift_the_curse()
		_answer(hero, _expected if hero.facing == side else HabitWatcher.other_dodge(_expected))
	elif hero.facing != side:
		_has_rolled_clear = true


func _lift_the_curse() -> void:
	if is_instance_valid(_curse):
		_curse.vanish()
