extends "benchmark.gd"
## How long the build solver takes. The trees get seeded effects.

const STATS := {
	"strength": 20,
	"power": "60 + 2 * strength",
	"crit": {"base": 0.05, "max": 0.3},
	"crit_damage": 1.5,
	"speed": 1,
	"health": "900 + 5 * strength",
	"armour": {"base": 10, "max": 60},
}
const GOALS := {
	"a sum": "3 * power + 400 * crit + 200 * speed + health",
	"a product": "power * (1 + crit * (crit_damage - 1)) * speed",
	"a threshold": "power * speed * (health >= 1300)",
}
## Each has a stat, a mode and the smallest value.
const EFFECTS := [
	["strength", "flat", 2.0],
	["power", "flat", 4.0],
	["power", "percent", 0.01],
	["crit", "flat", 0.005],
	["crit_damage", "flat", 0.04],
	["speed", "percent", 0.01],
	["health", "percent", 0.01],
	["armour", "flat", 1.0],
]
const CLASSES := ["deathknight", "hunter", "paladin", "rogue", "warlock"]


func bench_solver_talent_trees() -> void:
	var folder := OS.get_environment("CRIPTA_OUTSIDE_DATA")
	if folder.is_empty():
		print("  skipped: CRIPTA_OUTSIDE_DATA is not set")
		return
	var solvers: Array[BuildSolver] = []
	for each: String in CLASSES:
		var text := FileAccess.get_file_as_string("%s/trees/%s.json" % [folder, each])
		for effects_seed in 10:
			solvers.append(_solver(JSON.parse_string(text).nodos, effects_seed))
	for goal: String in GOALS:
		var jobs: Array[Callable] = []
		jobs.assign(solvers.map(func(it: BuildSolver) -> Callable: return it.solve.bind(goal, 72)))
		var times := fastest(jobs, 3)
		times.sort()
		var unproved := jobs.filter(func(job: Callable) -> bool: return not job.call().exact)
		report("%s: median of 50" % goal, times[25], "ms")
		report("%s: slowest" % goal, times[-1], "ms", 1000)
		report("%s: not exact" % goal, unproved.size(), "trees", 0)
	report("a survey of 3 goals and 72 levels", fastest([solvers[0].survey], 3)[0], "ms")


func bench_solver_web() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var nodes := [{"id": "0", "start": true}]
	for node in range(1, 3000):
		var links := [str(maxi(node - random.randi_range(1, 60), 0))]
		if node % 8 == 0:
			links.append(str(node - 1))
		nodes.append({"id": str(node), "links": links})
	var solver := _solver(nodes, 0)
	solver.points = 120
	report("3,000 nodes, 120 points", fastest([solver.solve.bind("a product")], 3)[0], "ms")


func _solver(nodes: Array, effects_seed: int) -> BuildSolver:
	var random := RandomNumberGenerator.new()
	random.seed = effects_seed
	for node: Dictionary in nodes:
		node.effects = []
		for _effect: int in [0, 1, 1, 1, 2][random.randi() % 5]:
			var kind: Array = EFFECTS[random.randi() % EFFECTS.size()]
			var value: float = kind[2] * random.randi_range(10, 30) / 10.0
			node.effects.append({"stat": kind[0], "mode": kind[1], "value": value})
	var sheet := CharacterSheet.new()
	var data := {"curve": {"max_level": 72}, "stats": STATS, "goals": GOALS, "nodes": nodes}
	for problem in sheet.load_text(JSON.stringify(data)):
		push_error(problem)
	return BuildSolver.create(sheet)
