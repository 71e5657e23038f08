class_name RunSetup
extends RefCounted
## What the player chooses before a run, beside its seed and its brothers. It makes the run from
## that and from the profile.

var rung := 0
## A daily run has no upgrades and no locked items, so that it offers everyone the same.
var is_daily := false
## Whether to teach the controls and the reads again.
var repeats_lessons := false
## For bots that measure the whole game.
var unlocks_all := false


func new_run(profile: Profile, run_seed: int, rules: RunRules) -> Run:
	var past := profile.journal
	var locked: Array[String] = []
	if not is_daily and not unlocks_all:
		locked = Feats.locks(past).keys()
	var meta := MetaProgresion.new() if is_daily else profile.meta
	var run := Run.new(meta, run_seed, rules, locked, 0 if is_daily else rung)
	run.is_daily = is_daily
	run.past = past
	run.number = past.next_entry(Journal.LAST_RUN, [])[0]
	run.has_lessons = repeats_lessons or not past.has(Journal.LESSONS)
	for habit: String in [] if repeats_lessons else Array(HabitReport.PUNISHED):
		if past.has(Journal.TAUGHT % habit) or habit + "_reads_broken" in profile.meta.records:
			run.taught_reads.append(habit)
	if run.stat("keepsakes") > 0.0 and past.has(Journal.LAST_RUN):
		_offer_a_keepsake(run, past.entry(Journal.LAST_RUN)[3])
	return run


static func _offer_a_keepsake(run: Run, last_artefacts: Array) -> void:
	# An update may have removed an item.
	var known := last_artefacts.filter(run.brothers.shared.item_ids().has)
	var cards := Loot.new(run, "keepsake").choice_of(known)
	if cards:
		run.offer(cards)
