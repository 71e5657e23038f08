extends Control
## An example of an RPG's experience, levels and skill tree, with saving and loading.

@export var save_path := "user://cripta_rpg_example.save"

var progresion := Progresion.new()
var tree := ArbolHabilidades.crear(Stats.new(), progresion)
var save := Guardado.new()

@onready var _notice: Label = %Notice


func _ready() -> void:
	save.ruta = save_path
	progresion.curva.forma = CurvaXP.Forma.LINEAL
	_notice.text = "\n".join(tree.cargar(scene_file_path.get_base_dir() + "/skills.json"))
	(%Skills as SkillTreeView).tree = tree
	(%Xp as XpProgressBar).progresion = progresion
	progresion.cambio.connect(_show_hero)
	_show_hero()
	(%Rat as Button).grab_focus()


func _show_hero() -> void:
	var figures := [
		progresion.puntos_disponibles, tree.stats.vida_maxima(), tree.stats.dano_fisico()
	]
	(%Hero as Label).text = "Points: %d    Health: %d    Damage: %.1f" % figures


func _gain(xp: int) -> void:
	progresion.ganar_xp(xp)


func _on_level_shown(level: int) -> void:
	_notice.text = "Level %d! Click a skill to learn it, or right-click to take it back." % level


func _save() -> void:
	if not tree.validar().is_empty():
		return  # A tree that did not load would be saved with no skills.
	var result := save.guardar({"progresion": progresion.a_dict(), "tree": tree.a_dict()})
	_notice.text = "Saved." if result == OK else save.error


func _load() -> void:
	var data := save.cargar()
	if data.is_empty():
		_notice.text = save.error if save.existe() else "Nothing is saved yet."
		return
	# The progression is loaded first, because the tree checks its ranks against it.
	var problems := progresion.de_dict(data.get("progresion"))
	if problems.is_empty():
		problems = tree.de_dict(data.get("tree"))
		# If an update of the game gives more points for the same levels, this adds them.
		progresion.conciliar()
	_notice.text = "\n".join(problems) if problems else "Loaded."
