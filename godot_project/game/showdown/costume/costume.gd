class_name Costume
extends RefCounted
## The appearance that tells one player from the others: a figure, two colours, a pattern, a crest
## and a number.

enum Pattern { PLAIN, HOOPS, CHEVRONS, HALVES, CHEQUERS, SASH }

const SHADER := preload("res://game/showdown/costume/costume.gdshader")
const FIGURES: Array[String] = ["arnau", "biel", "skeleton", "crow"]
## In the order of crests.png.
const CRESTS: Array[String] = [
	"Raven",
	"Wolf",
	"Owl",
	"Serpent",
	"Spider",
	"Moon",
	"Star",
	"Bell",
	"Tower",
	"Chalice",
	"Anchor",
	"Axe",
]
## Each seat gets a shade from a different family of colours. The families differ in lightness or
## between blue and yellow, so that colour-blind players can tell them apart.
const FAMILIES: Array[Array] = [
	[Color("f03a48"), Color("f0482c")],
	[Color("ffd028"), Color("ffe030")],
	[Color("3c78ff"), Color("9060ff")],
	[Color("8cf8e4"), Color("98f0ff")],
]
## A dark main colour gets a light second colour, and a light one gets a dark one.
const LIGHT_SECOND_COLORS: Array[Color] = [Color("fff4dc"), Color("ffd8a0"), Color("ffd0e4")]
const DARK_SECOND_COLORS: Array[Color] = [Color("46427c"), Color("8a2c60"), Color("1c7058")]
const SHADOW := Color("1c1038")
const LIGHT := Color("fffbe8")

## Bright enough for text and bars on the HUD.
var color := Color.WHITE
var second_color := DARK_SECOND_COLORS[0]
## An index into `FIGURES`.
var figure := 0
var pattern := Pattern.PLAIN
## An index into `CRESTS`.
var crest := 0
## From 1 to 99.
var number := 0

var _material: ShaderMaterial


## Returns one costume for each colour family, which is one for each seat. The same seed always
## gives the same costumes.
static func deal(costume_seed: int) -> Array[Costume]:
	var options := {
		"figure": FIGURES.size(),
		"family": FAMILIES.size(),
		"shade": FAMILIES.size() * FAMILIES[0].size(),
		"second": LIGHT_SECOND_COLORS.size(),
		"pattern": Pattern.size(),
		"crest": CRESTS.size(),
		"number": 99,
	}
	var costumes: Array[Costume] = []
	for choices: Dictionary in ShowdownTournament.deal(costume_seed, FAMILIES.size(), options):
		var costume := Costume.new()
		var family := FAMILIES[choices["family"]]
		costume.color = family[choices["shade"] % family.size()]
		var second_colors := (
			DARK_SECOND_COLORS if costume.color.get_luminance() > 0.65 else LIGHT_SECOND_COLORS
		)
		costume.second_color = second_colors[choices["second"]]
		costume.figure = choices["figure"]
		costume.pattern = choices["pattern"]
		costume.crest = choices["crest"]
		costume.number = choices["number"] + 1
		costumes.append(costume)
	return costumes


## The translated name of the crest. It is shown for a player who has typed no name.
func display_name() -> String:
	return tr(CRESTS[crest])


## The figure's animations. They have the right colours only when drawn with `material()`.
func frames() -> SpriteFrames:
	return load("res://game/assets/showdown/runners/%s.tres" % FIGURES[figure])


## The material that colours figures, shields and banners. Everything in this costume shares it.
func material() -> ShaderMaterial:
	if _material == null:
		_material = ShaderMaterial.new()
		_material.shader = SHADER
		_material.set_shader_parameter(&"ramps", _ramp(color) + _ramp(second_color))
		_material.set_shader_parameter(&"pattern", pattern)
	return _material


static func _ramp(middle: Color) -> PackedVector3Array:
	var ramp := PackedVector3Array()
	for step: float in [-0.62, -0.3, 0.0, 0.3, 0.62]:
		var shade := middle.lerp(SHADOW if step < 0.0 else LIGHT, absf(step))
		ramp.append(Vector3(shade.r, shade.g, shade.b))
	return ramp
