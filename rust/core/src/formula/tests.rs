use super::*;

fn result(text: &str) -> Result<f64, String> {
    Formula::new(text).evaluate(&mut |name| match name.to_string().as_str() {
        "zero" => Ok(0.0),
        "might" | "notes" | "daño" | "order" => Ok(3.0),
        "target.stacks(deep wound)" => Ok(2.0),
        _ => Err(format!("no {name}")),
    })
}

#[test]
fn formulas_follow_the_usual_rules() {
    for (text, expected) in [
        ("1 + 2 * might", 7.0),
        ("(1 + 2) * might", 9.0),
        ("10 - might - 2", 5.0),
        ("36 / might / 2", 6.0),
        ("7 / 2", 3.5),
        ("\u{2212}2 × might \u{2013} 1", -7.0),
        ("-might * -2", 6.0),
        ("- -might", 3.0),
        ("7 % might", 1.0),
        (".5 + 1. + 1e2 + +1", 102.5),
        ("\u{a0}might\t+\n1 ", 4.0),
        ("min(4, might, 5) + max(1, 2)", 5.0),
        ("clamp(might, 4, 9) + clamp(might, 0, 1)", 5.0),
        ("floor(-1.5) + ceil(1.2) + round(2.5) + abs(-1)", 4.0),
        ("floor(10 * 12 * 1.4) + ceil(0.1 * might * 10)", 171.0),
        ("pow(2, might) + sqrt(16) + log(1)", 12.0),
        ("0.1 * might == 0.3", 1.0),
        (
            "(might > 3) + (might >= 3) + (might < 3) + (might <= 3) + (might != 3)",
            2.0,
        ),
        ("not might > 5 and (zero or true)", 1.0),
        ("!zero && false || might", 1.0),
        ("notes + order + daño", 9.0),
        ("if(zero > 0, 1 / zero, 8)", 8.0),
        ("zero and 1 / zero", 0.0),
        ("target.stacks( 'deep wound' ) * 2", 4.0),
    ] {
        assert_eq!(result(text), Ok(expected), "{text}");
    }
}

#[test]
fn a_wrong_formula_says_why() {
    for (text, cause) in [
        ("", "missing at its end"),
        ("50%", "write 0.5"),
        ("1 + * 2", "needed before \"* 2\""),
        (
            "2 might",
            "operator such as + or * is needed before \"might\"",
        ),
        ("2 # 3", "before \"# 3\""),
        ("(1 + 2", "a \")\" is missing"),
        ("1 + 2)", "has no \"(\""),
        ("1,5 * might", "write 1.5"),
        ("2 ^ 3", "pow(a, b)"),
        ("2 ** 3", "pow(a, b)"),
        ("might = 3", "write =="),
        ("1 < might < 5", "with \"and\""),
        ("flor(1)", "did you mean \"floor\""),
        ("OS.execute(1)", "not \"OS\""),
        ("clamp(1, 2)", "takes 3 argument(s), not 2"),
        ("min(1)", "2 or more"),
        ("min(1,)", "needed before \")\""),
        ("stacks()", "needs an id"),
        ("might / (2 - 2)", "divides by zero"),
        ("1e999", "too large"),
        ("might + pow(10, 400)", "too large"),
        ("sqrt(-1)", "no result"),
    ] {
        let problem = Formula::new(text).problem().unwrap_or_default();
        assert!(problem.contains(cause), "{text}: {problem}");
    }
    for (text, cause) in [
        ("1 / zero", "divides by zero"),
        ("1 % zero", "divides by zero"),
        ("pow(zero, -1)", "divides by zero"),
        ("pow(-might, 0.5)", "no result"),
        ("log(zero)", "no result"),
        ("pow(might, 1000)", "too large"),
    ] {
        assert!(result(text).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn the_deepest_formulas_fit_in_a_small_stack() {
    let checks = || {
        let nested = |depth| format!("{}might{}", "abs(".repeat(depth), ")".repeat(depth));
        assert_eq!(result(&nested(32)), Ok(3.0));
        assert!(result(&nested(33)).unwrap_err().contains("limit of 32"));
        assert_eq!(result(&format!("zero{}", "+1".repeat(498))), Ok(498.0));
        assert_eq!(result(&format!("{}zero", "not ".repeat(249))), Ok(1.0));
        assert!(
            result(&format!("{}1", "-".repeat(900)))
                .unwrap_err()
                .contains("signs")
        );
        let huge = result(&"1+".repeat(5_000_000)).unwrap_err();
        assert!(huge.contains("limit of 1000") && huge.len() < 200);
    };
    let thread = std::thread::Builder::new().stack_size(512 << 10);
    thread.spawn(checks).unwrap().join().unwrap();
}
