@tool
extends RefCounted
## Describes the upgrades of a MetaProgresion with the keys and codes that a CharacterSheet uses.

const MODES := {"plano": "flat", "porcentual": "percent", "multiplicativo": "multiplier"}


static func describe(meta: MetaProgresion, id: String) -> Dictionary:
	var upgrade := meta.mejora(id)
	var effects: Array[Dictionary] = []
	for effect: Dictionary in upgrade.efectos:
		effects.append({"stat": effect.stat, "mode": MODES[effect.modo], "value": effect.valor})
	return {
		"id": id,
		"name": upgrade.nombre,
		"description": upgrade.descripcion,
		"icon": upgrade.icono,
		"meta": upgrade.meta,
		"effects": effects,
		"unlocks": upgrade.desbloquea,
		"rank": meta.rango(id),
		"ranks": upgrade.rangos,
		"cost": meta.coste(id),
		"refusal": refusal(meta, id),
	}


static func refusal(meta: MetaProgresion, id: String) -> Dictionary:
	var reason := meta.motivo(id)
	if reason.is_empty():
		return {}
	var result := {"code": "mistake", "text": reason.texto}
	if "necesario" in reason:
		result.merge({"needed": reason.necesario, "current": reason.actual})
	match reason.codigo:
		"rango_maximo":
			result.merge({"code": "max_rank", "ranks": reason.rangos}, true)
		"requiere":
			result.merge({"code": "requires", "upgrade": reason.nodo}, true)
		"requiere_alguno":
			var options: Array[Dictionary] = []
			for option: Dictionary in reason.opciones:
				options.append({"upgrade": option.nodo, "rank": option.rango})
			result.merge({"code": "requires_any", "options": options}, true)
		"fragmentos":
			var text := "it costs %d, and the player has %d" % [result.needed, result.current]
			result.merge({"code": "currency", "text": text}, true)
	return result
