//! Runs every `console` example in the README and the docs, in a scratch copy of the samples, and follows every link.

use std::path::{Path, PathBuf};
use std::{env, fs};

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

fn pages(root: &Path) -> impl Iterator<Item = PathBuf> {
    let folders = ["docs", "docs/guide"].map(|folder| root.join(folder).read_dir().unwrap());
    let files = folders
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    files
        .filter(|page| page.extension().is_some_and(|ending| ending == "md"))
        .chain([root.join("README.md")])
}

#[test]
fn every_link_leads_to_a_page_and_a_heading() {
    let anchor = |heading: &str| {
        heading
            .to_lowercase()
            .replace(
                |mark: char| !mark.is_alphanumeric() && !" -".contains(mark),
                "",
            )
            .trim()
            .replace(' ', "-")
    };
    for page in pages(Path::new(env!("CARGO_MANIFEST_DIR"))) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text
            .split("](")
            .skip(1)
            .filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                page.clone()
            } else {
                page.with_file_name(file)
            };
            let has_heading = |text: String| {
                heading.is_empty()
                    || text
                        .lines()
                        .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(
                fs::read_to_string(target).is_ok_and(has_heading),
                "{link} in {}",
                page.display()
            );
        }
    }
}

/// This changes the working folder, so no other test in this file may depend on that.
#[test]
fn examples_run_as_written() {
    let (root, scratch) = (
        Path::new(env!("CARGO_MANIFEST_DIR")),
        tempfile::tempdir().unwrap(),
    );
    copy_folder(&root.join("samples"), &scratch.path().join("samples"));
    env::set_current_dir(&scratch).unwrap();
    for page in pages(root) {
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
