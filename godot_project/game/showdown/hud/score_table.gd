class_name ScoreTable
extends PanelContainer
## The table of scores after a heat or a minigame. Its rows appear from the last place to the first.

const ROW_SECONDS := 0.22

var _showing: Tween


func present(sheet: ScoreSheet, spec: MinigameSpec, seats: Array[Seat]) -> void:
	var is_heat := sheet.heat != ScoreSheet.WHOLE_GAME
	var heat := tr("Heat %d of %d") % [sheet.heat + 1, spec.heats]
	(%Title as Label).text = heat if is_heat else tr(spec.title)
	(%Totals as Label).text = "Sum of the heats" if is_heat else "Points"
	show()
	if _showing != null:
		_showing.kill()
	_showing = create_tween()
	for place: int in range(seats.size() - 1, -1, -1):
		var row: ScoreRow = %Rows.get_child(place)
		var seat := sheet.finish[place]
		row.present(place, seats[seat], sheet.gained[seat], sheet.totals[seat])
		row.modulate.a = 0.0
		_showing.tween_property(row, ^"modulate:a", 1.0, ROW_SECONDS)
		if place > 0:
			_showing.tween_callback(Sounds.cue.bind(self, &"tally"))
	_showing.tween_callback(Sounds.cue.bind(self, &"tally_first"))
