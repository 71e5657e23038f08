@tool
@icon("../../icons/EnemyAgent.svg")
class_name EnemyAgent
extends Node
## Makes an enemy of its parent, a [CharacterBody2D]. It senses a target, decides with an
## [EnemyBrain], and moves with a [PlatformerNavigation].
##
## Like a [PlatformerAgent], it only presses a player's inputs. A [ProfileBody2D] whose [member
## ProfileBody2D.use_input] is off obeys it by itself. Any other script can read [member direction],
## [member vertical], [member jump] and [member dash].
## [codeblock]
## agent.navigation = PlatformerNavigation.create(geometry, profile)
## agent.brain = EnemyBrain.create(2, history, 1)
## agent.brain.struck.connect(_deal_damage)
## agent.target = player
## [/codeblock]
## In a handler of the brain's signals, call [method Node.queue_free], and not [method Object.free].

## Emitted at the end of the frame in which it wakes.
signal woke

## The ways in which it can move. A rule file asks for one by an action of that name in lower case.
enum Move {
	STAND,  ## Stop at the next safe place.
	CLOSE_IN,  ## Get within [member reach] of the target.
	FLANK,  ## The same, on the side that has fewer allies, even if that is a long way round.
	KEEP_RANGE,  ## Stand in sight of the target, at [member preferred_range].
	FIND_SIGHT,  ## Go to the nearest place from which the target can be hit with a shot.
	TAKE_COVER,  ## Go to the nearest place that the target cannot see.
	FLEE,  ## Get [member flee_distance] away from the target.
	BACK_AWAY,  ## Walk a little away from the target, without leaving this ledge.
	STEP_ASIDE,  ## Get [member spacing] away from every ally.
	HOP,  ## Jump straight up.
}
## How a move is going.
enum Status {
	RUNNING,  ## It is on its way.
	SUCCEEDED,  ## It stands where the move wants it.
	FAILED,  ## There is no such place. It has gone as near to one as it can.
}

# These are private, so that they do not appear in the help.
# gdlint: disable=load-constant-name
const _Senses := preload("enemy_senses.gd")
const _Stun := preload("enemy_stun.gd")
const _Tactics := preload("enemy_tactics.gd")
const _Walker := preload("enemy_walker.gd")
## The brain is asked once in this many ticks.
const _THINKING_TICKS := 3
## The brain takes over this many ticks after an order has ended, if nobody asks for its result.
const _ORDER_TICKS := 30

static var _time := 0.0
static var _time_frame := -1

## Whom it fights. Without a target, it stands still.
@export var target: Node2D
## Enemies of one team alert each other, and choose separate places to stand.
@export var team := &""
## Turn this off to call [method tick] yourself, with your own clock.
@export var ticks_itself := true:
	set(value):
		ticks_itself = value
		_connect_body()
## A sleeping enemy only watches for its target. Unlike [method wake], setting this alerts nobody.
@export var is_awake := false:
	set(value):
		if value != is_awake:
			_senses.forget()
		is_awake = value

@export_group("Distances in tiles")
## It wakes when it sees its target this near.
@export_range(0, 50, 0.1, "or_greater") var sight_distance := 10.0
## When it wakes or is hurt, it wakes the allies that are this near.
@export_range(0, 50, 0.1, "or_greater") var alert_distance := 8.0
## How near to the target it goes. Keep it below the range of its shortest weapon.
@export_range(0, 10, 0.1, "or_greater") var reach := 1.5
## The least and the greatest distance for [constant KEEP_RANGE].
@export var preferred_range := Vector2(4, 7)
## The distance at which [constant FLEE] has succeeded.
@export_range(0, 50, 0.1, "or_greater") var flee_distance := 12.0
## How far it likes to stand from its allies, and from the target.
@export_range(0, 10, 0.1, "or_greater") var spacing := 1.0
## If it can throw over walls, set this to the height of its highest arc. For a target that it
## cannot reach, a free arc then counts as a line of sight.
@export_range(0, 20, 0.1, "or_greater") var throw_height := 0.0
## The pixels in a tile. Setting [member navigation] copies this from its profile.
@export_range(1, 256, 1, "or_greater") var tile_size := 32.0

## What decides. Without a brain, it makes only the moves that you ask for with [method perform].
var brain: EnemyBrain
## The navigation of the body's profile. Without one, it sees through walls and presses nothing, and
## your script moves the body by [member action].
var navigation: PlatformerNavigation:
	set(value):
		navigation = value
		_walker.use(value)
		_senses.forget()
		if value:
			tile_size = value.get_profile().tile_size
