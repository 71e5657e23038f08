class_name Read
extends Node2D
## One read: an enemy's bet that the hero will keep to a habit. An eye warns of it. A hero who keeps
## the habit is punished, and one who breaks it staggers the enemy. Subclasses give the move.

## The hero has answered. `is_broken` is true if he did what the enemy did not expect.
signal answered(is_broken: bool)

const EYE := preload("res://game/assets/ui/icons/watcher.png")
const COLOR := Color("ff66cf")
const DARK := Color("0b0814")
## The eye is this far above the enemy's head, so that it clears the badge.
const EYE_HEIGHT := 44.0
const OPENING_SECONDS := 0.15

var enemy: Enemy
## The seconds of play since the warning began.
var age := 0.0
var is_answered := false
## How many reads of this habit the heroes have fallen for in a row, before this one.
var streak := 0

var _field: Battlefield
## Who kept his habit, and is about to be punished.
var _victim: Hero
var _is_broken := false
var _eye := Sprite2D.new()


func _init(reader: Enemy) -> void:
	enemy = reader
	_field = reader.field
	z_index = Effects.TOP_LAYER
	_eye.texture = EYE
	add_child(_eye)


func _ready() -> void:
	enemy.brain.bet_settled.connect(_on_bet_settled.unbind(3))
	enemy.died.connect(queue_free)
	# The eye takes the place of an elite's names.
	for names: TraitNames in enemy.find_children("*", "TraitNames", true, false):
		names.hide()
		tree_exiting.connect(names.show)
	set_process(Effects.are_visible)
	_place_eye()
	var opening := create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	opening.tween_property(_eye, ^"scale", Vector2(2, 2), OPENING_SECONDS).from(Vector2(3, 0.1))
	_field.effects.play(&"shock", enemy.center())
	Sounds.cue(self, &"habit_read")


func _physics_process(delta: float) -> void:
	if _field.is_frozen() or is_queued_for_deletion():
		return
	age += delta
	if _is_broken:
		_stay_staggered()
	elif _victim != null:
		_punish(delta)
	else:
		_watch()


func _process(_delta: float) -> void:
	_place_eye()
	queue_redraw()


## Returns whether the warning is over, so that what the hero does now counts.
func is_open() -> bool:
	return enemy.brain.bet.get("is_open", false)


## Returns the lesson for a player who has not yet broken this kind of read, as a `Prompt`'s text.
func lesson() -> String:
	return ""


## Runs in each tick until the hero answers.
func _watch() -> void:
	pass


## Runs in each tick after the hero has kept his habit, and frees this node when it is done.
func _punish(_delta: float) -> void:
	queue_free()


## Tells the brain that `hero` chose `choice`, and starts the punishment or the stagger.
func _answer(hero: Hero, choice: String) -> void:
	_is_broken = choice != enemy.brain.bet["choice"]
	is_answered = true
	enemy.brain.answer_bet(choice)
	if _is_broken:
		_stagger()
		hero.sheet.raise("read_broken", enemy.sheet)
	else:
		_victim = hero
		var mana_kept := 1.0 - _field.run.stat("read_mana_loss")
		hero.sheet.set_amount("mana", hero.sheet.amount("mana") * mana_kept)
	answered.emit(_is_broken)


## Returns the hit that punishes a habit. It has no weapon, so the hero's own does not soften it.
func _punishment(factor: float) -> Hit:
	var rules := _field.run.rules
	var growth := minf(1.0 + streak * rules.kept_read_gain, rules.most_kept_read_factor)
	var damage := minf(enemy.damage * factor, _victim.max_health * rules.most_read_share)
	var hit := Hit.raw(enemy, damage * growth * _field.run.stat("read_damage"))
	hit.direction = enemy.side_of(_victim)
	return hit


func _stagger() -> void:
	for shot: Projectile in _field.shots.duplicate():
		if shot.hit.is_hostile and shot.hit.attacker == enemy:
			shot.shatter()
	enemy.sheet.raise("read_broken")
	enemy.say(tr("Fooled!"), Effects.STRONG, -enemy.facing, true)
	_field.effects.particles.spray(
		PixelParticles.Kind.CHIP,
		PixelParticles.HEX,
		_eye.global_position,
		Vector2(0, -140),
		14,
		1.4
	)
	_field.hit_stop(10, 5.0)
	Sounds.cue(self, &"ward_break")
	hide()


func _stay_staggered() -> void:
	if enemy.state != Fighter.State.HURT:
		enemy.sheet.dispel(Enemy.VULNERABLE)
		queue_free()


# The eye stays on the screen, also over a tall boss or an enemy near the ceiling.
func _place_eye() -> void:
	var top := _field.view.position.y + EYE.get_height() - enemy.position.y
	_eye.position.y = roundf(maxf(-enemy.body_size.y - EYE_HEIGHT, top))


func _on_bet_settled() -> void:
	if not is_answered:
		queue_free()
