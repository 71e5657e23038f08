class_name EnemyEvents
extends FighterEvents
## Adds the events that only an enemy can perform.


func _do_turn_on(hero: Fighter, _value: float, _details: Dictionary) -> void:
	var enemy := _fighter as Enemy
	enemy.target = hero
	enemy.agent.wake()
	_field.effects.say("!", enemy.hitbox().position, Effects.PAIN)
