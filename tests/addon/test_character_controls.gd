extends TestCase
## The controls that show a CharacterSheet.

const DATA = """{
	"stats": {"might": 3, "power": "2 * might"},
	"pools": {"health": 100, "mana": {"max": 30, "regen": 1}},
	"statuses": [
		{"id": "burn", "name": "Burn %s", "icon": "f", "duration": 4, "stacking": "stack",
			"effects": [{"stat": "power", "mode": "percent", "value": -0.1}]},
		{"id": "aura"}, {"id": "secret", "tags": "hidden"}, {"id": "stun", "name": "Stunned"}
	],
	"abilities": [
		{"id": "bolt", "name": "Bolt", "icon": "b", "cost": {"mana": 20}, "cooldown": 3, "charges": 2,
			"cast_time": 1, "blocked_by": "stun", "on_target": [{"damage": 25}]},
		{"id": "jab", "on_target": [{"damage": 1}]}
	],
	"nodes": [{"id": "drill", "effects": [{"stat": "might", "value": 1}]}]
}"""

var hero = CharacterSheet.new()
var rat
var screen


func before_each():
	check_eq(hero.load_text(DATA), [])
	rat = hero.duplicate()
	screen = SubViewport.new()
	add_child(screen)


func test_the_status_bar_follows_statuses_and_lets_clicks_pass_beside_them():
	var bar = _show(StatusBar.new())
	for status in ["burn", "secret", "burn", "aura"]:
		hero.apply(status)
	hero.advance(1.55)
	await ticks(2)
	check_eq(bar.get_minimum_size(), Vector2(92, 44))
	check_eq(
		[10, 46, 60].map(func(x): return bar.get_status_at(Vector2(x, 9))), ["burn", "", "aura"]
	)
	check_eq(bar.describe("burn"), "Burn %s ×2\n-20% power\nTime left: 2.5 s")
	check_eq([bar.describe("aura"), bar.get_status_rect("secret")], ["aura", Rect2()])
	hero.advance(5.0)
	await ticks(2)
	check_eq([bar.get_status_rect("aura").position, bar.describe("burn")], [Vector2.ZERO, ""])


func test_a_click_casts_and_the_button_shows_each_stage():
	var button = _button("bolt")
	button.targets = [rat]
	await ticks(2)
	var refusals = record(button.refused)
	_click(button)
	hero.advance(0.25)
	check_near(button.get_state().cast_progress, 0.25)
	hero.advance(1.75)
	await ticks(2)
	var state = button.get_state()
	check_eq([rat.amount("health"), state.charges, state.cooldown_left], [75.0, 1, 2.0])
	_click(button)
	hero.apply("stun")
	_click(button)
	var messages = refusals.map(func(it): return button.explain(it[0]))
	check_eq(messages, ["Not enough mana", "Blocked by: Stunned"])
	var label = button.get_child(0, true)
	check_eq([label.visible, label.text], [true, "Blocked by: Stunned"])
	var lines = ["Bolt", "Costs 20 mana", "Cast time: 1 s", "Cooldown: 3 s", "Blocked by: Stunned"]
	check_eq(button.describe(), "\n".join(lines))


func test_an_action_uses_the_providers_target_only_while_the_button_is_shown():
	var button = _button("jab")
	button.action = &"ui_page_up"
	button.target_provider = func(): return rat
	var event = InputEventAction.new()
	event.action = button.action
	event.pressed = true
	screen.push_input(event)
	for property in ["visible", "use_on_press"]:
		button.set(property, false)
		screen.push_input(event)
		button.set(property, true)
	check_eq(rat.amount("health"), 99.0)


func test_icons_come_from_a_provider():
	var asked = []
	var provide = func(icon):
		asked.append(icon)
		return PlaceholderTexture2D.new()
	hero.apply("burn")
	_button("bolt").icon_provider = provide
	_show(StatusBar.new()).icon_provider = provide
	await ticks(2)
	check_eq(asked, ["b", "f"])


func test_a_refusal_is_translated():
	var words = Translation.new()
	words.locale = TranslationServer.get_locale()
	words.add_message("Not enough {pool}", "Falta {pool}")
	words.add_message("mana", "magia")
	TranslationServer.add_translation(words)
	hero.set_amount("mana", 0)
	check_eq(_button("bolt").explain(hero.why_not_use("bolt")), "Falta magia")
	TranslationServer.remove_translation(words)


func test_the_pool_bar_follows_regeneration_and_shows_0_only_when_empty():
	var bar = PoolBar.new()
	bar.pool = "mana"
	_show(bar)
	hero.set_amount("mana", 0)
	for step in [[0.0, "0 / 30"], [0.2, "1 / 30"], [14.7, "14 / 30"]]:
		hero.advance(step[0])
		await ticks(2)
		check_eq(bar.get_shown_text(), step[1])
	check_near(bar.ratio, 14.9 / 30.0, 1e-6)
	expect_error('no pool "manna"')
	bar.pool = "manna"


func test_controls_take_a_sheet_before_its_data_and_survive_a_patch():
	hero = CharacterSheet.new()
	var button = _button("bolt")
	var view = _show(SkillTreeView.new())
	var xp = _show(XpProgressBar.new())
	var pool = _show(PoolBar.new())
	_show(StatusBar.new())
	await ticks(2)
	hero.load_text(DATA)
	hero.apply("burn")
	hero.add_xp(100)
	xp.skip()
	await ticks(2)
	check_eq([button.get_state().name, view.selected, xp.shown_level], ["Bolt", "drill", 2])
	check_eq(pool.value, 100.0)
	hero.load_text("{}")
	await ticks(2)
	check_eq([button.get_state(), view.selected, pool.value], [{}, "", 0.0])


func test_the_trees_tooltip_shows_derived_stats():
	var view = _show(SkillTreeView.new())
	view.size = Vector2(300, 300)
	view.grab_focus()
	await ticks(2)
	var lines = view.find_children("", "Label", true, false).map(func(it): return it.text)
	check_eq(lines.slice(1, 3), ["might: 3 > 4", "power: 6 > 8"])


func _show(control):
	control.sheet = hero
	screen.add_child(control)
	return control


func _button(ability):
	var button = AbilityButton.new()
	button.ability = ability
	return _show(button)


func _click(button):
	screen.notify_mouse_entered()
	var move = InputEventMouseMotion.new()
	move.position = button.get_rect().get_center()
	screen.push_input(move)
	for is_down in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = move.position
		event.pressed = is_down
		screen.push_input(event)
	screen.notify_mouse_exited()
