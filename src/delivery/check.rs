//! Marking a plan that someone else has made.

use super::plan::gap_percent;
use super::{Action, Decimal, Delivery, Plan, PlanStep, Position};
use crate::base::columns::yes_or_no;
use std::fmt;

/// An action that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadStep {
    number: usize,
    action: Action,
    at: Position,
    reason: &'static str,
}

impl BadStep {
    /// Its place in the plan, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The action.
    pub fn action(&self) -> Action {
        self.action
    }

    /// Where the courier tried it.
    pub fn position(&self) -> Position {
        self.at
    }

    /// Why it is illegal, in words for people.
    pub fn reason(&self) -> &str {
        self.reason
    }
}

impl fmt::Display for BadStep {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BadStep {
            number,
            action,
            at,
            reason,
        } = self;
        write!(
            out,
            "action {number}, {action} at {at}, is illegal: {reason}"
        )
    }
}

/// The verdict on a submitted plan. It prints as a report. See [`Delivery::check`].
#[derive(Clone, Debug)]
pub struct Check {
    actions: Vec<Action>,
    bad_step: Option<BadStep>,
    /// After the last legal action.
    end: PlanStep,
    home: Position,
    best: Option<Best>,
}

/// What is known of the cheapest plan.
#[derive(Clone, Copy, Debug)]
struct Best {
    lower_bound: Decimal,
    is_optimum: bool,
}

impl Check {
    /// Measures the cost against `best`, which must be a plan for the same delivery. One such plan
    /// serves a whole class.
    #[must_use]
    pub fn against(self, best: &Plan) -> Check {
        let best = Best {
            lower_bound: best.lower_bound(),
            is_optimum: best.is_optimal(),
        };
        Check {
            best: Some(best),
            ..self
        }
    }

    /// All of the actions, legal or not.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The actions before the first bad step.
    pub fn legal_actions(&self) -> &[Action] {
        &self.actions[..self
            .bad_step
            .map_or(self.actions.len(), |step| step.number - 1)]
    }

    /// Whether the rules allow every action. The plan may still be unfinished.
    pub fn is_legal(&self) -> bool {
        self.bad_step.is_none()
    }

    /// Whether it is legal, and ends at the start with every order delivered and the bag empty.
    pub fn is_finished(&self) -> bool {
        self.fault().is_none()
    }

    /// The first action that the rules do not allow.
    pub fn first_bad_step(&self) -> Option<BadStep> {
        self.bad_step
    }

    /// Why it is illegal or unfinished, in words for people.
    pub fn fault(&self) -> Option<String> {
        if let Some(step) = self.bad_step {
            return Some(step.to_string());
        }
        let PlanStep {
            at, load, pending, ..
        } = self.end;
        let orders =
            |count: u32| format!("{count} order{}", if count == 1 { " is" } else { "s are" });
        let faults: Vec<String> = [
            (pending > 0).then(|| format!("{} not delivered", orders(pending))),
            (load > 0).then(|| format!("{} still in the bag", orders(load))),
            (at != self.home).then(|| format!("the courier ends at {at} instead of {}", self.home)),
        ]
        .into_iter()
        .flatten()
        .collect();
        (!faults.is_empty()).then(|| format!("the plan is unfinished: {}", faults.join("; ")))
    }

    /// The courier after the last legal action.
    pub fn end(&self) -> PlanStep {
        self.end
    }

    /// The cost of the legal actions.
    pub fn cost(&self) -> Decimal {
        self.end.cost
    }

    /// No plan costs less than this. It is known once the check is [measured](Check::against).
    pub fn lower_bound(&self) -> Option<Decimal> {
        self.best.map(|best| best.lower_bound)
    }

    /// The lower bound, if it is proved to be the optimum.
    pub fn optimum(&self) -> Option<Decimal> {
        self.best
            .filter(|best| best.is_optimum)
            .map(|best| best.lower_bound)
    }

    /// Whether it is finished, and it is proved that no plan is cheaper.
    pub fn is_optimal(&self) -> bool {
        self.is_finished() && self.lower_bound() == Some(self.cost())
    }

    /// How far a finished plan's cost is above the lower bound, as a percentage of the bound.
    pub fn gap_percent(&self) -> Option<f64> {
        gap_percent(
            self.cost(),
            self.lower_bound().filter(|_| self.is_finished())?,
        )
    }

    /// The verdict in a few words.
    pub(crate) fn summary(&self) -> String {
        let gap = self
            .gap_percent()
            .map_or(String::new(), |gap| format!("{gap:.2}% "));
        match (self.bad_step, self.optimum(), self.lower_bound()) {
            (Some(step), ..) => format!("illegal at action {}", step.number),
            _ if !self.is_finished() => "unfinished".into(),
            _ if self.is_optimal() => "optimal".into(),
            (_, Some(optimum), _) => format!("{gap}above the optimum of {optimum}"),
            (_, _, Some(bound)) => format!("{gap}above the lower bound of {bound}"),
            _ => "legal".into(),
        }
    }
}

impl fmt::Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "legal     {}", yes_or_no(self.is_legal()))?;
        writeln!(out, "finished  {}", yes_or_no(self.is_finished()))?;
        match self.bad_step {
            Some(step) => writeln!(
                out,
                "cost      {} before action {}",
                self.cost(),
                step.number
            )?,
            None => writeln!(out, "cost      {} ({})", self.cost(), self.summary())?,
        }
        writeln!(out, "length    {}", self.actions.len())
    }
}

impl Delivery<'_> {
    /// Replays a submitted plan as far as it is legal.
    ///
    /// ```
    /// use diepath::delivery::{City, Config, Delivery, Options, read_plan};
    ///
    /// let city = City::parse("WZ1", &Config::default())?;
    /// let delivery = Delivery::new(&city, &Options::default())?;
    /// let check = delivery.check(read_plan("east, east, deliver")?);
    /// assert_eq!(check.first_bad_step().map(|step| step.number()), Some(3));
    /// # Ok::<(), diepath::InputError>(())
    /// ```
    pub fn check(&self, actions: Vec<Action>) -> Check {
        let bad_step = self.first_bad_step(&actions);
        let legal = bad_step.map_or(actions.len(), |step| step.number - 1);
        let end = self
            .steps(&actions[..legal])
            .last()
            .expect("the start is a step");
        Check {
            actions,
            bad_step,
            end,
            home: self.start(),
            best: None,
        }
    }

    pub(super) fn first_bad_step(&self, actions: &[Action]) -> Option<BadStep> {
        let mut waiting: Vec<u32> = self
            .customers
            .iter()
            .map(|customer| customer.orders)
            .collect();
        let (mut tile, mut load) = (self.home, 0);
        for (number, &action) in (1..).zip(actions) {
            let illegal = |reason: &'static str| {
                Some(BadStep {
                    number,
                    action,
                    at: self.position(tile),
                    reason,
                })
            };
            let next = self.after(tile, action);
            match action {
                Action::Load if !self.is_shop(tile) => return illegal("there is no shop there"),
                Action::Load if load == self.capacity => return illegal("the bag is full"),
                Action::Load => load += 1,
                Action::Unload if load == 0 => return illegal("the bag is empty"),
                Action::Unload => match self
                    .customer_at(tile)
                    .filter(|&customer| waiting[customer] > 0)
                {
                    Some(customer) => (waiting[customer], load) = (waiting[customer] - 1, load - 1),
                    None => return illegal("nobody there waits for an order"),
                },
                _ if self.is_border(next) => return illegal("the map ends there"),
                _ if self.toll(next).is_none() => return illegal("the way is blocked"),
                _ => tile = next,
            }
        }
        None
    }
}
