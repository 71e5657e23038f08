class_name RunWatcher
extends Node
## Writes what happens in one area into the run's journal, and announces each feat as it is done.

const CHECK_TICKS := 30
## The curse that a run begins with is shown at this tick, after the title of the first area.
const CURSE_TICK := 280
const NOTICE := preload("res://game/campaign/feats/feat_notice.tscn")

## The name of each `Ground.danger_to`.
const PITS: Dictionary[String, String] = {
	"chasm": "A long fall", "fire_trap": "A fire trap", "spikes": "Sharp spikes"
}

var _area: Area
var _run: Run
## The profile's journal with this run's, as of the last check.
var _progress: Journal
var _notice: FeatNotice
## The name of each foe that has been here. A shot can kill after its foe is gone.
var _names: Dictionary[CharacterSheet, String] = {}
var _slain: Array[CharacterSheet] = []
var _boss: Boss
## The damage that each weapon has dealt to the boss.
var _boss_wounds: Array[float] = [0.0, 0.0, 0.0]


func _init(area: Area) -> void:
	_area = area
	_run = area.run
	_progress = _run.past.merged({})
	_progress.fold_counts(_run.id)


func _ready() -> void:
	_notice = NOTICE.instantiate()
	_area.hud.get_node(^"Notices").add_child(_notice)
	_area.field.foe_added.connect(_on_foe_added)
	for foe: Fighter in _area.field.foes:
		_on_foe_added(foe)
	for hero: Hero in _area.heroes:
		hero.sheet.damaged.connect(_on_hero_damaged)
	_run.gear.changed.connect(_count_curses)
	_count_curses()
	for feat: Dictionary in Feats.done_in(_progress):
		_progress.note(Journal.FEAT % feat["id"])


func _physics_process(_delta: float) -> void:
	if not _area.is_over and _run.ticks % CHECK_TICKS == 0:
		_check_feats()
	if _run.ticks == CURSE_TICK and _run.stat("starting_curses") > 0.0:
		_show_the_first_curse()


## Call it when the run has ended, before it is paid.
func finish() -> void:
	if not _run.is_won:
		_run.journal.count(_run.id, "deaths")
		if is_instance_valid(_boss) and _boss.is_alive():
			BossMemory.record(_boss.boss_spec, _run, false, _worst_weapon())
	_check_feats()


func _check_feats() -> void:
	_progress.merge(RunSummary.measures_of(_run).to_dict())
	for feat: Dictionary in Feats.done_in(_progress):
		var key: String = Journal.FEAT % feat["id"]
		if not _progress.has(key):
			_progress.note(key)
			_run.journal.note(key)
			_notice.announce(feat, Feats.reward_of(feat, _run.gear))


func _show_the_first_curse() -> void:
	for id: String in _run.gear.artefacts():
		if _run.gear.kind_of(id) == "curse":
			_area.hud.show_find(_run.gear.info(id))
			return


func _count_curses() -> void:
	_run.journal.note("curses", _run.gear.artefacts().map(_run.gear.kind_of).count("curse"))


func _on_foe_added(foe: Fighter) -> void:
	var enemy := foe as Enemy
	if enemy == null or enemy is Effigy:
		return
	var kind := FoeKind.new(enemy.spec, _run.chapter())
	_run.journal.note(Journal.MET % kind.id)
	_names[enemy.sheet] = tr(kind.title)
	# An elite gets its traits just after it is added.
	_name_elite.call_deferred(enemy, kind)
	enemy.sheet.damaged.connect(_on_enemy_damaged.bind(enemy))
	if enemy is Boss:
		_boss = enemy
		_boss.shell.remembered.connect(_warn_of_the_shell)


func _name_elite(enemy: Variant, kind: FoeKind) -> void:
	if is_instance_valid(enemy) and (enemy as Enemy).is_elite:
		var parts := (enemy as Enemy).name_parts()
		parts[0] = kind.title
		_names[(enemy as Enemy).sheet] = Enemy.name_from(parts)


func _warn_of_the_shell() -> void:
	_area.hud.announce(
		"It remembers %s. Dodge, or change weapon", [tr(BossMemory.WEAPONS[_boss.memory.weapon])]
	)


# The sheet announces a fatal wound before the death, and so before the last boss ends the run.
func _on_enemy_damaged(
	amount: float, _source: CharacterSheet, tags: Array[String], enemy: Enemy
) -> void:
	var weapon := Array(WeaponSpec.NAMES).find_custom(tags.has)
	if enemy == _boss and weapon >= 0:
		_boss_wounds[weapon] += amount
	if enemy.health > 0 or enemy.is_summoned or _area.is_over or enemy.sheet in _slain:
		return
	_slain.append(enemy.sheet)
	_run.journal.count(_run.id, "elite_kills", int(enemy.sheet.has_tag("elite")))
	_run.journal.count(_run.id, "lingering_kills", int("periodic" in tags))
	if weapon >= 0:
		_run.journal.count(_run.id, WeaponSpec.NAMES[weapon] + "_kills")
	if enemy == _boss:
		_run.journal.note("revenges", int(_boss.memory.has_killed))
		_run.journal.note("flawless_bosses", int(not _run.place.is_spent("flawless")))
		BossMemory.record(_boss.boss_spec, _run, true, _worst_weapon())


func _on_hero_damaged(_amount: float, source: CharacterSheet, tags: Array[String]) -> void:
	if _area.is_over:
		return
	# This is saved, so that Quit and Continue do not hide a wound.
	if _boss != null and "cost" not in tags and not _run.place.is_spent("flawless"):
		_run.place.spend("flawless")
	if source in _names:
		_run.last_wounded_by = _names[source]
	elif "cost" in tags or source in _run.brothers.sheets:
		_run.last_wounded_by = tr("A price that you chose to pay")
	elif "pit" in tags:
		var is_cause := func(tag: String) -> bool: return tag in tags
		_run.last_wounded_by = tr(PITS[PITS.keys().filter(is_cause)[0]])
	elif _run.place.stage == Place.Stage.SET_PIECE:
		_run.last_wounded_by = tr(_run.chapter().set_piece.title)
	else:
		_run.last_wounded_by = tr("The crypt itself")


func _worst_weapon() -> int:
	return _boss_wounds.find(_boss_wounds.max()) if _boss_wounds.max() > 0.0 else Hit.NO_WEAPON
