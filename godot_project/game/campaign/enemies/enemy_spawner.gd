class_name EnemySpawner
extends RefCounted
## Creates an enemy or a boss from its spec, and adds it to a battlefield.

const ENEMY := preload("res://game/campaign/enemies/enemy.tscn")


static func spawn(field: Battlefield, spec: EnemySpec, feet: Vector2) -> Enemy:
	var body: CharacterBody2D = ENEMY.instantiate()
	if spec.behaviour != null:
		body.set_script(spec.behaviour)
	var enemy := body as Enemy
	enemy.spec = spec
	field.add_foe(enemy, feet)
	return enemy
