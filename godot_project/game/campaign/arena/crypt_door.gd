class_name CryptDoor
extends PanelContainer
## The sign over one of the two doors that appear when a seal is broken. It names the crypt behind
## that door, and the reward for going there.

signal chosen

const SCENE := "res://game/campaign/arena/crypt_door.tscn"
## The doors stand as near as they can to these shares of the screen's width.
const PLACES: Array[float] = [0.33, 0.71]
## The bottom of the sign is this far above the floor, which leaves room for the door's prompt.
const HEIGHT := 74.0

## An index into `RunRules.chapters`.
var chapter := 0
## A key of `DoorRewards.SIGNS`.
var reward := ""
var opening: Interactable


## Adds the two doors of the run's current arena. If only one chapter is left, both lead to it.
static func add_to(area: Area) -> Array[CryptDoor]:
	var random := area.run.random_for("doors")
	var chapters := area.run.place.next_chapters(area.run.rules.chapters)
	var rewards := DoorRewards.SIGNS.keys()
	# The last chapter has no shrine at which to spend them.
	if area.run.rules.chapters[chapters[0]].crypt == null:
		rewards.erase("souls")
	var doors: Array[CryptDoor] = []
	for share: float in PLACES:
		var door: CryptDoor = (load(SCENE) as PackedScene).instantiate()
		door.chapter = (
			chapters.pop_at(random.randi() % chapters.size()) if chapters else doors[0].chapter
		)
		door.reward = rewards.pop_at(random.randi() % rewards.size())
		door._stand(area, _floor_near(area, area.field.view.size.x * share))
		doors.append(door)
	return doors


func appear(effects: Effects) -> void:
	opening.show()
	add_to_group(NoticeBoard.AVOIDED)
	get_tree().call_group(NoticeBoard.GROUP, &"queue_sort")
	effects.play(&"level_up", opening.position)


# The boss may have broken a part of the floor.
static func _floor_near(area: Area, x: float) -> Vector2:
	var ground := area.field.ground
	var floor_y := ground.feet_in(area.layout.start).y
	for step: int in ground.layout.width:
		var feet := Vector2(
			roundf(x) + ceili(step / 2.0) * Ground.TILE * (1 - step % 2 * 2), floor_y
		)
		if ground.is_footing(feet):
			return feet
	return ground.feet_in(area.layout.exit)


func _stand(area: Area, feet: Vector2) -> void:
	var next := area.run.rules.chapters[chapter]
	opening = area.add_interactable(
		&"door", feet, "{interact} Enter, and take this gift", chosen.emit
	)
	(%Crypt as Label).text = next.title
	(%Boss as Label).text = next.boss.title
	(%Icon as TextureRect).texture = Icons.named(DoorRewards.SIGNS[reward][0])
	(%Reward as Label).text = DoorRewards.SIGNS[reward][1]
	minimum_size_changed.connect(_hang)
	opening.add_child(self)
	_hang()


func _hang() -> void:
	reset_size()
	position = (opening.feet - opening.position - Vector2(size.x / 2.0, HEIGHT + size.y)).round()
