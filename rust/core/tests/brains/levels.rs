//! A rule file may have any number of levels.

use cripta_core::{Brain, RuleBook, Situation, Source, Weapon};

use crate::support::{Fight, at, book_of};

const FIVE: &str = r#"{"levels": [{}, {}, {}, {"health": 400}, {"reaction": 0}], "keep_built_in": true,
    "rules": [{"id": "nova", "action": "attack", "levels": [5]}]}"#;

#[test]
fn a_higher_level_has_what_level_3_has_unless_the_file_says_otherwise() {
    let (book, built_in) = (book_of(FIVE), RuleBook::default());
    assert_eq!(book.weights(4), built_in.weights(3));
    assert_eq!(book.weights(5).unwrap()[0], ("nova", 1.0));
    let mut fight = Fight::under(FIVE, 4);
    fight.show(Weapon::SWORD, 5);
    assert_eq!(fight.tick(&at(6.0)).weapon, Weapon::MAGIC);
    assert_eq!(fight.brain.max_health(), 400.0);
    assert_eq!(
        book_of(r#"{"levels": [{}]}"#).weights(1),
        built_in.weights(1)
    );
}

#[test]
fn a_brain_whose_rules_lack_its_level_decides_and_learns_nothing() {
    let mut fight = Fight::new(4, 1);
    let refusal = fight
        .brain
        .decide(&Situation::default(), &mut fight.history, &fight.book, None);
    assert_eq!(
        refusal.unwrap_err().to_string(),
        "the brain is of level 4, but the last level of its rules is 3"
    );
    assert!(fight.brain.report(1.0, 0.0, &mut fight.book).is_err());
    assert!(Brain::new(100, 1).is_ok() && Brain::new(101, 1).is_err());
}

#[test]
fn every_level_is_saved_and_one_that_is_gone_is_named() {
    let mut fight = Fight::under(FIVE, 5);
    fight.run(&at(1.0), 1.0);
    fight.report(5.0, 0.0);
    let (saved, mut book) = (Source::from_value(&fight.book.save()), book_of(FIVE));
    assert_ne!(book.weights(5), fight.book.weights(5));
    assert_eq!(book.restore(&saved), Ok(Vec::new()));
    assert_eq!(book.weights(5), fight.book.weights(5));
    let dropped = RuleBook::default().restore(&saved).unwrap();
    assert_eq!(
        dropped[1].to_string(),
        "the rules have no level 5; what it had learned was dropped"
    );
}
