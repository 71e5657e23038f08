//! Calculates a formula.

use super::expression::{Expression, Function, Name};

const DIVISION_BY_ZERO: &str = "it divides by zero";

/// Whether two numbers differ only by a rounding error: 10 · 12 · 1.4 is 167.99999999999997.
fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 + 1e-14 * a.abs()
}

/// Like `a >= b`, but a rounding error does not count.
pub(crate) fn is_at_least(a: f64, b: f64) -> bool {
    a >= b || is_near(a, b)
}

fn without_rounding_error(value: f64) -> f64 {
    Some(value.round())
        .filter(|&whole| is_near(value, whole))
        .unwrap_or(value)
}

/// Truncates, but not for a rounding error.
pub(crate) fn whole_part(value: f64) -> i64 {
    without_rounding_error(value) as i64
}

impl Expression {
    pub fn evaluate(
        &self,
        read: &mut impl FnMut(&Name) -> Result<f64, String>,
    ) -> Result<f64, String> {
        match self {
            Self::Number(value) => Ok(*value),
            Self::Name(name) => read(name),
            Self::Call(function, arguments) => {
                function.apply(arguments.len(), |index| arguments[index].evaluate(read))
            }
        }
    }
}

impl Function {
    /// The result for `count` arguments. It asks only for those that it needs, so
    /// `if(x > 0, 1 / x, 0)` never divides by zero.
    pub fn apply(
        self,
        count: usize,
        mut argument: impl FnMut(usize) -> Result<f64, String>,
    ) -> Result<f64, String> {
        let a = argument(0)?;
        let result = match self {
            Self::Add => a + argument(1)?,
            Self::Subtract => a - argument(1)?,
            Self::Multiply => a * argument(1)?,
            Self::Divide | Self::Remainder => match argument(1)? {
                0.0 => return Err(DIVISION_BY_ZERO.into()),
                b if self == Self::Divide => a / b,
                b => libm::fmod(without_rounding_error(a), b),
            },
            Self::Negate => -a,
            Self::Less => f64::from(!is_at_least(a, argument(1)?)),
            Self::AtMost => f64::from(is_at_least(argument(1)?, a)),
            Self::Greater => f64::from(!is_at_least(argument(1)?, a)),
            Self::AtLeast => f64::from(is_at_least(a, argument(1)?)),
            Self::Equal => f64::from(is_near(a, argument(1)?)),
            Self::Different => f64::from(!is_near(a, argument(1)?)),
            Self::And => f64::from(a != 0.0 && argument(1)? != 0.0),
            Self::Or => f64::from(a != 0.0 || argument(1)? != 0.0),
            Self::Not => f64::from(a == 0.0),
            Self::If => argument(if a != 0.0 { 1 } else { 2 })?,
            Self::Min => (1..count).try_fold(a, |least, it| argument(it).map(|b| least.min(b)))?,
            Self::Max => (1..count).try_fold(a, |most, it| argument(it).map(|b| most.max(b)))?,
            Self::Clamp => a.max(argument(1)?).min(argument(2)?),
            Self::Floor => without_rounding_error(a).floor(),
            Self::Ceil => without_rounding_error(a).ceil(),
            Self::Round => (without_rounding_error(2.0 * a) / 2.0).round(),
            Self::Abs => a.abs(),
            Self::Pow => match argument(1)? {
                b if a == 0.0 && b < 0.0 => return Err(DIVISION_BY_ZERO.into()),
                b if a < 0.0 && b.fract() != 0.0 => {
                    return Err(format!("pow({a}, {b}) has no result"));
                }
                b => libm::pow(a, b),
            },
            Self::Sqrt if a < 0.0 => return Err(format!("sqrt({a}) has no result")),
            Self::Sqrt => a.sqrt(),
            Self::Log if a <= 0.0 => return Err(format!("log({a}) has no result")),
            Self::Log => libm::log(a),
        };
        match result.is_finite() {
            // Adding 0 turns −0 into 0.
            true => Ok(result + 0.0),
            false => Err("its result is too large for a number".into()),
        }
    }
}

/// Calculates the parts that name nothing, so that their errors are found when a file is loaded.
pub(super) fn fold_constants(expression: Expression) -> Result<Expression, String> {
    let Expression::Call(function, arguments) = expression else {
        return Ok(expression);
    };
    let arguments = arguments.into_iter().map(fold_constants);
    let arguments = arguments.collect::<Result<Vec<_>, _>>()?;
    if matches!(function, Function::Divide | Function::Remainder)
        && arguments[1] == Expression::Number(0.0)
    {
        return Err(DIVISION_BY_ZERO.into());
    }
    let is_constant = arguments
        .iter()
        .all(|it| matches!(it, Expression::Number(_)));
    let call = Expression::Call(function, arguments);
    match is_constant {
        true => call.evaluate(&mut |_| Ok(0.0)).map(Expression::Number),
        false => Ok(call),
    }
}
