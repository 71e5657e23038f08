class_name IntroductionCard
extends PanelContainer
## The card that explains a minigame and its buttons before the countdown.


func present(stage: Minigame) -> void:
	var tournament := stage.session.tournament
	var count := [tournament.game_index + 1, tournament.order.size()]
	(%Count as Label).text = tr("Game %d of %d") % count
	(%Title as Label).text = stage.spec.title
	(%Description as Label).text = stage.spec.description
	(%Rule as Label).visible = stage.spec.must_run
	(%Hint as Prompt).show_template(stage.spec.hint)
	var inputs := stage.session.roster.seats.map(func(seat: Seat) -> InputSource: return seat.input)
	var players := inputs.filter(func(input: InputSource) -> bool: return input is SeatInput)
	if players.size() > 1:
		_show_hint_for_each(players, stage.spec.hint)


## Leaves out what the players need least, if it would otherwise be taller than `height`.
func fit_into(height: float) -> void:
	var extras: Array[Control] = [%Count, $Lines/Ornament]
	var gap := ($Lines as Control).get_theme_constant(&"separation")
	var whole := get_combined_minimum_size().y
	for extra: Control in extras:
		whole += 0.0 if extra.visible else extra.get_combined_minimum_size().y + gap
	for extra: Control in extras:
		extra.visible = whole <= height
	reset_size()


# Shows one line of buttons for each different kind of device that the local players use.
func _show_hint_for_each(players: Array, template: String) -> void:
	var first: Prompt = %Hint
	first.device = (players[0] as SeatInput).device
	var shown := [first.text]
	for player: SeatInput in players.slice(1):
		var line: Prompt = first.duplicate()
		first.get_parent().add_child(line)
		line.device = player.device
		line.show_template(template)
		line.visible = line.text not in shown
		shown.append(line.text)
