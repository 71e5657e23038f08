extends "tour.gd"
## Showdown's menus, and then a whole tournament of bots: each minigame, the corridor, the podium.

const TABLE_SEED = 4
const TRANSITION = 30
## The round times at which each minigame is photographed, in its first heat.
const MOMENTS = {
	"sky_is_falling": [12.0, 24.0],
	"bomb_people": [12.0, 24.0],
	"missile_mayhem": [12.0, 24.0],
	"conveyor_chaos": [5.0, 11.0],
	"dirt_race": [5.0, 18.0],
	"sweeper": [5.0, 11.0],
	"treadmill_shift": [5.0, 11.0],
}
## The minigame before which the corridor and the introduction are photographed.
const FEATURED = 3

var _showdown


func tour():
	take_hands_away()
	_showdown = game.show_showdown()
	_showdown.fixed_seed = TABLE_SEED
	await shoot("showdown_menu", TRANSITION)
	_showdown.play_here()
	await shoot("showdown_lobby", 2 * TRANSITION)
	_showdown.open_session(Link.new())
	_showdown.director.begin()
	for index in MOMENTS.size():
		await until(func(): return _showdown.screen is StandingsScreen)
		if index == FEATURED:
			await shoot("showdown_corridor", 150)
		await until(func(): return _showdown.screen is Minigame)
		await _minigame(_showdown.screen, index == FEATURED)
		await _last_scores(index == FEATURED)
	await until(func(): return _showdown.screen is Podium)
	await shoot("showdown_podium", 330)


func _minigame(stage, is_featured):
	if is_featured:
		await shoot("showdown_introduction", TRANSITION)
		await until(func(): return stage.time >= -1.8)
		await shoot("showdown_countdown", 0)
	for at in MOMENTS[stage.spec.id].size():
		await until(func(): return stage.time >= MOMENTS[stage.spec.id][at])
		if stage.manager.phase != RoundManager.Phase.PLAY:
			push_error("%s was over before its picture" % stage.spec.id)
		await shoot("showdown_%s_%d" % [stage.spec.id, at + 1], 0)


func _last_scores(is_featured):
	await _showdown.director.session.tournament.game_scored
	var stage = _showdown.screen
	if stage.spec.heats > 1:
		await until(
			func(): return stage.get_node("Hud").scores.get_node("%Totals").text == "Points"
		)
	if is_featured:
		await shoot("showdown_scores", 90)
