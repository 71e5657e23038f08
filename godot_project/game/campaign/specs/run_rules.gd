class_name RunRules
extends Resource
## The content and the balance numbers of the whole campaign, which are stored in
## `data/run_rules.tres`.

@export var brothers: Array[HeroSpec] = []
## A run begins with the first and ends with the last. The player chooses the order of the others.
@export var chapters: Array[Chapter] = []
## One for each chapter that a run enters, in order.
@export var depths: Array[Depth] = []
## The ordinary enemies of levels 1, 2 and 3.
@export var enemies: Array[EnemySpec] = []
## The share of a crypt's enemies that are its chapter's special enemy.
@export var special_enemy_share := 0.3
## The share of the enemies in crypts and dungeons that are special enemies of earlier chapters.
@export var earlier_enemy_share := 0.15
## The first souls of a run pay more, so that a short run is still worth something.
@export var first_souls := 120
@export var fragments_per_first_soul := 0.125
@export var fragments_per_soul := 0.04
@export var fragments_per_seal := 20
## The health that a heart restores.
@export var heart_health := 25

@export_group("Choices")
## How likely an artefact of each rarity is to be offered, at the first depth and at the last.
@export var rarity_weights: Dictionary[String, Vector2] = {
	"common": Vector2(1.0, 1.0), "rare": Vector2(0.4, 0.7), "legendary": Vector2(0.12, 0.45)
}
## An item that feeds on a status is this many times as likely, once the heroes can give it.
@export var synergy_weight := 2.0
## At this many depths, the treasure room offers weapons to heroes who still hold a plain one.
@export var weapon_chest_depths := 2
## The souls for taking nothing from a choice, and those behind a door of souls. The depth's
## `reward_factor` multiplies both.
@export var refusal_souls := 40
@export var door_souls := 250

@export_group("Reads")
## These multiply an enemy's damage when it has read a weapon, and when it has read a roll.
@export var ward_damage_factor := 3.5
@export var shade_damage_factor := 3.5
## The result is at most this share of the hero's full health, or a late boss would kill at once.
@export var most_read_share := 0.35
## Each time in a row that a habit is kept, its next punishment grows by this share, up to a limit.
@export var kept_read_gain := 0.25
@export var most_kept_read_factor := 2.0

@export_group("Dungeons")
## The souls in the chest of a room with this role, before the depth's `reward_factor`. A heart
## lies beside such a chest. Every other chest offers a choice.
@export var chest_souls: Dictionary[String, int] = {"challenge": 40, "secret": 30}
## How many enemies guard the chest or the door in a room with this role.
@export var guards: Dictionary[String, int] = {"treasure": 2, "exit": 2}
## When every enemy of a room has slept out of view for this many seconds, the nearest one wakes.
@export var hunter_delay := 3.0

@export_group("Shrines")
## The prices of artefacts, which the depth's `artefact_price_factor` multiplies.
@export var rarity_prices: Dictionary[String, int] = {"common": 380, "rare": 520, "legendary": 700}
## The depth's `reward_factor` multiplies these three prices.
@export var healing_price := 60
## By `Gear.kind_of`.
@export var item_prices: Dictionary[String, int] = {"curse": 60, "weapon": 120, "vigour": 120}
## The price of a shrine's first reroll. Each further one costs this much more.
@export var reroll_price := 25
## The price of a weapon's first upgrade. Each further rank costs this much more.
@export var temper_price := 90
@export var swap_price := 20
@export var respec_price := 80