## It stays in this area, in global pixels, and only you can wake it outside. [code]Rect2()[/code]
## sets no limit.
var bounds := Rect2():
	set(value):
		if value.is_finite():
			bounds = value.abs()
		else:
			push_error("EnemyAgent.bounds must be finite, not %s" % value)
## If this is set, it is called instead of [method sense], and returns what to tell the brain. Use
## it to add facts: [code]func(): return agent.sense().merged({"health": 0.5})[/code].
var situation := Callable()

## What the brain last decided, as an [enum EnemyBrain.Action].
var action: int = EnemyBrain.Action.WAIT
## The move that it is making, or has last made. Use [method perform] to change it.
var move: Move:
	get:
		return _tactics.move
## How that move is going.
var status: Status:
	get:
		return _tactics.status
## This tick's direction: −1 (left), 0 or 1 (right).
var direction := 0.0
## This tick's vertical direction: −1 (up), 0 or 1 (down).
var vertical := 0.0
## Whether the jump button is held in this tick.
var jump := false
## Whether the dash button is held in this tick.
var dash := false

var _body: CharacterBody2D
var _ticking_body: ProfileBody2D
var _ticks := -1
var _now := 0.0
var _interruptions := 0
## Whether the move comes from [method perform], which has not yet returned its result.
var _is_ordered := false
## The last tick in which that move was running.
var _order_tick := 0
var _stun := _Stun.new()
var _walker := _Walker.new()
var _senses := _Senses.new(self, _walker)
var _tactics := _Tactics.new(self, _senses, _walker)


# This is not `_ready`, because a subclass would replace that method.
func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE or what == NOTIFICATION_READY:
		_body = get_parent() as CharacterBody2D
		if _body == null and what == NOTIFICATION_READY and not Engine.is_editor_hint():
			push_error("The parent of an EnemyAgent must be a CharacterBody2D.")
		_connect_body()
	elif what == NOTIFICATION_EXIT_TREE:
		_press(Vector4i.ZERO)
		_body = null
		_connect_body()
	elif what == NOTIFICATION_DISABLED and _body and _body.can_process():
		_press(Vector4i.ZERO)


func _physics_process(delta: float) -> void:
	if _time_frame != Engine.get_physics_frames():
		_time_frame = Engine.get_physics_frames()
		_time += delta
	if _ticking_body == null:
		tick(_time)


func _get_configuration_warnings() -> PackedStringArray:
	return [] if get_parent() is CharacterBody2D else ["The parent must be a CharacterBody2D."]


## Returns the clock of the agents that tick by themselves, in seconds. It stops while they are
## paused. Give it to [method AttackHistory.record] as the [code]time[/code].
static func get_time() -> float:
	return _time


## Senses, decides and sets the inputs. If [member ticks_itself] is off, call it once before each
## tick in which the body moves. [param time] is your game's clock, in seconds.
func tick(time: float) -> void:
	if not is_finite(time):
		push_error("EnemyAgent.tick: time must be finite, not %s" % time)
		return
	if _body == null:
		return
	_now = time
	_stun.advance(time)
	# Allies think in different ticks, to spread the work.
	_ticks = _ticks + 1 if _ticks >= 0 else _senses.place_in_team()
	_walker.feel()
	if _ticks % _THINKING_TICKS == 0:
		_senses.look(_THINKING_TICKS)
		if not is_awake and _senses.notices_target():
			wake()
		# The result of an order is kept for a moment, so that `perform` can return it.
		if not _is_ordered or (status != Status.RUNNING and _ticks > _order_tick + _ORDER_TICKS):
			_think()
		else:
			_stun.skip_brain()
		if _body == null:
			return
		if not _is_order_held():
			_tactics.plan()
	_press(_walker.steer())
	if _is_ordered and status == Status.RUNNING:
		_order_tick = _ticks
	if not _is_order_held():
		_tactics.check_progress()


## Returns what it knows, as a situation for [method EnemyBrain.decide]. Beside the brain's own
## facts, it has [code]reachable[/code] (it can get within [member reach] of the target) and
## [code]in_view[/code] (the straight line to the target is free).
func sense() -> Dictionary:
	return _senses.facts().merged({"time": _now})


