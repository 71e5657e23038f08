@tool
@icon("../icons/UpgradeShop.svg")
class_name UpgradeShop
extends RefCounted
## What a player keeps between runs: a currency, the permanent upgrades that it buys, and records.
##
## The upgrades are those in the data file of a [CharacterSheet]:
## [codeblock]
## var hero := CharacterSheet.create("res://hero.json")
## var shop := UpgradeShop.create("res://hero.json")
##
## func _ready():
##     shop.attach(hero)
##     shop.earn(100)
##     shop.buy("training")  # The hero has it at once.
## [/codeblock]
## An upgrade can be bought several times, and each purchase is one rank. An [UpgradeShopView] shows
## the shop, and [SaveSlots] saves it.

## Emitted after any change, after the signals that say what has changed.
signal changed
## Emitted when [member currency] has changed.
signal currency_changed(total: int)
## Emitted when the player has bought a rank of the upgrade [param id].
signal bought(id: String, rank: int)
## Emitted when changed data has given [param amount] back to the player, because the upgrade is
## gone or cheaper. [param rank] is the rank that the player still has.
signal refunded(id: String, rank: int, amount: int)
## Emitted when the record [param key] has been set for the first time, or beaten.
signal record_beaten(key: String, value: Variant)

# gdlint: disable=load-constant-name
const _Offers := preload("shop/offers.gd")
const _SavedShop := preload("shop/saved_shop.gd")
const _Followers := preload("shop/followers.gd")

## The money that the player has. Your game may show it under any name.
var currency: int:
	get:
		return _meta.fragmentos
	set(value):
		if _SavedShop.is_amount(value):
			_meta.fragmentos = value
			_announce()
		else:
			push_error("UpgradeShop: currency must be %s, not %d" % [_SavedShop.AMOUNT, value])
## Why the last [method load] or [method from_dict] failed. It is empty if that worked. Read-only.
var error: String:
	get:
		return _error

var _meta := MetaProgresion.new()
var _followers := _Followers.new(ranks)
var _ids: Array[String] = []
var _error := ""
var _announced_currency := 0
## Signals wait here until the attached sheets have followed a change.
var _news: Array[Callable] = []


func _init() -> void:
	_meta.mejora_devuelta.connect(_on_refunded)


## Creates a shop from a character's data file. If the file has problems, it logs them and returns
## [code]null[/code].
static func create(path: String) -> UpgradeShop:
	var shop := UpgradeShop.new()
	if shop.load(path).is_empty():
		return shop
	push_error("UpgradeShop.create: " + shop.error)
	return null


## Reads the [code]upgrades[/code] of a character's data file, and returns an empty array. If the
## file has problems, it returns all of them and keeps the previous data. You can load a changed
## file at any time; see [signal refunded].
func load(path: String) -> Array[String]:
	var problems := _meta.load_character_file(path)
	_error = "\n".join(problems)
	if problems.is_empty():
		_ids = _meta.ids()
		_followers.is_enabled = true
		# The sheets may be about to load the same file.
		_followers.update_later()
		_announce(true)
	return problems


## Gives [param sheet] the player's upgrades, now and after every change. Returns [code]false[/code]
## if the sheet's data does not have them. The shop does not keep the sheet alive.
func attach(sheet: CharacterSheet) -> bool:
	if not apply_to(sheet):
		return false
	_followers.add(sheet)
	return true


## Stops giving changes to [param sheet]. It keeps the upgrades that it has.
func detach(sheet: CharacterSheet) -> void:
	_followers.remove(sheet)


## Gives [param sheet] the player's upgrades once, as at the start of a run. The sheet saves them,
## and later purchases do not reach it. Returns [code]false[/code] if its data does not have them.
func apply_to(sheet: CharacterSheet) -> bool:
	if sheet == null or not _followers.is_enabled:
		var cause := "the shop has no data; call load first" if sheet else "the sheet is null"
		push_error("UpgradeShop: " + cause)
		return false
	return sheet.set_upgrades(ranks())


## Adds to [member currency]. It does nothing if [param amount] is 0 or less.
func earn(amount: int) -> void:
	_meta.ganar_fragmentos(amount)
	_announce()


## Pays for something that is not an upgrade. If the player has too little, or [param amount] is
## negative, it takes nothing and returns [code]false[/code].
func spend(amount: int) -> bool:
	if amount < 0 or amount > currency:
		return false
	currency -= amount
	return true


## Returns the id of every upgrade, in the order of the file.
func ids() -> Array[String]:
	return _ids.duplicate()


