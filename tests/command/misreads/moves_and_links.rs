//! Moves, and links to games.

use crate::shell::run;

#[test]
fn moves_as_words_and_arrows() {
    for moves in ["north,east,east", "↑→→", "UpRightRIGHT", "⬆️(➡️)^2", "NEE"] {
        assert!(
            run(&format!("roll {moves}"))
                .warns("")
                .starts_with("sum       12\n"),
            "{moves}"
        );
    }
    for moves in ["R2,D,R3,D", "E2S1E3S", "right2down(R3)D", "R2DR0R3D"] {
        assert_eq!(
            run(&format!("roll {moves}")).warns(""),
            run("roll RRDRRRD").ok(),
            "{moves}"
        );
    }
    for (moves, cause) in [
        ("2R", "unknown move '2'"),
        ("R1e3", "no exponent"),
        ("(N)^1e3", "no exponent"),
        ("(R99999999)^2", "too large"),
    ] {
        run(&format!("roll {moves}")).fails(2, cause);
    }
    run("roll wwdds").warns("game keys");
    run("roll R --preset classic").fails(2, "--unfinished");
    assert!(
        run("roll R --preset classic --unfinished")
            .ok()
            .starts_with("sum       1\n")
    );
    run("roll RR --preset classic --unfinished").fails(2, "never-top");
}

#[test]
fn a_link_to_a_game_is_its_id() {
    for link in [
        "cube.html#c4x4:1C61,8",
        "https://example.org/js/cube.html#c4x4%3A1C61%2C8",
    ] {
        assert_eq!(
            run(&format!("maze --game-id {link} --json")).json()["rolls"],
            13
        );
    }
    for seed in ["c4x4#123", "cube.html#c4x4%23123", "cube.html#c4x4#123"] {
        run(&format!("maze --game-id {seed}")).fails(2, "random seed");
    }
}