## Starts a move, or goes on with it, and returns how it is going. Call it in every frame until it
## no longer returns [constant RUNNING]. The brain is not asked meanwhile. If it is stunned, the
## move waits for the end of the stun.
func perform(wanted: Move) -> Status:
	if wanted not in Move.values():
		push_error("EnemyAgent.perform: %d is not an EnemyAgent.Move" % wanted)
		return Status.FAILED
	if _body == null:
		return Status.FAILED
	if not _is_ordered or wanted != move:
		interrupt(0.0)
		is_awake = true
		_is_ordered = true
		_order_tick = _ticks
		_tactics.begin(wanted)
	_is_ordered = status == Status.RUNNING
	return status


## Ends its attack and its move, and stuns it for [param seconds]. A longer stun goes on, and so
## does a jump that has begun.
func interrupt(seconds := 0.0) -> void:
	if _Stun.is_valid(seconds, "EnemyAgent.interrupt") and _stun.begin(seconds, brain):
		action = EnemyBrain.Action.WAIT
		_is_ordered = false
		_interruptions += 1
		_tactics.begin(Move.STAND)


## Call it when the enemy is hit. It wakes, reports the [param damage] to its brain, and is
## interrupted if [param stun_seconds] is above 0.
func hurt(damage: float, stun_seconds := 0.0) -> void:
	if not _Stun.is_valid(stun_seconds, "EnemyAgent.hurt"):
		return
	if brain == null or brain.report(0.0, damage):
		wake()
		if stun_seconds != 0.0:
			interrupt(stun_seconds)


## Wakes it, and the allies within [member alert_distance]. An ally with no target takes this one's.
func wake() -> void:
	for agent: EnemyAgent in _senses.allies_to_alert() + [self]:
		if not is_instance_valid(agent.target) and is_instance_valid(target):
			agent.target = target
		if not agent.is_awake:
			agent.is_awake = true
			agent.woke.emit.call_deferred()


## Returns [code]true[/code] while it is dangerous to stop obeying its inputs: in the air, on a
## moving or crumbling floor, or running too fast near an edge. Apply no knockback meanwhile. It
## is [code]false[/code] for a body that has not moved for two seconds.
func is_committed() -> bool:
	return not _walker.is_steady


## Returns [code]true[/code] until the stun of [method hurt] or [method interrupt] is over.
func is_stunned() -> bool:
	return _stun.seconds_left > 0.0


func _is_order_held() -> bool:
	return _is_ordered and is_stunned()


func _think() -> void:
	if brain == null or not is_awake or not _senses.has_target():
		_stun.skip_brain()
		if action != EnemyBrain.Action.WAIT or (not _is_ordered and move != Move.STAND):
			interrupt()
		return
	# A body is not on its floor until it has moved once, and that is no jump.
	if not _walker.has_been_steady:
		return
	var seen: Variant = situation.call() if situation.is_valid() else sense()
	if seen is not Dictionary:
		push_error("EnemyAgent.situation must return a Dictionary, not %s" % [seen])
		situation = Callable()
		return
	var facts := (seen as Dictionary).merged({"time": _now})
	# The brain starts no attack without a line of sight.
	if is_committed() and action != EnemyBrain.Action.ATTACK:
		facts["line_of_sight"] = false
	var decider := brain
	var interruptions := _interruptions
	_stun.tell(decider)
	var decision := decider.decide(facts)
	# A handler of the brain's signals may have interrupted it, or given it another move.
	if interruptions == _interruptions and _body:
		action = decision
		_is_ordered = false
		_tactics.obey(decider, action, seen)


func _connect_body() -> void:
	if _ticking_body:
		_ticking_body.tick_started.disconnect(_on_tick_started)
	var is_running := _body != null and not Engine.is_editor_hint()
	_walker.body = _body
	# Its ticks are not physics frames in slow motion.
	_ticking_body = _body as ProfileBody2D if is_running and ticks_itself else null
	if _ticking_body:
		_ticking_body.tick_started.connect(_on_tick_started)
	if is_running:
		add_to_group(_Senses.GROUP)
		process_physics_priority = _body.process_physics_priority - 1
	set_physics_process(is_running and ticks_itself)


func _on_tick_started() -> void:
	if can_process():
		tick(_time)


func _press(inputs: Vector4i) -> void:
	direction = inputs.x
	vertical = inputs.y
	jump = inputs.z != 0
	dash = inputs.w != 0
	var body := _body as ProfileBody2D
	if body and not body.use_input:
		body.held_direction = direction
		body.held_vertical = vertical
		body.held_jump = jump
		body.held_dash = dash
