//! Writing: nothing of the user's is lost, and nothing is left behind.

use crate::shell::{Shell, run};
use std::fs;

#[test]
fn cells_in_an_unknown_code_page_keep_their_bytes() {
    // Russian in Windows-1251, Polish in Windows-1250, and Japanese in Shift JIS.
    for word in [
        &b"\xcf\xf0\xe8\xe2\xe5\xf2"[..],
        b"Wroc\xb3aw",
        b"\x93\x8c\x8b\x9e\x81\x40",
    ] {
        let shell = Shell::new();
        let rows = |added: [&str; 2]| {
            [
                word,
                b"\r\nfrom_row,from_col,to_row,to_col,",
                word,
                added[0].as_bytes(),
                b"\r\n1,1,3,3,",
                word,
                added[1].as_bytes(),
                b"\r\n",
            ]
            .concat()
        };
        shell
            .write("a.csv", rows(["", ""]))
            .run("batch a.csv -o a.csv")
            .ok();
        assert_eq!(
            fs::read(shell.path("a.csv")).unwrap(),
            rows([",sum", ",14"])
        );
    }
    let shell = Shell::new();
    let piped = shell
        .write("a.csv", b"1,1,3,3,\xcf\xf0\xe8\n")
        .command("batch a.csv")
        .output()
        .unwrap();
    assert_eq!(piped.stdout, b"1,1,3,3,\xcf\xf0\xe8,14\n");
}

#[test]
fn the_manual_keeps_each_example_on_one_line() {
    let page = run("man").ok().replace("\\-", "-").replace("\\(aq", "'");
    for command in ["sum", "maze", "deliver", "compare maze", "generate city"] {
        let help = run(&format!("{command} --help")).ok();
        let examples: Vec<&str> = help
            .lines()
            .filter(|line| line.starts_with("  diepath"))
            .collect();
        assert!(
            examples.len() > 1
                && examples
                    .iter()
                    .all(|example| page.contains(&format!("{example}\n"))),
            "{command}"
        );
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use std::io::Write;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    #[test]
    fn an_open_descriptor_is_appended_to() {
        let shell = Shell::new();
        shell.write("log", "kept\n").write("q.csv", "1,1,3,3\n");
        let appending = |name: &str| {
            fs::File::options()
                .append(true)
                .open(shell.path(name))
                .unwrap()
        };
        for command in [
            "batch q.csv -o /dev/stdout",
            "generate maze --size 1x2 --seed 1 -o /dev/fd/1",
        ] {
            assert!(
                shell
                    .command(command)
                    .stdout(appending("log"))
                    .status()
                    .unwrap()
                    .success()
            );
        }
        assert_eq!(shell.read("log"), "kept\n1,1,3,3,14\nSG\n");
        assert_eq!(
            shell
                .command("batch q.csv")
                .stdout(appending("q.csv"))
                .status()
                .unwrap()
                .code(),
            Some(2)
        );
        assert_eq!(shell.read("q.csv"), "1,1,3,3\n");
    }

    #[test]
    fn a_signal_leaves_the_folder_as_it_was() {
        for signal in ["INT", "TERM", "HUP", "KILL"] {
            let shell = Shell::new();
            let mut child = shell
                .write("out.csv", "old")
                .command("batch - -o out.csv")
                .spawn()
                .unwrap();
            // A pipe holds far less than this, so most of it has been answered when the write ends.
            let mut rows = child.stdin.take().unwrap();
            rows.write_all("1,1,3,3\n".repeat(200_000).as_bytes())
                .unwrap();
            let kill = format!("kill -{signal} {}", child.id());
            assert!(
                std::process::Command::new("sh")
                    .args(["-c", &kill])
                    .status()
                    .unwrap()
                    .success()
            );
            // A shell starts background jobs with some signals ignored, and the child inherits
            // that.
            std::thread::sleep(std::time::Duration::from_millis(50));
            _ = child.kill();
            assert_eq!(child.wait().unwrap().code(), None);
            assert_eq!(
                (
                    shell.read("out.csv").as_str(),
                    shell.path("").read_dir().unwrap().count()
                ),
                ("old", 1)
            );
        }
    }

    #[test]
    fn a_replaced_file_keeps_its_owner_mode_and_links() {
        let shell = Shell::new();
        shell
            .write("q.csv", "1,1,3,3\n")
            .write("locked", "old")
            .write("theirs", "old");
        let set_mode = |name: &str, mode: u32| {
            fs::set_permissions(shell.path(name), fs::Permissions::from_mode(mode)).unwrap()
        };
        let traits = |name: &str| {
            shell
                .path(name)
                .metadata()
                .map(|file| (file.uid(), file.gid(), file.mode()))
                .unwrap()
        };
        set_mode("locked", 0o444);
        shell.run("batch q.csv -o locked").fails(2, "read-only");
        assert_eq!(shell.read("locked"), "old");

        set_mode("theirs", 0o640);
        // Only root can give the file away; for anyone else this tests the mode alone.
        _ = chown(shell.path("theirs"), Some(1234), Some(4321));
        let before = traits("theirs");
        shell.run("batch q.csv -o theirs").ok();
        assert_eq!(
            (traits("theirs"), shell.read("theirs").as_str()),
            (before, "1,1,3,3,14\n")
        );

        symlink("target", shell.path("dangling")).unwrap();
        shell.run("batch q.csv -o dangling").ok();
        assert!(shell.path("dangling").is_symlink() && shell.read("target") == "1,1,3,3,14\n");
        assert_eq!(traits("target"), traits("q.csv"));
    }

    #[test]
    fn help_that_cannot_be_written_is_an_error() {
        for command in ["--help", "sum -h", "--version"] {
            let full = fs::File::options().write(true).open("/dev/full").unwrap();
            assert_eq!(
                Shell::new()
                    .command(command)
                    .stdout(full)
                    .output()
                    .unwrap()
                    .status
                    .code(),
                Some(2),
                "{command}"
            );
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_replaced_file_has_just_the_access_list_that_it_had() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};
    const ACCESS: &str = "system.posix_acl_access";
    // The owner and user 4242 may read and write, and the group and the others may not.
    let entries = [
        (1u16, 6u16, u32::MAX),
        (2, 6, 4242),
        (4, 0, u32::MAX),
        (16, 6, u32::MAX),
        (32, 0, u32::MAX),
    ];
    let entry = |(tag, rights, id): (u16, u16, u32)| {
        [
            &tag.to_le_bytes()[..],
            &rights.to_le_bytes(),
            &id.to_le_bytes(),
        ]
        .concat()
    };
    let list = [2u32.to_le_bytes().to_vec(), entries.map(entry).concat()].concat();
    let shell = Shell::new();
    shell
        .write("listed.csv", "1,1,2,3\n")
        .write("plain.csv", "1,1,2,3\n");
    match setxattr(shell.path("listed.csv"), ACCESS, &list, XattrFlags::empty()) {
        Err(rustix::io::Errno::NOTSUP) => return eprintln!("this file system has no access lists"),
        set => set.unwrap(),
    }
    setxattr(
        shell.path(""),
        "system.posix_acl_default",
        &list,
        XattrFlags::empty(),
    )
    .unwrap();
    for (name, wanted) in [("listed.csv", Some(&list[..])), ("plain.csv", None)] {
        shell.run(&format!("batch {name} -o {name}")).ok();
        let mut found = [0; 256];
        let length = getxattr(shell.path(name), ACCESS, &mut found[..]).ok();
        assert_eq!(length.map(|length| &found[..length]), wanted, "{name}");
    }
}