## Returns how many ranks of the upgrade [param id] the player has.
func rank(id: String) -> int:
	return _meta.rango(id)


## Returns the rank of each upgrade that the player has, by id.
func ranks() -> Dictionary:
	var owned := {}
	for id: String in _ids:
		if rank(id) > 0:
			owned[id] = mini(rank(id), _meta.mejora(id).rangos)
	return owned


## Returns [code]true[/code] if one of the player's upgrades gives the unlock [param id].
func has_unlock(id: String) -> bool:
	return _meta.tiene_desbloqueo(id)


## Describes the upgrade [param id] for a shop screen. The keys are [code]id[/code],
## [code]name[/code], [code]description[/code], [code]icon[/code], [code]meta[/code],
## [code]effects[/code], [code]unlocks[/code], [code]rank[/code], [code]ranks[/code],
## [code]cost[/code] (of the next rank, or −1) and [code]refusal[/code] (see [method why_not_buy]).
func offer(id: String) -> Dictionary:
	return _Offers.describe(_meta, id) if _check_id(id, "offer") else {}


## Returns [method offer] for every upgrade, in the order of the file.
func offers() -> Array[Dictionary]:
	var list: Array[Dictionary] = []
	for id: String in _ids:
		list.append(_Offers.describe(_meta, id))
	return list


## Buys the next rank of [param id], and returns [code]true[/code]. If that is not allowed, it
## returns [code]false[/code], and [method why_not_buy] says why.
func buy(id: String) -> bool:
	if not _check_id(id, "buy") or not _meta.comprar(id):
		return false
	_news.append(bought.emit.bind(id, rank(id)))
	_followers.update()
	_announce()
	return true


## Returns the reason why [method buy] would not work now, or an empty dictionary if it would. The
## reason has a [code]code[/code] that you can translate, an English [code]text[/code], and the
## values that your message needs. The codes are "max_rank", "requires", "requires_any", "currency"
## and "mistake".
func why_not_buy(id: String) -> Dictionary:
	if id not in _ids:
		return {"code": "mistake", "text": _describe_unknown(id)}
	return _Offers.refusal(_meta, id)


## Stores the number [param value] if it beats the record [param key], and returns whether it did.
## Higher is better, unless the data's [code]records[/code] marks the key as "lower".
func submit_record(key: String, value: Variant) -> bool:
	if key.is_empty() or not _SavedShop.is_number(value):
		push_error("UpgradeShop.submit_record: a record needs a key and a finite number")
		return false
	if not _meta.registrar_record(key, value):
		return false
	_news.append(record_beaten.emit.bind(key, value))
	_announce()
	return true


## Returns a copy of the best value of each record, by key.
func records() -> Dictionary:
	return _meta.records.duplicate(true)


## Returns the currency, the ranks, the prices that were paid and the records, to save.
func to_dict() -> Dictionary:
	return _SavedShop.from_meta(_meta.a_dict())


## Restores a dictionary that [method to_dict] or [method MetaProgresion.a_dict] made. You may call
## it before or after [method load]. It returns a message for each upgrade that was refunded. If the
## dictionary cannot be read, it changes nothing, returns the problems, and sets [member error].
func from_dict(saved: Variant) -> Array[String]:
	var waiting := _news.size()
	var problems := _SavedShop.restore(_meta, saved)
	_error = "\n".join(problems)
	if problems:
		return problems
	var notes: Array[String] = []
	for refund: Callable in _news.slice(waiting):
		notes.append(
			'the upgrade "%s" has rank %d, and %d was refunded' % refund.get_bound_arguments()
		)
	_followers.update()
	_announce(true)
	return notes


func _check_id(id: String, method: String) -> bool:
	if id not in _ids:
		push_error("UpgradeShop.%s: %s" % [method, _describe_unknown(id)])
	return id in _ids


func _describe_unknown(id: String) -> String:
	var hint := "" if _followers.is_enabled else "; call load first"
	return 'the shop has no upgrade "%s"%s' % [id, hint]


func _on_refunded(id: String, kept: int, amount: int) -> void:
	_news.append(refunded.emit.bind(id, kept, amount))


func _announce(has_changed: bool = false) -> void:
	var news := _news
	_news = []
	if currency != _announced_currency:
		_announced_currency = currency
		news.push_front(currency_changed.emit.bind(currency))
	if news or has_changed:
		news.append(changed.emit)
	for emit: Callable in news:
		emit.call()
