class_name ChoiceMenu
extends Menu
## Shows a few items side by side, of which the player takes one. It cannot be closed, but the
## player may take some souls instead.

## `item` is empty if the player took the souls.
signal chosen(item: String)

const CARD := preload("res://game/campaign/menus/choice_card.tscn")
## The width that the cards share, and the most that one takes.
const WIDTHS := Vector2(456, 140)
## It takes no answer for this long, because the player may still be pressing jump, which also
## accepts.
const INPUT_DELAY_SECONDS := 0.5
## There is room under the cards to explain this many statuses.
const MOST_STATUSES := 2

## The card of each item, by its id.
var cards: Dictionary[String, ChoiceCard] = {}

var _delay := 0.0

@onready var refuse: Button = %Refuse
@onready var _glossary: Label = %Glossary


func _ready() -> void:
	super()
	refuse.pressed.connect(_answer.bind(""))
	refuse.focus_entered.connect(_glossary.set_text.bind(""))


func _physics_process(delta: float) -> void:
	_delay -= delta


## Shows the oldest choice of `run`.
func open(run: Run) -> void:
	for old: ChoiceCard in cards.values():
		%Cards.remove_child(old)
		old.queue_free()
	cards.clear()
	var items := run.choices[0].filter(run.gear.can_take)
	for item: String in items:
		var card: ChoiceCard = CARD.instantiate()
		card.custom_minimum_size.x = floorf(minf(WIDTHS.x / items.size(), WIDTHS.y))
		%Cards.add_child(card)
		card.show_offer(ItemOffers.of(run.gear, item))
		card.pressed.connect(_answer.bind(item))
		card.focus_entered.connect(_explain_statuses.bind(run, item))
		adopt(card)
		cards[item] = card
	refuse.text = (tr("Take %d souls instead") % run.souls_for(run.refusal_souls()))
	(cards[items[0]] if items else refuse).grab_focus()
	_delay = INPUT_DELAY_SECONDS


# A card has room only to name a status.
func _explain_statuses(run: Run, item: String) -> void:
	var meta := CharacterFiles.meta_of(run.gear.info(item))
	var sheet := run.brothers.shared
	var lines: PackedStringArray = []
	for id: String in sheet.status_ids():
		if id in meta.get("gives", []) or id in meta.get("needs", []):
			var status := sheet.status_info(id)
			lines.append("%s: %s" % [tr(status["name"]), tr(status["description"])])
	_glossary.text = "\n".join(lines) if lines.size() <= MOST_STATUSES else ""


func _answer(item: String) -> void:
	if _delay <= 0.0:
		chosen.emit(item)
