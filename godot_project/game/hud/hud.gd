class_name Hud
extends CanvasLayer
## Health, mana, weapon, souls, XP and level. It changes only when a signal says so.

const IDLE_SLOT := Color(0.55, 0.55, 0.65)
const HABIT_WARNINGS: PackedStringArray = [
	"They expect your sword, and answer with magic. Use the bow.",
	"They expect your bow, and answer with the sword. Use magic.",
	"They expect your magic, and answer with the bow. Use the sword.",
]
const BANNER_SECONDS := 2.5
## Seconds of the run between two warnings of one habit.
const WARNING_INTERVAL := 20.0

var _run: Run
var _hero: Hero
var _banner_fade: Tween
var _next_warnings: Array[float] = [0.0, 0.0, 0.0]

@onready var _health: ProgressBar = %Health
@onready var _health_text: Label = %HealthText
@onready var _mana: ProgressBar = %Mana
@onready var _xp: ProgressBar = %Xp
@onready var _level: Label = %Level
@onready var _points: Label = %Points
@onready var _souls: Label = %Souls
@onready var _slots: Array[Control] = [%Sword, %Bow, %Magic]
@onready var _marker: Control = %Marker
@onready var _taunt: Control = %Taunt
@onready var _boss: Control = %Boss
@onready var _boss_name: Label = %BossName
@onready var _boss_health: ProgressBar = %BossHealth
@onready var _banner: Label = %Banner


func watch(run: Run, hero: Hero) -> void:
	_run = run
	_hero = hero
	(%BrainOverlay as BrainOverlay).field = hero.field
	run.souls_changed.connect(_show_souls)
	run.progression.cambio.connect(_show_progression)
	hero.health_changed.connect(_show_health)
	hero.weapon_changed.connect(_show_weapon)
	hero.arsenal.mana_changed.connect(_fill.bind(_mana))
	hero.arsenal.mana_lacked.connect(_flash.bind(_mana))
	hero.arsenal.taunt_changed.connect(_show_taunt)
	_show_souls(run.souls)
	_show_progression()
	_show_health(hero.health, hero.max_health)
	_show_weapon(hero.weapon)
	_fill(hero.arsenal.mana, hero.arsenal.max_mana(), _mana)


func watch_boss(boss: Warden) -> void:
	_boss_name.text = boss.spec.title
	_fill(boss.health, boss.max_health, _boss_health)
	boss.health_changed.connect(_fill.bind(_boss_health))
	boss.roused.connect(_announce.bind(boss.spec.title + " is roused!"))
	boss.died.connect(_boss.hide)
	boss.died.connect(_announce.bind("Break the seal!"))
	_boss.show()


## Tells a player who keeps to the weapon `habit` that an enemy has drawn its counter.
func warn_of_habit(habit: int) -> void:
	if habit == _hero.weapon and _run.seconds() >= _next_warnings[habit]:
		Sounds.cue(self, &"habit_read")
		_next_warnings[habit] = _run.seconds() + WARNING_INTERVAL
		_announce(HABIT_WARNINGS[habit])


func _fill(value: float, maximum: float, bar: ProgressBar) -> void:
	bar.max_value = maximum
	bar.value = value


func _flash(item: CanvasItem) -> void:
	create_tween().tween_property(item, ^"modulate", Color.WHITE, 0.25).from(Fighter.FLASH)


func _show_health(health: int, maximum: int) -> void:
	_fill(health, maximum, _health)
	_health_text.text = "%d/%d" % [health, maximum]


func _show_souls(total: int) -> void:
	_souls.text = str(total)


func _show_progression() -> void:
	var progression := _run.progression
	var cost := progression.xp_para_siguiente()
	_fill(progression.xp_en_nivel_actual() if cost > 0 else 1, maxi(cost, 1), _xp)
	_level.text = "Level %d" % progression.nivel()
	_points.visible = progression.puntos_disponibles > 0
	_taunt.visible = progression.tiene_desbloqueo("provocar")


func _show_weapon(weapon: int) -> void:
	for index: int in _slots.size():
		_slots[index].modulate = Color.WHITE if index == weapon else IDLE_SLOT
	_marker.position.x = _slots[weapon].position.x


func _show_taunt(is_ready: bool) -> void:
	_taunt.modulate = Color.WHITE if is_ready else IDLE_SLOT


func _announce(text: String) -> void:
	_banner.text = text
	_banner.modulate.a = 1.0
	if _banner_fade != null:
		_banner_fade.kill()
	_banner_fade = create_tween()
	_banner_fade.tween_property(_banner, ^"modulate:a", 0.0, 0.5).set_delay(BANNER_SECONDS)
