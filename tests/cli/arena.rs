use std::path::Path;

use crate::{PROGRAM, feed, run, run_in};

#[test]
fn a_seed_repeats_a_match_on_any_number_of_threads_and_the_games_are_written() {
    let home = tempfile::tempdir().unwrap();
    let play = |threads: &str| {
        let arguments = [
            "arena",
            "medium",
            "easy",
            "--games=20",
            "--seed=5",
            "--openings=3",
            "--json",
            "--threads",
            threads,
            "--out",
            threads,
        ];
        let result = run_in(&home, &arguments, "").json();
        let mut games: Vec<String> = std::fs::read_to_string(home.path().join(threads))
            .unwrap()
            .lines()
            .map(str::to_owned)
            .collect();
        games.sort();
        (result, games)
    };
    let (result, games) = play("1");
    assert_eq!(play("3"), (result.clone(), games.clone()));
    assert!(result["games"] == 20 && result["wins"].as_u64() > result["losses"].as_u64());
    assert_eq!(games.iter().filter(|game| game.contains("medium against easy")).count(), 10);
    assert_eq!(
        feed(&["solve"], games.join("\n"))
            .stdout
            .lines()
            .filter(|line| line.contains("won") || line.contains("tied"))
            .count(),
        20
    );
    run_in(&home, &["arena", "easy", "easy", "--out=1"], "").assert_refused("new file");
}

#[test]
fn the_example_bot_and_the_engine_play_whole_games() {
    let bot = Path::new(PROGRAM)
        .with_file_name("examples")
        .join(format!("bot{}", std::env::consts::EXE_SUFFIX));
    assert!(bot.exists(), "build it first: cargo build --example bot");
    let (bot, engine) = (
        format!("ugi:{}", bot.display()),
        format!("ugi:'{PROGRAM}' engine --level random --seed 1"),
    );
    for board in ["--columns=7", "--columns=10"] {
        let played = run(&[
            "arena",
            &bot,
            &engine,
            "--games=6",
            "--openings=2",
            "--seed=1",
            "--time=5",
            "--json",
            board,
        ]);
        assert!(
            played.stderr.is_empty() && played.json()["wins"].as_u64() >= Some(5),
            "{played:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_misbehaves_loses_with_the_reason_and_leaves_nothing_running() {
    for (on_go, reason) in [
        ("exit 3", "crashed"),
        ("sleep 600", "hung"),
        ("yes info", "flooded"),
        ("echo bestmove 9", "illegal move"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let script = format!(
            "sleep 600 >/dev/null & echo $! >> children\nwhile read word rest; do case $word in \
             ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; esac; done"
        );
        std::fs::write(home.path().join("bot.sh"), script).unwrap();
        let time = if reason == "hung" { "--time=0.1" } else { "--time=30" };
        let played = run_in(
            &home,
            &["arena", "ugi:sh bot.sh", "random", "--games=3", "--threads=2", "--json", time],
            "",
        );
        assert_eq!(
            (played.status, played.json()),
            (0, serde_json::json!({"games": 3, "wins": 0, "draws": 0, "losses": 3}))
        );
        assert_eq!(played.stderr.matches(reason).count(), 3, "{played:?}");
        for child in std::fs::read_to_string(home.path().join("children")).unwrap().lines() {
            // A killed process may take a moment to go, and has no command line after that.
            let is_gone = |_| {
                std::thread::sleep(std::time::Duration::from_millis(10));
                std::fs::read(format!("/proc/{child}/cmdline")).unwrap_or_default().is_empty()
            };
            assert!((0..1000).any(is_gone), "{child} is still running");
        }
    }
    run(&["arena", "ugi:./no-such-bot", "easy"]).assert_refused("can't be started");
}

#[test]
fn a_match_that_never_began_leaves_no_file_and_an_opening_must_leave_a_game() {
    let home = tempfile::tempdir().unwrap();
    run_in(&home, &["arena", "ugi:./typo", "easy", "--out=games"], "")
        .assert_refused("can't be started");
    assert!(!home.path().join("games").exists());
    run(&["arena", "easy", "easy", "--openings=65535"]).assert_refused("fewer than 42");
}

#[cfg(target_os = "linux")]
#[test]
fn however_it_is_interrupted_a_bot_has_time_to_finish_and_is_then_ended() {
    use std::process::{Command, Stdio};

    for signals in ["kill -INT $0; sleep 0.05; kill -INT $0", "kill -QUIT $0"] {
        let home = tempfile::tempdir().unwrap();
        let script = "while read word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; \
                      go) echo $$ > id; mv id pid;; quit) sleep 0.2; echo > finished; exec sleep 600;; esac; done";
        std::fs::write(home.path().join("bot.sh"), script).unwrap();
        let arena = Command::new(PROGRAM)
            .args(["arena", "ugi:sh bot.sh", "random", "--threads=1", "--time=600"])
            .current_dir(&home)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let read_pid = |_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            std::fs::read_to_string(home.path().join("pid")).ok()
        };
        let bot = (0..6000).find_map(read_pid).unwrap();
        Command::new("sh").args(["-c", signals, &arena.id().to_string()]).status().unwrap();

        let output = arena.wait_with_output().unwrap();
        assert!(
            String::from_utf8_lossy(&output.stdout).contains("No game was finished"),
            "{output:?}"
        );
        assert!(
            home.path().join("finished").exists() && !Path::new("/proc").join(bot.trim()).exists()
        );
    }
}

#[test]
fn auto_finds_the_strength_of_its_opponent() {
    let against = |level: &str| run(&["arena", "auto", level, "--games=60", "--seed=1", "--json"]);
    for level in ["beginner", "medium"] {
        let wins = against(level).json()["wins"].as_u64().unwrap();
        assert!((20..=40).contains(&wins), "{level}: {wins}");
    }
    assert_eq!(against("easy").stdout, against("easy").stdout);
}

#[test]
fn a_round_robin_is_a_match_between_each_two() {
    let entrants = ["easy", "random", "medium"];
    let play = |more: &[&str]| run(&[&["arena", "--games=10", "--seed=3"], more].concat());
    let all = play(&[&entrants[..], &["--json"]].concat()).json();
    let mut wins = [0; 3];
    for (index, [a, b]) in [[0, 1], [0, 2], [1, 2]].into_iter().enumerate() {
        let mut alone = play(&[entrants[a], entrants[b], "--json"]).json();
        wins[a] += alone["wins"].as_u64().unwrap();
        wins[b] += alone["losses"].as_u64().unwrap();
        alone["a"] = a.into();
        alone["b"] = b.into();
        assert_eq!(all["matches"][index], alone);
    }
    for (index, name) in entrants.into_iter().enumerate() {
        let total = &all["entrants"][index];
        assert!(total["name"] == name && total["games"] == 20 && total["wins"] == wins[index]);
    }
    let table = play(&entrants).stdout;
    let last_words: Vec<_> = table.lines().filter_map(|line| line.split(' ').next_back()).collect();
    assert!(last_words.ends_with(&["Entrant", "medium", "easy", "random"]), "{table}");
    play(&["easy"; 33]).assert_refused("at most 32");
}
