@tool
extends RefCounted
## Keeps the sheets that are attached to an UpgradeShop at the shop's ranks.

## False while the shop has no data. It then knows no rank, and would take all from the sheets.
var is_enabled := false

var _get_ranks: Callable
var _sheet_ids: Array[int] = []
var _is_update_queued := false


func _init(get_ranks: Callable) -> void:
	_get_ranks = get_ranks


func add(sheet: CharacterSheet) -> void:
	if sheet.get_instance_id() not in _sheet_ids:
		_sheet_ids.assign(_sheet_ids.filter(is_instance_id_valid))
		_sheet_ids.append(sheet.get_instance_id())
		sheet.changed.connect(update_later)


func remove(sheet: CharacterSheet) -> void:
	if sheet and sheet.get_instance_id() in _sheet_ids:
		_sheet_ids.erase(sheet.get_instance_id())
		sheet.changed.disconnect(update_later)


func update() -> void:
	_is_update_queued = false
	if not is_enabled or not _get_ranks.is_valid():
		return
	for id: int in _sheet_ids.duplicate():
		var sheet := instance_from_id(id) as CharacterSheet
		# The ranks are read for each sheet, because a handler of the last one may have bought more.
		if sheet and sheet.upgrades() != _get_ranks.call():
			sheet.set_upgrades(_get_ranks.call())


## A sheet that has just loaded a save may be ahead of a shop that loads next. Taking its upgrades
## in between would cut its health, and refund the skills that need them.
func update_later() -> void:
	if not _is_update_queued:
		_is_update_queued = true
		update.call_deferred()
