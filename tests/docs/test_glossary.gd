extends TestCase
## Checks that the glossary translates every Spanish word in the names of the classes' members.

const CLASSES = [
	"CurvaXP",
	"Progresion",
	"Stats",
	"Estadistica",
	"ArbolHabilidades",
	"MetaProgresion",
	"Guardado"
]
const ENGLISH = (
	"base branch build callable character conflicts d debt dict dot empty error factor file"
	+ " function get id ids json load max min mod mods n no path point record records respec"
	+ " revision set stat stats total update value version xp"
)


func test_every_word_of_the_spanish_classes_is_explained():
	var glossary = preload("manual.gd").page("docs/addon/glossary.md").to_lower()
	var lacking = {}
	for title in CLASSES:
		for word in "_".join(_names_in(title)).to_lower().split("_", false):
			if "`%s`" % word not in glossary and word not in ENGLISH.split(" "):
				lacking[word] = title
	check_eq(lacking, {})


func _names_in(title):
	var names = [title] + Array(ClassDB.class_get_integer_constant_list(title, true))
	var calls = (
		ClassDB.class_get_method_list(title, true) + ClassDB.class_get_signal_list(title, true)
	)
	for member in calls:
		names += [member.name] + member.args.map(func(it): return it.name)
	return names
