//! Reading and checking submitted plans.

use crate::delivery::towns;
use crate::strategies::{noise, seeded};
use diepath::delivery::Action::{self, *};
use diepath::delivery::{Delivery, read_plan};
use diepath::search::Limits;
use proptest::{
    prelude::*,
    sample::{Index, select},
};

#[test]
fn plans_are_read_as_students_write_them() {
    for text in [
        "East Load North Unload",
        "\u{feff}EAST\r\nload\r\nnorth\r\ndeliver\r\n",
        "e, pickup; up, drop-off",
        "East->Load -> North → Unload.",
        "# by hand\n1. East\n2. Load  # at the shop\n3) North\n4: Unload",
        "['East', 'Load', 'North', 'Unload']",
        "plan = [u'move east', \"LOAD_PIZZA\", ‘North’, Action.UNLOAD,]",
        "('East', 'Load', 'North', 'Unload')",
        "(East, Load, North, Unload)",
        "[None, 'East', 'Load', 'North', 'Unload']",
        "Path: [(None, ((0, 1), 0)), ('East', ((1, 1), 0)), ('Load', ('West', ')')), ('North', {1: [2]}), ('Unload', <S at 0x7f>)]",
        "(None, (0, 1))\n('East', (1, 1))\n('Load', State(x=1))\n('North', 7)\n('Unload', [])",
        r#"[[null, [0, 1]], ["East", [1, 1]], ["Load", 0], ["North", 0], ["Unload", 0]]"#,
        r#"{"cost":4,"start":{"x":0,"y":1},"actions":["East","Load","North","Unload"],"map":"m"}"#,
        "{\n \"ok\" : true, \"actions\"\n: [\"East\", \"Load\", \"North\", \"Unload\"], \"gap\": null}",
        r#"{"old": {"actions": ["West"]}, "note": "\"actions\": []", "actions": ["E", "Load", "N", "Unload"]}"#,
        r#"{"result": {"actions": [[null, [0, 1]], ["East", [1]], ["Load", 0], ["North", 0], ["Unload", 0]]}}"#,
        "{'actions': ('East', 'Load', 'North', 'Unload')}",
        "Solution as path (length:5): [(None, state), ('East', state), ('Load', state), ('North', state), ('Unload', state)]",
    ] {
        assert_eq!(
            read_plan(text),
            Ok(vec![East, Load, North, Unload]),
            "{text}"
        );
    }
    assert_eq!(read_plan(" []\n"), Ok(vec![]));
}

#[test]
fn what_is_no_plan_is_refused_at_its_place() {
    for (text, column, cause) in [
        ("East Jump", 6, "'Jump' is not an action"),
        ("East L", 6, "'L' is not an action"),
        ("East 3 North", 6, "'3' is not an action"),
        ("East None", 6, "'None' is not an action"),
        ("('East', 'Esat')", 10, "'Esat' is not an action"),
        ("['East', 'Load'", 1, "never closed"),
        ("['East', 'Load]", 10, "never closed"),
        ("[('East', (1, 0)]", 1, "never closed"),
        ("[['East', 'Load'], ['North']]", 11, "a second action"),
        (r#"{"steps": ["East"]}"#, 1, "no \"actions\""),
        (r#"{"actions": null}"#, 13, "must be a list"),
        (r#"{"actions": [], "actions": ["East"]}"#, 28, "a second"),
        (r#"{"actions": ["East"]"#, 21, "expected ',' or '}'"),
        ("East (length:1): Load", 7, "'length' is not an action"),
    ] {
        let error = read_plan(text).unwrap_err();
        assert!(
            error.cause().contains(cause) && error.column() == Some(column),
            "{text}: {error}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_is_a_plan_or_a_located_error(text in noise(&["(", ")", "[", "]", "'", "East", "None", ",", " ", "1.", "#", "=", "u", "-"])) {
        prop_assert!(read_plan(&text).err().is_none_or(|error| error.line().is_some()));
    }

    #[test]
    fn a_check_agrees_with_the_slow_rules(
        town in towns(3..6, &["Z1", "Z12", "ZY112", "32"], 1..4),
        edits in prop::collection::vec((any::<Index>(), prop::option::of(select(Action::ALL))), 0..3),
    ) {
        let city = town.city();
        let delivery = Delivery::new(&city, &town.options()).unwrap();
        let Ok(best) = delivery.plan(&Limits::default()) else { return Ok(()) };
        let mut actions = best.actions().to_vec();
        for (place, inserted) in edits {
            let place = place.index(actions.len() + 1);
            match inserted {
                Some(action) => actions.insert(place, action),
                None => actions.truncate(place),
            }
        }
        let (legal, cost, is_finished) = town.follow(&actions);
        let check = delivery.check(actions.clone()).against(&best);
        let first_bad_step = (legal < actions.len()).then_some(legal + 1);
        prop_assert_eq!(check.first_bad_step().map(|step| step.number()), first_bad_step);
        prop_assert_eq!((check.cost(), check.is_finished()), (cost, is_finished));
        prop_assert_eq!(check.is_optimal(), is_finished && Some(cost) == town.cheapest());
        prop_assert_eq!(check.gap_percent().is_some(), is_finished);
    }
}
