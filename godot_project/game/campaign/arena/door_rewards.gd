class_name DoorRewards
extends RefCounted
## The rewards that a door after a seal can promise. Most are a kind of `Loot.choice`.

## The icon and the name of each.
const SIGNS: Dictionary[String, Array] = {
	"rarities": ["star", "A rare artefact"],
	"tempers": ["sword", "More weapon damage"],
	"vigour": ["heart", "More health"],
	"souls": ["soul", "Souls"],
	"weapons": ["bow", "A weapon"],
	"curses": ["eye", "A curse, with its prize"],
}


static func grant(reward: String, run: Run) -> void:
	match reward:
		"souls":
			run.gain_souls(roundi(run.rules.door_souls * run.depth().reward_factor))
		"vigour":
			run.gear.take(Gear.VIGOUR)
			for sheet: CharacterSheet in run.brothers.sheets:
				sheet.heal(sheet.maximum("health"))
		_:
			run.offer(Loot.new(run, "door").choice(reward))
