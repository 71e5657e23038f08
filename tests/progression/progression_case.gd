extends TestCase
## The base class of the tests in this folder. Each test gets a new character: its stats, its
## progression, and a skill tree with three nodes.

## A small skill tree. Each node requires the one before it.
const NODES = [
	{"id": "vigor", "rangos": 5, "efectos": [{"stat": "constitucion", "valor": 2}]},
	{
		"id": "coraza",
		"rangos": 3,
		"nivel_min": 5,
		"requiere": [{"nodo": "vigor", "rango": 3}],
		"efectos": [{"stat": "defensa", "valor": 5}]
	},
	{
		"id": "muro",
		"coste": 3,
		"nivel_min": 12,
		"requiere": [{"nodo": "coraza", "rango": 3}],
		"efectos": [{"stat": "defensa", "modo": "porcentual", "valor": 0.15}],
		"desbloquea_habilidad": "provocar"
	},
]
## The ranks to buy in order to own the last node, "muro" (Spanish for wall).
const WALL = {"vigor": 3, "coraza": 3, "muro": 1}
const MAX_XP = (1 << 53) - 1

var stats: Stats
var progresion: Progresion
var arbol: ArbolHabilidades


func before_each():
	start(NODES)


## Replaces the character with a new one.
func start(nodes: Array):
	stats = Stats.new()
	progresion = Progresion.new()
	arbol = ArbolHabilidades.crear(stats, progresion)
	patch(nodes)


func patch(nodes: Array):
	for problem in arbol.cargar_texto(JSON.stringify({"nodos": nodes})):
		push_error(problem)


func reach(level: int):
	progresion.ganar_xp(progresion.curva.total_hasta(level) - progresion.xp_total)


## Reaches level 12, and spends 9 of its 11 points on the node "muro" and the ranks that it needs.
func buy_the_wall():
	reach(12)
	for problem in arbol.invertir_build(WALL):
		push_error(problem)


func snapshot() -> Array:
	return [progresion.a_dict(), stats.a_dict(), arbol.a_dict()]


func restore(saved: Array) -> Array:
	return progresion.de_dict(saved[0]) + stats.de_dict(saved[1]) + arbol.de_dict(saved[2])


func through_json(value: Variant) -> Variant:
	return JSON.parse_string(JSON.stringify(value))


func file_with(content: Dictionary) -> String:
	var path = scratch_path("%d.json" % content.hash())
	FileAccess.open(path, FileAccess.WRITE).store_string(JSON.stringify(content))
	return path


## Records the signals of the emitters. The returned array gains `[name, arguments…]` whenever one
## is emitted. Several classes have a signal `cambio`, so that one is recorded under its class name.
func journal(emitters: Array) -> Array:
	var entries = []
	for emitter in emitters:
		for found in ClassDB.class_get_signal_list(emitter.get_class(), true):
			var title = found.name if found.name != "cambio" else emitter.get_class()
			emitter.connect(found.name, func(...values): entries.append([title] + values))
	return entries
