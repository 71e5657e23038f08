class_name CodexPages
extends RefCounted
## Makes the entries of each page of the codex from a journal.

const NOTES := preload("res://datos/foe_notes.json")
const ARTEFACT_ORDER: Array[String] = ["common", "rare", "legendary", "curse"]
const WEAPON_NAMES: PackedStringArray = ["Sword", "Bow", "Magic"]
const FACE := Vector2(30, 28)

var _journal: Journal
var _rules: RunRules
var _gear: Gear
var _sheet: CharacterSheet
var _locks: Dictionary[String, Dictionary]


func _init(journal: Journal, rules: RunRules) -> void:
	_journal = journal
	_rules = rules
	var brothers := Brothers.new(rules.brothers, MetaProgresion.new())
	_gear = Gear.new(brothers)
	_sheet = brothers.shared
	_locks = Feats.locks(journal)


func artefacts() -> Array:
	var ids := []
	var all := _gear.all_artefacts()
	for kind: String in ARTEFACT_ORDER:
		ids += all.filter(func(id: String) -> bool: return _gear.kind_of(id) == kind)
	return ids.map(_item)


func weapons() -> Array:
	var ids := []
	var all := _gear.all_variants()
	for slot: String in WeaponSpec.NAMES:
		ids += all.filter(func(id: String) -> bool: return _gear.info(id)["slot"] == slot)
	return ids.map(_item)


func feats() -> Array:
	return Feats.all().map(_feat)


func foes() -> Array:
	return FoeKind.all(_rules).map(_foe)


func statuses() -> Array:
	var entries := []
	for id: String in _sheet.status_ids():
		var status := _sheet.status_info(id)
		if "ailment" in status["tags"]:
			var entry := CodexEntry.new()
			entry.icon = Icons.named(status["icon"])
			entry.title = status["name"]
			entry.description = status["description"]
			entry.is_known = true
			entries.append(entry)
	return entries


func ladder() -> Array:
	return range(1, Ladder.top() + 1).map(_rung)


func story() -> Array:
	var has_won := _journal.has(Journal.OPEN_RUNGS)
	var lessons := "Begins a new run that teaches the controls and the reads again."
	return [
		_replay(
			"opening", "The opening", "How Hue came, and why the brothers go down.", "book", true
		),
		_replay("lessons", "The lessons", lessons, "sword", true),
		_replay("ending", "The ending", "What follows when Hue is cast out.", "sunrise", has_won),
	]


func _item(id: String) -> CodexEntry:
	var offer := ItemOffers.of(_gear, id)
	var entry := CodexEntry.new()
	entry.icon = Icons.named(offer.icon)
	entry.note = offer.note
	entry.note_color = ItemOffers.color_of(offer)
	entry.is_known = _journal.has(Journal.FOUND % id)
	entry.is_locked = id in _locks
	if (
		entry.is_known
		or Feats.all().any(func(it: Dictionary) -> bool: return it.get("unlocks") == id)
	):
		entry.title = offer.title
	if entry.is_known:
		entry.description = offer.description
	elif not entry.is_locked:
		entry.description = "Not found yet. A chest, a shrine or a seal may offer it."
	if entry.is_locked:
		var feat := _locks[id]
		entry.footer = (
			tr("Locked until the feat %s: %s") % [tr(feat["name"]), tr(feat["description"])]
		)
		entry.progress = _progress_of(feat)
	return entry


func _feat(feat: Dictionary) -> CodexEntry:
	var entry := CodexEntry.new()
	entry.icon = Icons.named(feat["icon"])
	entry.title = feat["name"]
	entry.description = feat["description"]
	entry.is_known = Feats.is_done(feat, _journal)
	entry.note = "Done" if entry.is_known else "Not done yet"
	entry.footer = Feats.reward_of(feat, _gear)
	entry.progress = Vector2i.ZERO if entry.is_known else _progress_of(feat)
	return entry


func _progress_of(feat: Dictionary) -> Vector2i:
	return Vector2i(_journal.measure(feat["measure"]), int(feat["goal"]))


func _foe(kind: FoeKind) -> CodexEntry:
	var entry := CodexEntry.new()
	entry.foe = kind
	entry.icon = _face_of(kind)
	entry.note = kind.chapter.title
	entry.is_known = _journal.has(Journal.MET % kind.id)
	entry.description = "You have not met it yet."
	if not entry.is_known:
		return entry
	entry.title = kind.title
	var file := kind.spec.resource_path.get_file().get_basename()
	entry.description = NOTES.data.get(file, {}).get("text", "")
	var boss := kind.spec as BossSpec
	if boss != null:
		var memory := BossMemory.new(boss, _journal)
		entry.note = boss.epithet
		entry.description = tr("Weakness: %s") % tr(WEAPON_NAMES[boss.weakness])
		if memory.has_killed or memory.was_defeated:
			entry.footer = (
				"It won your last fight." if memory.has_killed else "You won your last fight."
			)
	return entry


func _face_of(kind: FoeKind) -> Texture2D:
	var spec := kind.spec
	var face := AtlasTexture.new()
	face.atlas = kind.frames().get_frame_texture(kind.idle(), 0)
	var feet := face.atlas.get_size() / 2.0 - spec.sprite_offset
	var height := (spec.movement.body_size if spec.movement else spec.body_size).y
	var middle := feet + Vector2(3.0, minf(8.0 - height, -FACE.y / 2.0))
	if spec is BossSpec:
		middle = feet + Boss.face_of(spec as BossSpec)
	face.region = Rect2((middle - FACE / 2.0).round(), FACE)
	return face


func _rung(rung: int) -> CodexEntry:
	var rule: Dictionary = Ladder.rules_of(rung)[-1]
	var entry := CodexEntry.new()
	entry.icon = Icons.named(rule["icon"])
	entry.note = tr("Rung %d") % rung
	entry.is_known = rung <= _journal.best(Journal.OPEN_RUNGS)
	entry.is_locked = not entry.is_known
	if entry.is_known:
		entry.title = "%d. %s" % [rung, tr(rule["name"])]
		entry.description = rule["description"]
		entry.footer = tr("Foes +%d%%, fragments +%d%%") % Ladder.percentages(rung)
	else:
		entry.footer = (
			tr("Win on rung %d to open it.") % (rung - 1)
			if rung > 1
			else tr("Win a run to open the ladder.")
		)
	return entry


func _replay(part: String, title: String, about: String, icon: String, is_open: bool) -> CodexEntry:
	var entry := CodexEntry.new()
	entry.icon = Icons.named(icon)
	entry.title = title
	entry.description = about
	entry.is_known = is_open
	entry.is_locked = not is_open
	entry.replay = part if is_open else ""
	entry.footer = "Choose it to play it again." if is_open else "Win a run to see it."
	return entry
