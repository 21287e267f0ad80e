//! Files that take their name only when they are complete.
//!
//! Until then a file has no name at all. So however the command ends, by a signal or a power cut,
//! the old file is as it was, and nothing is left beside it.

use crate::InputError;
use same_file::Handle;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// More links in a row than this are a loop.
const MAX_LINKS: usize = 40;

pub(in crate::cli) struct AtomicFile {
    /// As the user wrote it.
    name: PathBuf,
    file: File,
    /// `None` for a device, a pipe or an open descriptor, which is written to as it is.
    replaces: Option<PathBuf>,
}

fn unwritable(path: &Path, error: &io::Error) -> InputError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist".into(),
        io::ErrorKind::IsADirectory => "this is a folder".into(),
        _ => error.to_string(),
    };
    InputError::new(format!("cannot write it: {cause}")).in_file(path.display())
}

/// Where a path leads.
enum Target {
    /// A file, which need not exist yet. It is no link.
    Path(PathBuf),
    /// A descriptor that is already open, such as `/dev/stdout`. Whoever opened it may be
    /// appending.
    Descriptor(PathBuf),
}

fn follow(path: &Path) -> io::Result<Target> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return Err(io::ErrorKind::IsADirectory.into());
        };
        let folder = folder.canonicalize()?;
        if folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
        {
            return Ok(Target::Descriptor(folder.join(name)));
        }
        match path.read_link() {
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok(Target::Path(path)),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Whether writing to `path` replaces nothing.
pub(in crate::cli) fn is_stream(path: &Path) -> bool {
    matches!(follow(path), Ok(Target::Descriptor(_)))
}

impl AtomicFile {
    pub(in crate::cli) fn create(path: &Path) -> Result<AtomicFile, InputError> {
        let (file, replaces) = AtomicFile::open(path).map_err(|error| unwritable(path, &error))?;
        Ok(AtomicFile {
            name: path.into(),
            file,
            replaces,
        })
    }

    fn open(path: &Path) -> io::Result<(File, Option<PathBuf>)> {
        let path = match follow(path)? {
            Target::Descriptor(path) => return Ok((system::open_descriptor(&path)?, None)),
            Target::Path(path) => path,
        };
        if let Ok(existing) = path.metadata() {
            // A folder's permissions would allow replacing a file that may not be written.
            if existing.is_file() && existing.permissions().readonly() {
                return Err(io::Error::other("it is read-only"));
            }
            let file = File::options().write(true).open(&path)?;
            if !existing.is_file() {
                return Ok((file, None));
            }
        }
        Ok((
            tempfile::tempfile_in(path.parent().unwrap_or(&path))?,
            Some(path),
        ))
    }

    pub(in crate::cli) fn file(&mut self) -> &mut File {
        &mut self.file
    }

    pub(in crate::cli) fn commit(mut self) -> Result<(), InputError> {
        let Some(path) = self.replaces.take() else {
            return Ok(());
        };
        self.replace(&path)
            .map_err(|error| unwritable(&self.name, &error))
    }

    fn replace(&mut self, path: &Path) -> io::Result<()> {
        let (folder, mut names) = (path.parent().unwrap_or(path), tempfile::Builder::new());
        names.prefix(".diepath-");
        take_over(&self.file, path)?;
        self.file.sync_data()?;
        let named: TempPath = match names.make_in(folder, |name| system::link(&self.file, name)) {
            Ok(linked) => linked.into_temp_path(),
            // Not every system can name an open file.
            Err(_) => {
                let mut copy = names.make_in(folder, |name| File::create_new(name))?;
                take_over(copy.as_file(), path)?;
                self.file.rewind()?;
                io::copy(&mut self.file, copy.as_file_mut())?;
                copy.as_file().sync_data()?;
                copy.into_temp_path()
            }
        };
        Ok(named.persist(path)?)
    }
}

/// Lets those use a new file who could use the one that it replaces, and no one else.
fn take_over(file: &File, old: &Path) -> io::Result<()> {
    match old.metadata() {
        Ok(metadata) => system::keep_access(file, old, &metadata),
        Err(_) => Ok(()),
    }
}

pub(in crate::cli) fn write_file(path: &Path, text: &str) -> Result<(), InputError> {
    let mut file = AtomicFile::create(path)?;
    file.file()
        .write_all(text.as_bytes())
        .map_err(|error| unwritable(path, &error))?;
    file.commit()
}

/// The handle, if it is that of a regular file.
fn regular(handle: io::Result<Handle>) -> Option<Handle> {
    let is_regular = |handle: &Handle| handle.as_file().metadata().is_ok_and(|file| file.is_file());
    handle.ok().filter(is_regular)
}

/// The regular file that a path leads to, where `-` is the `standard` stream.
fn regular_file(path: &Path, standard: fn() -> io::Result<Handle>) -> Option<Handle> {
    match path == Path::new("-") {
        true => regular(standard()),
        // Opening a pipe would wait for its other end.
        false => regular(path.is_file().then(|| Handle::from_path(path))?),
    }
}

/// Whether the input and the output are one regular file. Either may be `-`.
pub(in crate::cli) fn is_same_file(input: &Path, output: &Path) -> bool {
    let input = regular_file(input, Handle::stdin);
    input.is_some() && input == regular_file(output, Handle::stdout)
}

#[cfg(unix)]
mod system {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::fs::{File, Metadata, Permissions};
    use std::os::fd::{AsFd, AsRawFd};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    use std::{io, path::Path};

    /// Shares the descriptor's own position where it can, and otherwise appends.
    pub(super) fn open_descriptor(path: &Path) -> io::Result<File> {
        match path.file_name().and_then(|name| name.to_str()) {
            Some("1") => io::stdout().as_fd().try_clone_to_owned().map(File::from),
            Some("2") => io::stderr().as_fd().try_clone_to_owned().map(File::from),
            _ => File::options().append(true).open(path),
        }
    }

    pub(super) fn link(file: &File, name: &Path) -> io::Result<()> {
        let open_file = format!("/proc/self/fd/{}", file.as_raw_fd());
        Ok(linkat(CWD, open_file, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }

    /// Only root may give a file away, so anyone else keeps at most its group. If that is lost too,
    /// the new group gets nothing.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub(super) fn keep_access(file: &File, old_path: &Path, old: &Metadata) -> io::Result<()> {
        const GROUP_BITS: u32 = 0o2070;
        let owned = fchown(file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(file, None, Some(old.gid())));
        #[cfg(target_os = "linux")]
        keep_access_list(file, old_path)?;
        let lost = if owned.is_ok() { 0 } else { GROUP_BITS };
        file.set_permissions(Permissions::from_mode(old.mode() & !lost))
    }

    /// With an access control list, the mode's group bits are a mask for the list, and not the group's
    /// own rights. And a new file may have inherited a list that the old one lacks.
    #[cfg(target_os = "linux")]
    fn keep_access_list(file: &File, old: &Path) -> io::Result<()> {
        use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, getxattr};
        use rustix::io::Errno;
        const NAME: &str = "system.posix_acl_access";
        const MAX_BYTES: usize = 64 * 1024;
        let mut list = vec![0; MAX_BYTES];
        let kept = match getxattr(old, NAME, &mut list[..]) {
            Ok(length) => return Ok(fsetxattr(file, NAME, &list[..length], XattrFlags::empty())?),
            Err(Errno::NODATA) => fremovexattr(file, NAME),
            Err(error) => Err(error),
        };
        match kept {
            Err(Errno::NODATA | Errno::NOTSUP) => Ok(()),
            kept => Ok(kept?),
        }
    }
}

#[cfg(not(unix))]
mod system {
    use std::fs::{File, Metadata};
    use std::{io, path::Path};

    pub(super) fn open_descriptor(path: &Path) -> io::Result<File> {
        File::options().append(true).open(path)
    }

    pub(super) fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(super) fn keep_access(file: &File, _: &Path, old: &Metadata) -> io::Result<()> {
        file.set_permissions(old.permissions())
    }
}
