extends TestCase
## An XpProgressBar follows a Progresion, and animates each gain.

var bar
var progresion
var levels


func before_each():
	progresion = Progresion.new()
	bar = XpProgressBar.new()
	bar.progresion = progresion
	add_child(bar)
	levels = record(bar.level_shown)


func test_many_levels_are_each_shown_in_bounded_time():
	var ends = record(bar.finished)
	progresion.ganar_xp(progresion.curva.total_hasta(50) + 125_000)
	await ticks(30)
	check(bar.shown_level > 1 and bar.shown_level < 50)
	progresion.dar_puntos(1)
	check(bar.is_running(), "a change of points does not cut it short")
	await ticks(93)
	check_eq(levels, range(2, 51).map(func(it): return [it]))
	check_near(bar.ratio, 0.5, 1e-6)
	check_eq(ends.size(), 1)


func test_a_load_and_a_new_curve_show_at_once_and_announce_nothing():
	progresion.ganar_xp(50)
	await ticks(3)
	progresion.de_dict({xp = 300, puntos = 0, desbloqueos = []})
	check_eq([bar.shown_level, bar.ratio, bar.is_running()], [2, 0.5, false])
	progresion.curva.forma = CurvaXP.Forma.LINEAL
	check_eq([bar.shown_level, bar.ratio], [3, 0.0])
	await ticks(60)
	check_eq([bar.shown_level, levels], [3, []])


func test_it_stays_full_at_the_last_level():
	bar.text = "{level}: {xp}/{cost}"
	bar.last_level_text = "Top"
	progresion.curva.nivel_max = 3
	progresion.ganar_xp(30)
	bar.skip()
	check_eq(bar.get_shown_text(), "1: 30/100")
	progresion.ganar_xp(1_000_000)
	await ticks(130)
	check_eq([bar.ratio, bar.get_shown_text(), levels], [1.0, "Top", [[2], [3]]])


func test_a_handler_may_gain_more():
	bar.level_shown.connect(func(_level): progresion.ganar_xp(400), CONNECT_ONE_SHOT)
	progresion.ganar_xp(100)
	await ticks(200)
	check_eq([levels, bar.is_running()], [[[2], [3]], false])


func test_it_lets_go_of_a_former_progression():
	bar.progresion = null
	progresion.ganar_xp(150)
	await ticks(5)
	check_eq([bar.ratio, levels], [0.0, []])


func test_a_load_after_a_gain_in_a_pause_announces_nothing():
	bar.process_mode = PROCESS_MODE_DISABLED
	progresion.ganar_xp(10)
	progresion.de_dict({xp = 300, puntos = 0, desbloqueos = []})
	check_eq([bar.shown_level, bar.is_running(), levels], [2, false, []])


func test_it_runs_in_real_time_while_the_game_is_slowed_or_paused():
	process_mode = PROCESS_MODE_PAUSABLE
	for halt in [
		Engine.set_time_scale.bind(0.1),
		Engine.set_time_scale.bind(0.0),
		get_tree().set_pause.bind(true)
	]:
		progresion.ganar_xp(20)
		halt.call()
		await ticks(5)
		check(bar.is_running())
		await ticks(12)
		check(not bar.is_running())


func test_it_waits_in_a_pause_if_its_mode_or_its_own_handler_says_so():
	process_mode = PROCESS_MODE_PAUSABLE
	bar.level_shown.connect(func(_level): get_tree().paused = true, CONNECT_ONE_SHOT)
	progresion.ganar_xp(500)
	await ticks(130)
	check_eq(levels, [[2]])
	get_tree().paused = false
	await ticks(130)
	check_eq(levels, [[2], [3]])
	bar.process_mode = PROCESS_MODE_PAUSABLE
	get_tree().paused = true
	progresion.ganar_xp(1)
	await ticks(30)
	check(bar.is_running())


func test_it_goes_on_under_a_new_parent():
	progresion.ganar_xp(500)
	await ticks(5)
	remove_child(bar)
	await ticks(5)
	add_child(bar)
	await ticks(130)
	check_eq([levels, bar.is_running()], [[[2], [3]], false])


func test_a_gain_inside_another_signal_is_animated():
	progresion.desbloqueado.connect(progresion.ganar_xp.bind(500).unbind(1), CONNECT_ONE_SHOT)
	progresion.desbloquear("trophy")
	check_eq([bar.shown_level, bar.is_running()], [1, true])
	await ticks(130)
	check_eq(levels, [[2], [3]])


func test_a_handler_that_skips_finishes_once():
	var ends = record(bar.finished)
	bar.level_shown.connect(func(_level): bar.skip())
	progresion.ganar_xp(600)
	await ticks(130)
	check_eq([levels, ends.size()], [[[2], [3]], 1])


func test_words_take_the_place_and_the_height_of_the_percentage():
	var height = bar.get_combined_minimum_size().y
	bar.text = "{level}"
	check_eq([bar.show_percentage, bar.get_combined_minimum_size().y], [false, height])
	bar.text = ""
	bar.last_level_text = "Top"
	check(bar.show_percentage)
	progresion.curva.nivel_max = 2
	progresion.xp_total = 100
	check(not bar.show_percentage)


func test_a_script_that_extends_it_may_have_its_own_ready():
	var script = GDScript.new()
	script.source_code = "@tool\nextends XpProgressBar\nfunc _ready():\n\tpass\n"
	script.reload()
	var heir = script.new()
	heir.text = "{level}"
	add_child(heir)
	check_eq([heir.step, heir.show_percentage], [0.0, false])
