class_name Hud
extends CanvasLayer
## The campaign's HUD. It shows the heroes' status, the boss's health, the map and messages.

const BANNER_SECONDS := 2.5
const CARD_SECONDS := 4.0
const POINTS_TOP := 25.0

var _run: Run
var _hero: Hero
var _banner := ""
var _banner_values := []

@onready var hero_statuses: Array[HeroStatus] = [%First, %Second]
@onready var dialogue: BossDialogue = %Dialogue
@onready var map: DungeonMap = %Map
@onready var screen_tint: ScreenTint = $ScreenTint


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _run != null:
		_write_level()
		_write_banner()


func watch(run: Run, heroes: Array[Hero]) -> void:
	_run = run
	_hero = heroes[0]
	(%BrainOverlay as BrainOverlay).field = _hero.field
	(%SoulCounter as SoulCounter).watch(run, _hero.field)
	($HudFader as HudFader).watch(_hero.field)
	($Notices as NoticeBoard).watch(_hero.field, ($HudFader as HudFader).bodies)
	(%Artefacts as ArtefactRow).watch(run.gear)
	hero_statuses[0].statuses.item_rect_changed.connect(_place_points)
	screen_tint.watch(_hero.field)
	screen_tint.party_died.connect(($Notices as Control).hide)
	for hero: Hero in heroes:
		hero_statuses[hero.player].watch(hero)
	var xp: XpProgressBar = %Xp
	xp.progresion = run.progression
	xp.level_shown.connect(Effects.glint.bind(xp).unbind(1))
	if not Effects.are_visible:
		xp.max_seconds = 0.0
	run.progression.cambio.connect(_show_progression)
	run.gear.changed.connect(_reveal_map)
	_show_progression()
	_reveal_map()
	if run.place.stage == Place.Stage.CRYPT:
		(%Progress as CryptProgress).watch(_hero.field)


func watch_dungeon(state: DungeonState) -> void:
	map.state = state
	map.show()
	state.item_collected.connect(_show_key.unbind(1))
	_show_key()


func watch_boss(boss: Boss) -> void:
	var card: BossCard = %BossCard
	card.present(boss.boss_spec)
	(%Boss as BossBar).watch(boss)
	boss.introduction.line_began.connect(_greet.bind(boss))
	boss.introduction.ended.connect(card.hide)
	boss.introduction.ended.connect(dialogue.hide)
	boss.shell.puzzled.connect(announce.bind("Dodge, or change weapon, to break its shell"))
	boss.died.connect((%BannerPlate as Control).hide)


## `text` is translated here, and then formatted with `values` if there are any.
func announce(text: String, values: Array = [], delay: float = 0.0) -> void:
	_banner = text
	_banner_values = values
	_write_banner()
	(%BannerPlate as Notice).show_for(BANNER_SECONDS, delay)


func clear_messages() -> void:
	(%BannerPlate as Control).hide()
	dialogue.hide()


func show_title(title: String, subtitle: String, delay: float = 0.0) -> void:
	(%CardIcon as Control).hide()
	(%CardTitle as Label).text = title
	(%CardText as Label).text = subtitle
	(%Card as Notice).show_for(CARD_SECONDS, delay)


## Shows a found item. `find` has its `name`, `description` and `icon`.
func show_find(find: Dictionary, delay: float = 0.0) -> void:
	show_title(find["name"], find["description"], delay)
	(%CardIcon as TextureRect).texture = Icons.named(find["icon"])
	(%CardIcon as Control).show()


## Shows a tutorial lesson until the next call. An empty text hides it.
func teach(lesson: String) -> void:
	(%LessonText as Prompt).show_template(lesson)
	(%Lesson as Control).visible = not lesson.is_empty()


## Like `teach`, for the lesson of a read, which may come while the tutorial shows one.
func teach_read(lesson: String) -> void:
	(%ReadLessonText as Prompt).show_template(lesson)
	(%ReadLesson as Control).visible = not lesson.is_empty()


func _show_progression() -> void:
	var progression := _run.progression
	(%Points as Control).visible = progression.puntos_disponibles > 0
	_write_level()


# The reminder of skill points is under the first hero's statuses, if he has any.
func _place_points() -> void:
	(%Points as Control).position.y = POINTS_TOP
	var statuses := hero_statuses[0].statuses.get_rect()
	if statuses.has_area():
		(%Points as Control).position.y = statuses.end.y


func _write_level() -> void:
	(%Level as Label).text = tr("Level %d") % _run.progression.nivel()


func _write_banner() -> void:
	(%Banner as Prompt).show_template(tr(_banner) % _banner_values if _banner_values else _banner)


func _show_key() -> void:
	var is_held := func(item: Dictionary) -> bool: return map.state.has(item["id"])
	(%Key as Control).visible = map.state.layout.items.any(is_held)


func _reveal_map() -> void:
	if _run.brothers.shared.has_tag("sees_map"):
		map.reveal = DungeonMap.Reveal.EVERYTHING


func _greet(line: String, boss: Boss) -> void:
	(%BossCard as Control).hide()
	dialogue.say(boss, [line])
