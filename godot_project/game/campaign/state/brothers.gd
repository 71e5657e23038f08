class_name Brothers
extends RefCounted
## The brothers' character sheets, one for each of `RunRules.brothers`, whoever is playing.
##
## Each has his own pools, cooldowns and statuses. They share XP and skills, which this class copies
## from the first sheet, and items, which `Gear` gives to all.

## What is spent from these pools is spent for both.
const SHARED_POOLS: PackedStringArray = ["spare_lives"]
## A brother's sheet has this tag while he is off the floor.
const AIRBORNE := "airborne"

var sheets: Array[CharacterSheet] = []
## The first sheet. Buy skills on it, and read from it what does not depend on the brother.
var shared: CharacterSheet

var _is_loading := false


func _init(specs: Array[HeroSpec], meta: MetaProgresion) -> void:
	for spec: HeroSpec in specs:
		var sheet := spec.new_sheet(meta)
		sheet.xp_gained.connect(_share_xp)
		sheet.pool_changed.connect(_share_pool)
		sheets.append(sheet)
	shared = sheets[0]
	shared.rank_changed.connect(_share_rank)
	shared.tree_reset.connect(_share_reset)


## Takes from `sheet` what lasts only within one area: its statuses, and the tags of its body.
static func calm(sheet: CharacterSheet) -> void:
	for status: String in sheet.statuses():
		sheet.dispel(status)
	sheet.set_tag(AIRBORNE, false)


## Gives it to all at once. The sheet's signal may come too late for a save that follows a kill.
func add_xp(amount: int) -> void:
	_share_xp(amount, shared.xp() + amount)


func to_array() -> Array:
	var saved := []
	for sheet: CharacterSheet in sheets:
		var copy := sheet.duplicate()
		calm(copy)
		# Each area gives it a new seed.
		copy.seed = 0
		saved.append(copy.to_dict())
	return saved


func from_array(saved: Array) -> void:
	_is_loading = true
	for brother: int in mini(saved.size(), sheets.size()):
		# These report what an update has taken away, such as a refunded skill. They are not errors.
		for change: String in sheets[brother].from_dict(saved[brother]):
			print(change)
		if sheets[brother].error:
			push_error(sheets[brother].error)
	_is_loading = false


func _followers() -> Array[CharacterSheet]:
	return sheets.slice(sheets.size() if _is_loading else 1)


func _share_xp(_amount: int, total: int) -> void:
	for sheet: CharacterSheet in [] if _is_loading else sheets:
		sheet.add_xp(total - sheet.xp())


func _share_pool(pool: String, amount: float, _maximum: float) -> void:
	if pool in SHARED_POOLS and not _is_loading:
		for sheet: CharacterSheet in sheets:
			sheet.set_amount(pool, amount)


func _share_rank(node: String, rank: int) -> void:
	for sheet: CharacterSheet in _followers():
		for _rank: int in rank - sheet.rank(node):
			sheet.buy(node)
		for _rank: int in sheet.rank(node) - rank:
			sheet.refund(node)


func _share_reset() -> void:
	for sheet: CharacterSheet in _followers():
		sheet.respec()
