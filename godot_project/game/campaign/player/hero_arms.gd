class_name HeroArms
extends Node
## Keeps the move of the weapon on each of a hero's buttons, and shows him with the one in his hand.

## A brother's pictures with one variant, by the name of his usual pictures and the variant's id.
const FRAMES := "res://game/assets/characters/arms/%s_%s.tres"

## One for each `EnemyBrain.Weapon`.
var moves: Array[WeaponMove] = []

var _frames: Array[SpriteFrames] = []

@onready var _hero: Hero = get_parent()
@onready var _gear := _hero.field.run.gear


func _ready() -> void:
	_gear.changed.connect(_take_up)
	_hero.weapon_changed.connect(_show)
	_take_up()


func _take_up() -> void:
	var frames: Array[SpriteFrames] = []
	moves.clear()
	for weapon: int in WeaponSpec.NAMES.size():
		var id := _gear.wielded(weapon)
		var info := _gear.info(id) if id else _hero.sheet.ability_info(WeaponSpec.NAMES[weapon])
		moves.append(WeaponMove.new(CharacterFiles.meta_of(info)["move"]))
		var path := FRAMES % [_hero.spec.frames.resource_path.get_file().get_basename(), id]
		frames.append(load(path) if id and ResourceLoader.exists(path) else _hero.spec.frames)
	_frames = frames
	_show(_hero.weapon)


func _show(weapon: int) -> void:
	var sprite: FighterSprite = _hero.get_node(^"Sprite")
	if sprite.sprite_frames == _frames[weapon]:
		return
	var playing := sprite.animation
	sprite.sprite_frames = _frames[weapon]
	if sprite.sprite_frames.has_animation(playing):
		sprite.play(playing)
