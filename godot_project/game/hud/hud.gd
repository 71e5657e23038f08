class_name Hud
extends CanvasLayer
## The brothers' state, and what the game has to tell them. It changes only when a signal says so.

const IDLE_SLOT := Color(0.55, 0.55, 0.65)
const HABIT_WARNINGS: PackedStringArray = [
	"They expect your sword, and answer with magic. Use the bow.",
	"They expect your bow, and answer with the sword. Use magic.",
	"They expect your magic, and answer with the bow. Use the sword.",
]
const BANNER_SECONDS := 2.5
const CARD_SECONDS := 4.0
## Seconds of the run between two warnings of one habit.
const WARNING_INTERVAL := 30.0

var _run: Run
var _hero: Hero
var _fades: Dictionary[Control, Tween] = {}
var _next_warnings: Array[float] = [0.0, 0.0, 0.0]

@onready var vitals: Array[Vitals] = [%First, %Second]
@onready var speech: Speech = %Speech
@onready var map: DungeonMap = %Map
@onready var _slots: Array[TextureRect] = [%Sword, %Bow, %Magic]
@onready var _boss: Control = %Boss


func watch(run: Run, heroes: Array[Hero]) -> void:
	_run = run
	_hero = heroes[0]
	(%BrainOverlay as BrainOverlay).field = _hero.field
	for hero: Hero in heroes:
		vitals[hero.player].watch(hero)
	run.souls_changed.connect(_show_souls)
	run.progression.cambio.connect(_show_progression)
	run.gear.changed.connect(_show_gear)
	_hero.weapon_changed.connect(_show_weapon)
	_show_souls(run.souls)
	_show_progression()
	_show_gear()
	_show_weapon(_hero.weapon)


func watch_boss(boss: Boss) -> void:
	(%BossName as Label).text = "%s, %s" % [boss.spec.title, boss.lore.epithet]
	Vitals.fill(boss.health, boss.max_health, %BossHealth)
	boss.health_changed.connect(Vitals.fill.bind(%BossHealth))
	boss.died.connect(_boss.hide)
	(%Weakness as TextureRect).texture = Icons.named(Fighter.WEAPON_NAMES[boss.lore.weakness])
	boss.weakness_found.connect((%Weakness as Control).show)
	_boss.show()


## Tells a player who keeps to the weapon `habit` that an enemy has drawn its counter.
func warn_of_habit(habit: int) -> void:
	if habit == _hero.weapon and _run.seconds() >= _next_warnings[habit]:
		Sounds.cue(self, &"habit_read")
		_next_warnings[habit] = _run.seconds() + WARNING_INTERVAL
		announce(HABIT_WARNINGS[habit])


func announce(text: String) -> void:
	(%Banner as Label).text = text
	_show_for(%Banner, BANNER_SECONDS)


func show_title(title: String, subtitle: String) -> void:
	(%CardIcon as Control).hide()
	(%CardTitle as Label).text = title
	(%CardText as Label).text = subtitle
	_show_for(%Card, CARD_SECONDS)


## `find` is an artefact's or a weapon variant's entry.
func show_find(find: Dictionary) -> void:
	show_title(find["name"], find["description"])
	(%CardIcon as TextureRect).texture = Icons.named(find["icon"])
	(%CardIcon as Control).show()


## Shows a lesson until the next; "" for none.
func teach(lesson: String) -> void:
	(%LessonText as Prompt).show_template(lesson)
	(%Lesson as Control).visible = not lesson.is_empty()


func _show_souls(total: int) -> void:
	(%Souls as Label).text = str(total)


func _show_progression() -> void:
	var progression := _run.progression
	var cost := progression.xp_para_siguiente()
	Vitals.fill(progression.xp_en_nivel_actual() if cost > 0 else 1, maxi(cost, 1), %Xp)
	(%Level as Label).text = "Level %d" % progression.nivel()
	(%Points as Control).visible = progression.puntos_disponibles > 0


func _show_gear() -> void:
	var gear := _run.gear
	for weapon: int in _slots.size():
		var plain := {"icon": Fighter.WEAPON_NAMES[weapon]}
		_slots[weapon].texture = Icons.named(
			Gear.VARIANTS.data.get(gear.wielded[weapon], plain)["icon"]
		)
	for id: String in gear.artefacts.slice(%Artefacts.get_child_count()):
		var icon := TextureRect.new()
		icon.texture = Icons.named(Gear.ARTEFACTS.data[id]["icon"])
		%Artefacts.add_child(icon)


func _show_weapon(weapon: int) -> void:
	for index: int in _slots.size():
		_slots[index].modulate = Color.WHITE if index == weapon else IDLE_SLOT
	(%Marker as Control).position.x = _slots[weapon].position.x


func _show_for(item: Control, seconds: float) -> void:
	item.modulate.a = 1.0
	item.show()
	if item in _fades:
		_fades[item].kill()
	_fades[item] = create_tween()
	_fades[item].tween_property(item, ^"modulate:a", 0.0, 0.5).set_delay(seconds)
	_fades[item].tween_callback(item.hide)
