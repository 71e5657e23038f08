class_name Enemy
extends EnemyAttacker
## An enemy, which does what its `EnemyAgent` decides. Bosses and enemies with attacks of their own
## extend this class.

const ELITE_LIGHT_RADIUS := 56.0

## Its traits. It is null unless it is an elite.
var elite: Elite
var is_elite: bool:
	get:
		return elite != null
var pace := EnemyPace.new(self)

@onready var _badge: EnemyBadge = $Badge


func _ready() -> void:
	motor = EnemyMotor.new(self)
	_damage = EnemyDamage.new(self)
	profile = spec.movement
	body_size = profile.body_size if profile else spec.body_size
	var own_seed := field.random.randi()
	sheet = field.run.new_enemy_sheet(spec)
	sheet.seed = own_seed
	sheet.status_changed.connect(_on_status_changed)
	facing = -1.0
	target = field.heroes[0]
	sprite.sprite_frames = spec.frames_in(field.run.chapter())
	sprite.offset = spec.sprite_offset
	brain = field.run.memory.new_brain(spec, own_seed)
	brain.group = field.group
	brain.struck.connect(_on_struck)
	brain.struck.connect(pace.begin_rest.unbind(2))
	BrainProbe.attach(self, brain, spec.resource_path.get_file().get_basename())
	brain.decided.connect(_on_decided)
	navigation = field.navigation_for(profile) if profile else null
	agent.brain = brain
	agent.navigation = navigation if spec.hover == 0.0 else null
	agent.throw_height = spec.throw_height / Ground.TILE
	agent.situation = func() -> Dictionary: return pace.adjust(_situation())
	weapon = brain.weapon
	super()
	_badge.watch(self)
	died.connect(_on_died)


## Returns the translated name for the words that `name_parts` gave.
static func name_from(parts: PackedStringArray) -> String:
	var words := PackedStringArray(Array(parts).map(TranslationServer.translate))
	return words[0] if words.size() == 1 else "%s (%s)" % [words[0], ", ".join(words.slice(1))]


## Returns its title and the names of its traits, not translated.
func name_parts() -> PackedStringArray:
	return PackedStringArray([spec.title]) + (elite.names() if elite else PackedStringArray())


## Makes it an elite with these traits, which are items of `data/characters/elites.json`.
func make_elite(traits: Array[String]) -> void:
	elite = Elite.new(self, traits)
	_badge.show_elite(elite)
	if Effects.are_visible:
		var aura := EliteAura.new(self)
		add_child(aura)
		move_child(aura, sprite.get_index())


func carried_lamp(look: Look) -> Lamp:
	return (
		Lamp.pool(center(), ELITE_LIGHT_RADIUS, Color(elite.color(), 0.5)) if elite else super(look)
	)


func _new_events() -> FighterEvents:
	return EnemyEvents.new(self)


func _act(delta: float) -> void:
	for _step: int in pace.advance(delta):
		if is_alive():
			_think()
		if is_awake or not is_on_floor():
			motor.move(delta)
		if not pace.is_walking():
			break
	if is_awake:
		_curse.watch(delta)
		if elite != null:
			elite.advance(delta)


func _think() -> void:
	if not target.is_alive() or (not is_enraged() and state != State.WINDUP):
		target = field.nearest_hero(position)
	agent.target = target if target.is_alive() else null
	agent.bounds = hunting_ground()
	if not is_awake and field.wakes_enemies_in_view and is_in_view():
		agent.wake()
	agent.tick(field.run.seconds())
	if is_awake:
		_follow_the_brain()


func _follow_the_brain() -> void:
	if state == State.WINDUP and agent.action != EnemyBrain.Action.ATTACK:
		enter(State.FREE)
	if state != State.FREE and state != State.GUARD:
		return
	weapon = brain.weapon
	if agent.direction != 0.0 and agent.move != EnemyAgent.Move.BACK_AWAY:
		facing = agent.direction
	elif not agent.is_committed():
		_turn_to_target()
	var guards := agent.action == EnemyBrain.Action.GUARD and not agent.is_committed()
	if guards != (state == State.GUARD):
		enter(State.GUARD if guards else State.FREE)


func _turn_to_target() -> void:
	facing = side_of_target()


## Returns what to tell the brain.
func _situation() -> Dictionary:
	var seen := agent.sense()
	var side := side_of_target()
	var is_attacking := target.state in [State.WINDUP, State.STRIKE] and target.facing != side
	seen["health"] = float(health) / max_health
	seen["player_health"] = float(target.health) / target.max_health
	seen["player_attacking"] = is_attacking or field.has_friendly_shot()
	seen["has_attacked"] = _has_attacked
	seen["enraged"] = is_enraged()
	seen["player_running_for"] = target.running_for
	if agent.navigation == null:
		seen["line_of_sight"] = field.ground.is_clear(center(), target.center())
		seen["can_advance"] = motor.can_step(side)
		seen["can_retreat"] = motor.can_step(-side)
	seen["can_curse"] = _curse.is_due()
	# Every attack needs a line of sight. A large room can hide an enemy, which must then come into
	# view first. Nothing stops a curse, since its warning is at the hero's feet.
	if field.room.has_area() and not field.view.has_point(center()):
		seen["line_of_sight"] = false
	if _curse.is_due():
		seen["line_of_sight"] = true
	return seen


func _on_decided(decision: int, held: int) -> void:
	if decision == EnemyBrain.Action.ATTACK:
		weapon = held
		_wind_up()
	elif state in [State.FREE, State.GUARD] and is_on_floor() and not agent.is_committed():
		motor.begin(decision)
