class_name FoeKind
extends RefCounted
## One kind of foe as the player sees it. Each race's ordinary enemies are kinds of their own,
## although they share their `EnemySpec`.

var spec: EnemySpec
var chapter: Chapter
var id: String
var title: String


func _init(its_spec: EnemySpec, its_chapter: Chapter) -> void:
	spec = its_spec
	chapter = its_chapter
	var source: Resource = frames() if spec.is_ordinary else spec
	id = source.resource_path.get_file().get_basename()
	# Only the Marrowkin's weakest are skeletons.
	title = "Thrall" if id.ends_with("_thrall") else spec.title


func frames() -> SpriteFrames:
	return spec.frames_in(chapter)


## Returns the name of the animation in which it stands still.
func idle() -> StringName:
	return &"idle" if frames().has_animation(&"idle") else &"sword_idle"


## Returns every kind, chapter by chapter.
static func all(rules: RunRules) -> Array[FoeKind]:
	var kinds: Array[FoeKind] = []
	for each: Chapter in rules.chapters:
		var specs: Array = Array(rules.enemies) if each.race else []
		for foe: EnemySpec in specs + [each.special_enemy, each.second_enemy, each.boss]:
			if foe != null:
				kinds.append(FoeKind.new(foe, each))
	return kinds
