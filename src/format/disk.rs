//! Writing a file so that it is never left half written, and noticing when one changes.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;

/// Enough of a file's state to tell that it may have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(Option<SystemTime>, u64);

impl Stamp {
    /// Only an ordinary file has one: a pipe cannot be read twice.
    pub fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| Self(file.modified().ok(), file.len()))
    }
}

/// Replaces the file at `path` with what `fill` writes, or else leaves it as it was. A symbolic link
/// is followed, and the file keeps its permissions.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    prepare(path, fill)?.commit()
}

/// All of that but the last step: the old file stays until the result is committed.
pub fn prepare(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<AtomicWriteFile> {
    let path = resolved(path);
    match fs::metadata(&path) {
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        // Replacing needs only the folder's permission, so the file's own is honoured here.
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let mut out = BufWriter::new(AtomicWriteFile::open(&path)?);
    fill(&mut out)?;
    out.into_inner().map_err(io::IntoInnerError::into_error)
}

/// Where `path` leads, even if nothing is there yet.
fn resolved(path: &Path) -> PathBuf {
    let follow =
        |link: &PathBuf| fs::read_link(link).ok().map(|target| link.parent().unwrap_or(Path::new("")).join(target));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

/// Whether two paths name one file.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    let real = |path: &Path| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    real(a) == real(b)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_link_and_the_permissions_survive_and_a_failure_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        symlink("file", &link).unwrap();
        replace(&link, |out| out.write_all(b"first")).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&link, |out| out.write_all(b"second")).unwrap();
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

        let full_disk = |out: &mut dyn Write| out.write_all(&[0; 99_999]).and(Err(io::ErrorKind::StorageFull.into()));
        assert!(replace(&link, full_disk).is_err());
        fs::set_permissions(&file, fs::Permissions::from_mode(0o440)).unwrap();
        assert!(replace(&link, |out| out.write_all(b"third")).unwrap_err().to_string().contains("read-only"));
        assert!(link.is_symlink() && fs::read(&file).unwrap() == b"second");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}
