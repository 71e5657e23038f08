class_name RunSummary
extends RefCounted
## Works out what a run adds to the profile, as it stands now.

## A keepsake is never one of these kinds of artefact.
const NOT_KEPT: Array[String] = ["curse", "legendary"]


## Returns the run's own journal, with all that can be read from its state, for `Journal.merge`.
static func journal_of(run: Run) -> Dictionary:
	var journal := measures_of(run)
	var has_gone_on := run.place.depth > 0 or run.place.stage != Place.Stage.DUNGEON
	journal.note(Journal.OPENING)
	journal.note(Journal.LESSONS, int(has_gone_on or not run.has_lessons))
	for habit: String in run.taught_reads:
		journal.note(Journal.TAUGHT % habit)
	if run.is_daily:
		journal.note_entry(Daily.BEST % run.run_seed, Daily.result_of(run))
	# Starting again and again must not fill the codex with the gifts that a run begins with.
	if run.has_fought():
		var artefacts := run.gear.artefacts()
		for id: String in artefacts + run.gear.variants:
			journal.note(Journal.FOUND % id)
		var kept := artefacts.filter(
			func(id: String) -> bool: return run.gear.kind_of(id) not in NOT_KEPT
		)
		if not run.is_daily:
			journal.note_entry(Journal.LAST_RUN, [run.number, run.party, run.rung, kept])
	return journal.to_dict()


## Returns only the part that feats measure.
static func measures_of(run: Run) -> Journal:
	var journal := run.journal.merged({})
	journal.count(run.id, "kills", run.kills)
	journal.count(run.id, "reads_broken", run.reads_broken())
	journal.note("seals", run.seals)
	journal.note("daily_seals", run.seals if run.is_daily else 0)
	if run.is_won:
		journal.note(Journal.OPEN_RUNGS, run.rung + 1)
		journal.note("won_rung", run.rung)
		journal.note("swift_wins", int(Feats.is_swift(run.seconds())))
	return journal


static func records_of(run: Run) -> Dictionary:
	var records := {"almas": run.souls_gathered, "nivel": run.progression.nivel()}
	if run.seals > 0:
		records["sellos"] = run.seals
	for counter: String in ["weapon_reads_broken", "dodge_reads_broken"]:
		if run.get(counter) > 0:
			records[counter] = run.get(counter)
	if run.is_won:
		records["victoria"] = run.seconds()
	return records
