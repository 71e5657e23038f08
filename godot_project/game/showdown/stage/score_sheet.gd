class_name ScoreSheet
extends RefCounted
## The points that each seat got from one heat or one minigame, for `ScoreTable` to show. A heat is
## one of several rounds of the same minigame.

const WHOLE_GAME := -1

## From 0, or `WHOLE_GAME`.
var heat := WHOLE_GAME
## The seats, the best first.
var finish: PackedInt32Array
## By seat.
var gained := PackedInt32Array()
## By seat: the sum of this minigame's heats so far, or the points in the whole tournament.
var totals: PackedInt32Array


static func of_game(
	order: PackedInt32Array, points: PackedInt32Array, sums: PackedInt32Array
) -> ScoreSheet:
	var sheet := ScoreSheet.new()
	sheet.finish = order
	sheet.gained = points
	sheet.totals = sums
	return sheet


static func of_heat(number: int, order: PackedInt32Array, sums: PackedInt32Array) -> ScoreSheet:
	var points := PackedInt32Array()
	for seat: int in order.size():
		points.append(ShowdownTournament.heat_points_by_place()[order.find(seat)])
	var sheet := of_game(order, points, sums)
	sheet.heat = number
	return sheet
