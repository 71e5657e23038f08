class_name CreditsScreen
extends Menu
## The credits screen. It lists who made the game and what it uses, and can show each character.

## Set it before the screen enters the tree.
var rules: RunRules

## Brothers, enemies and bosses: each has a `title` and `frames`.
var _cast: Array[Resource] = []

@onready var _who: Stepper = %Who
@onready var _figure: AnimatedSprite2D = %Figure


func _ready() -> void:
	super()
	_cast.assign(rules.brothers)
	for chapter: Chapter in rules.chapters:
		if chapter.special_enemy != null:
			_cast.append_array([chapter.special_enemy, chapter.second_enemy])
		_cast.append(chapter.boss)
	_who.titles = _cast.map(func(it: Resource) -> String: return it.get(&"title"))
	_who.stepped.connect(_present)
	_who.stepped.connect(Sounds.cue.bind(self, &"ui_move").unbind(1))
	_who.grab_focus()
	_present(0)


func _present(index: int) -> void:
	var member := _cast[index]
	_figure.sprite_frames = member.get(&"frames")
	_figure.offset = (member as EnemySpec).sprite_offset if member is EnemySpec else Vector2(0, -24)
	_figure.scale = Vector2.ONE * (1.0 if member is BossSpec else 2.0)
	_figure.play(&"idle" if _figure.sprite_frames.has_animation(&"idle") else &"sword_idle")
	(%Epithet as Label).text = (member as BossSpec).epithet if member is BossSpec else ""
