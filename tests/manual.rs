//! Runs every `console` example in the README and the docs, in a scratch copy of the samples.

use std::{env, fs, path::Path};

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// This changes the working folder, so it is alone in its file.
#[test]
fn examples_run_as_written() {
    let (root, scratch) = (
        Path::new(env!("CARGO_MANIFEST_DIR")),
        tempfile::tempdir().unwrap(),
    );
    copy_folder(&root.join("samples"), &scratch.path().join("samples"));
    env::set_current_dir(&scratch).unwrap();
    let pages = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    for page in pages
        .filter(|page| page.extension().is_some_and(|ending| ending == "md"))
        .chain([root.join("README.md")])
    {
        trycmd::TestCases::new().case(page).run();
    }
    for picture in ["garden.svg", "shape.svg"] {
        let (drawn, shown) = (
            fs::read_to_string(picture).unwrap(),
            root.join("docs").join(picture),
        );
        if env::var_os("DIEPATH_REFRESH").is_some() {
            fs::write(&shown, &drawn).unwrap();
        }
        assert!(
            fs::read_to_string(shown).unwrap().lines().eq(drawn.lines()),
            "refresh {picture} with: DIEPATH_REFRESH=1 cargo test --test manual"
        );
    }
}
