class_name SetPiecePlan
extends RefCounted
## Joins the sections of a set piece into one level, and lists the marks that were written in them.

## Any enemy.
const ENEMY := "e"
## The chapter's special enemy.
const SPECIAL_ENEMY := "f"
## An enemy that leaps from the water. It must be over a one-way platform with nothing under it.
const LEAPER := "w"
const HEART := "+"
## One part of the danger, such as a hammer or a bell.
const DANGER := "x"
## The three cells of a gate.
const GATE := "|"
const MARKS: PackedStringArray = [ENEMY, SPECIAL_ENEMY, LEAPER, HEART, DANGER, GATE]
const AIR := "."
## The rows of ceiling. They keep the heroes' heads under the HUD.
const CEILING := 3
## The rows above the last floor, and the rows from the first floor down. They fill a screen.
const ABOVE := 14
const BELOW := 3

var layout: LevelLayout
## For each mark, its cells from left to right.
var marks: Dictionary[String, Array] = {}


static func choose(spec: SetPieceSpec, random: RandomNumberGenerator) -> SetPiecePlan:
	var left := spec.sections.duplicate()
	var chosen: Array[PackedStringArray] = []
	for _section: int in spec.section_count:
		var rows := rows_of(left.pop_at(random.randi() % left.size()))
		chosen.append(mirrored(rows) if spec.has_mirrors and random.randf() < 0.5 else rows)
	return SetPiecePlan.new(spec, chosen)


static func rows_of(section: String) -> PackedStringArray:
	return section.split("\n", false)


static func mirrored(rows: PackedStringArray) -> PackedStringArray:
	return Array(rows).map(func(row: String) -> String: return row.reverse())


func _init(spec: SetPieceSpec, chosen: Array[PackedStringArray]) -> void:
	var parts: Array[PackedStringArray] = [rows_of(spec.entrance)]
	for section: PackedStringArray in chosen:
		parts.append(section)
		if spec.joint:
			parts.append(rows_of(spec.joint))
	parts.append(rows_of(spec.ending))
	var rows := _stack(parts) if spec.is_tower else _line_up(parts)
	for row: int in CEILING:
		rows[row] = Ground.SOLID.repeat(rows[row].length())
	for mark: String in MARKS:
		marks[mark] = []
		for row: int in rows.size():
			var column := rows[row].find(mark)
			while column >= 0:
				marks[mark].append(Vector2i(column, row))
				column = rows[row].find(mark, column + 1)
			rows[row] = rows[row].replace(mark, AIR)
		marks[mark].sort()
	layout = LevelLayout.from_text("\n".join(rows))


func _stack(parts: Array[PackedStringArray]) -> PackedStringArray:
	var rows := PackedStringArray()
	for _row: int in BELOW - 1:
		rows.append(parts[0][-1])
	for part: PackedStringArray in parts:
		rows = part + rows
	for _row: int in CEILING:
		rows.insert(0, rows[0])
	return rows


# Each part begins at the height at which the one before it ends. The walls in its first and last
# rows go on to the top and the bottom of the level.
func _line_up(parts: Array[PackedStringArray]) -> PackedStringArray:
	var floor_row := ABOVE + _rise_to(parts[-1], parts[-1][-1].length() - 2)
	for part: PackedStringArray in parts.slice(0, -1):
		floor_row += _rise_to(part, -1)
	var rows := PackedStringArray()
	rows.resize(floor_row + BELOW)
	for part: PackedStringArray in parts:
		var top := floor_row - part.size() + 1
		var above := _walls_of(part[0])
		var below := _walls_of(part[-1])
		for row: int in rows.size():
			rows[row] += above if row < top else below if row > floor_row else part[row - top]
		floor_row -= _rise_to(part, -1)
	return rows


## Returns how many rows higher the floor in `column` is than the part's last row.
func _rise_to(part: PackedStringArray, column: int) -> int:
	var rise := 0
	while rise + 2 <= part.size() and part[-rise - 2][column] == Ground.SOLID:
		rise += 1
	return rise


func _walls_of(row: String) -> String:
	return row.replace_chars("".join(MARKS) + Ground.PLATFORM, AIR.unicode_at(0))
