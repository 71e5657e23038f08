class_name RunRules
extends Resource
## The numbers of a whole run.

@export var curve: CurvaXP
@export var crypt: LevelGenerator
## By level, from 1.
@export var enemies: Array[EnemySpec] = []
@export var boss: EnemySpec
@export var fragments_per_soul := 0.1
@export var fragments_per_seal := 20
## The health in a heart.
@export var heart_health := 25
@export var seal_health := 30
## Multiplies the damage of a weapon against the one that beats it.
@export var disadvantage := 0.6
## Multiplies the damage of an enemy's weapon that beats the one in the hero's hand.
@export var enemy_advantage := 1.5
## The defence at which damage is halved.
@export var halving_defence := 50.0
