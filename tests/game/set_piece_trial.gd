extends Node
## Lets bots play one set piece alone, with about the level and the items of that point in a run.

const XP_A_CHAPTER = 2500
const ARTEFACTS_A_CHAPTER = 2
const LONGEST_TICKS = 60 * 240

var area
var run
## `outcome` is "through", "death" or "stuck". `lost` is the damage as a share of their health.
## `hidden` counts the ticks with a living hero's head off the screen, and `backwards` the ticks in
## which the camera went left.
var result = {outcome = "", ticks = 0, empty = 0, lost = 0.0, hidden = 0, backwards = 0}

var _bots = []
var _camera_x = 0.0


func _init(chapter, skill_name, run_seed, party):
	process_physics_priority = 2
	run = Run.new(MetaProgresion.new(), run_seed)
	run.party.assign(party)
	run.place.chapter = chapter
	run.place.stage = Place.Stage.SET_PIECE
	run.has_lessons = false
	run.progression.ganar_xp(XP_A_CHAPTER * (chapter + 0.4))
	var build = BotBuild.new(BotBuild.ids()[run_seed % BotBuild.ids().size()])
	for _point in run.progression.puntos_disponibles:
		for id in Array(build.skills).filter(run.tree.puede_invertir).slice(0, 1):
			run.tree.invertir(id)
	var loot = Loot.new(run, "trial")
	for _item in (chapter + 1) * ARTEFACTS_A_CHAPTER:
		run.gear.take(loot.artefact())
	for _temper in chapter:
		run.gear.take(Gear.temper_item(build.weapon))
	var skill = load("res://datos/bots/%s.tres" % skill_name).duplicate()
	skill.favourite_weapon = build.weapon
	for player in party.size():
		_bots.append(Bot.new(skill, run_seed * 2 + player))
		add_child(_bots[-1])


func _ready():
	area = Campaign.AREAS[Place.Stage.SET_PIECE].instantiate()
	area.run = run
	area.input_sources.assign(_bots)
	add_child(area)
	for hero in area.heroes:
		_bots[hero.player].enter(area, hero)
		hero.damaged.connect(_on_damaged.bind(hero))


func _physics_process(_delta):
	if result.outcome:
		return
	var field = area.field
	var is_seen = func(foe): return foe is Enemy and field.view.has_point(foe.center())
	if not field.foes.any(is_seen):
		result.empty += run.ticks - result.ticks
	result.ticks = run.ticks
	result.backwards += int(field.view.position.x < _camera_x)
	_camera_x = field.view.position.x
	for hero in area.heroes:
		var head = hero.position - Vector2(0, hero.body_size.y)
		var is_in_a_pit = hero.position.y > area.layout.height * Ground.TILE - 2.0
		result.hidden += int(hero.is_alive() and not is_in_a_pit and not field.view.has_point(head))
	if area.is_over:
		result.outcome = "death" if area.has_run_ended else "through"
	elif run.ticks > LONGEST_TICKS:
		result.outcome = "stuck"


func _on_damaged(damage, hero):
	result.lost += float(damage) / hero.max_health / area.heroes.size()
