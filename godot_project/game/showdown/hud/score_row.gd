class_name ScoreRow
extends HBoxContainer
## One player's line in a `ScoreTable`.


func present(place: int, seat: Seat, gained: int, total: int) -> void:
	(%Place as Label).text = str(place + 1)
	(%Place as Label).theme_type_variation = &"Accent" if place == 0 else &"Dim"
	(%Crest as Crest).costume = seat.costume
	(%Name as Label).text = seat.display_name()
	(%Name as Label).self_modulate = seat.costume.color
	(%Gained as Label).text = "+%d" % gained
	(%Total as Label).text = str(total)
