class_name DodgeRead
extends Read
## An enemy attacks, and sends its shade to wait where it expects the hero's roll to end. A roll the
## other way leaves the enemy staggered.

const LESSON := "Its shade waits where you always roll. {dodge} Roll the other way"
const SHADE_TINT := Color(2.4, 0.5, 1.9, 0.75)
## The shade stands this far beyond the end of the roll, in pixels.
const STAND_OFF := 16.0
## The share of the way to its place that the shade covers in each tick.
const GLIDE := 0.25
const MARK_WIDTH := 18.0

var hero: Hero
## The direction in which it expects the hero to roll: −1 or 1.
var side := 1.0

var _shade := AnimatedSprite2D.new()
## Where the roll would end.
var _landing := Vector2.ZERO


func _init(reader: Enemy, choice: String) -> void:
	super(reader)
	hero = reader.target
	side = HabitWatcher.side_of_dodge(choice, hero, reader)


func _ready() -> void:
	super()
	hero.dodged.connect(_on_dodged)
	_shade.sprite_frames = enemy.sprite.sprite_frames
	_shade.offset = enemy.sprite.offset
	_shade.scale = Vector2.ONE if enemy.spec is not BossSpec else Vector2(0.5, 0.5)
	_shade.modulate = SHADE_TINT
	_shade.flip_h = side > 0.0
	_shade.top_level = true
	_shade.position = enemy.position
	_shade.z_index = 1
	add_child(_shade)
	_shade.play(enemy.sprite.find_animation("windup"))
	_watch()


func _draw() -> void:
	var mark := Rect2(
		_landing - enemy.position - Vector2(MARK_WIDTH / 2.0, 2), Vector2(MARK_WIDTH, 2)
	)
	draw_rect(mark.grow(1.0), DARK)
	draw_rect(mark, COLOR)


func lesson() -> String:
	return LESSON


func _watch() -> void:
	var feet := hero.position if hero.is_on_floor() else hero.motor.safe_feet
	var length := hero.spec.dodge_speed * hero.spec.dodge_time
	# A roll stops at a wall or an edge.
	while length > 0.0 and not _field.ground.can_walk(feet, side * length):
		length -= Ground.TILE / 2.0
	_landing = feet + Vector2(side * maxf(length, 0.0), 0)
	_shade.position = _shade.position.lerp(_landing + Vector2(side * STAND_OFF, 0), GLIDE)


func _punish(_delta: float) -> void:
	if hero.state == Fighter.State.DODGE:
		return
	var hit := _punishment()
	hit.direction = -side
	_field.effects.play(&"slash_foe", hero.center() + Vector2(side * STAND_OFF, 0), -side)
	_field.effects.leave_ghost(_shade, SHADE_TINT)
	Sounds.cue(self, &"sword_heavy")
	if hero.is_exposed():
		_field.effects.say(tr("Foreseen!"), hero.center() + Vector2(side * 40.0, -24), COLOR, true)
		hero.take_hit(hit)
	queue_free()


func _on_dodged() -> void:
	if is_open() and not is_answered:
		var expected: String = enemy.brain.bet["choice"]
		_answer(hero, expected if hero.facing == side else HabitWatcher.other_dodge(expected))
