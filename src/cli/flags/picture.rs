//! `--picture FILE`, whose ending chooses a drawing or a replay.

use crate::InputError;
use crate::cli::io::write_file;
use crate::picture::{Format, Picture};
use std::path::{Path, PathBuf};

#[derive(Clone)]
struct PictureFile {
    path: PathBuf,
    format: Format,
}

#[derive(clap::Args)]
pub(in crate::cli) struct PictureFlag {
    /// Also write a drawing (FILE.svg) or a replay for a browser (FILE.html)
    #[arg(long, value_name = "FILE", value_parser = picture_file)]
    picture: Option<PictureFile>,
}

fn format_of(path: &str) -> Option<Format> {
    match Path::new(path)
        .extension()?
        .to_str()?
        .to_ascii_lowercase()
        .as_str()
    {
        "svg" => Some(Format::Svg),
        "html" | "htm" => Some(Format::Html),
        _ => None,
    }
}

fn picture_file(path: &str) -> Result<PictureFile, InputError> {
    let format = format_of(path)
        .ok_or_else(|| InputError::new("the file's name must end in .svg or .html"))?;
    Ok(PictureFile {
        path: path.into(),
        format,
    })
}

/// For pictures that have no replay.
pub(in crate::cli) fn svg_path(path: &str) -> Result<PathBuf, InputError> {
    if format_of(path) == Some(Format::Svg) {
        Ok(path.into())
    } else {
        Err(InputError::new("the file's name must end in .svg"))
    }
}

impl PictureFlag {
    pub(in crate::cli) fn is_wanted(&self) -> bool {
        self.picture.is_some()
    }

    /// Draws and writes the picture, if one was asked for.
    pub(in crate::cli) fn write(
        &self,
        draw: impl FnOnce(Format) -> Result<Picture, InputError>,
    ) -> Result<(), InputError> {
        self.picture.as_ref().map_or(Ok(()), |file| {
            write_file(&file.path, draw(file.format)?.as_str())
        })
    }
}
