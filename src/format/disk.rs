//! Writes a file so that it is never left half written, and notices when a file changes.

use std::fs;
use std::hash::BuildHasher;
use std::io::{self, BufWriter, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;
use fnv::FnvBuildHasher;
use same_file::Handle;

/// The temporary file's name is a little longer than the file's own, and a name has at most 255 bytes.
const MAX_NAME_BYTES: usize = 240;

/// Enough of a file's state to tell that it may have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
    /// Values that differ in a copy of the file, even if the copy has the same time of last change.
    #[cfg(unix)]
    identity: (u64, i64, i64),
    #[cfg(not(unix))]
    identity: Option<SystemTime>,
}

impl Stamp {
    /// Returns `None` unless `path` is an ordinary file, because a pipe cannot be read twice.
    pub fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        #[cfg(unix)]
        let identity = (file.ino(), file.ctime(), file.ctime_nsec());
        #[cfg(not(unix))]
        let identity = file.created().ok();
        Some(Self { modified: file.modified().ok(), length: file.len(), identity })
    }
}

/// Replaces the file at `path` with what `fill` writes, or else leaves it as it was. A symbolic link
/// is followed, and the file keeps its permissions.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    prepare(path, fill)?.commit()
}

/// Like [`replace`], for a file in the user's state folder, which nobody else may read.
pub fn replace_privately(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let prepared = prepare(path, fill)?;
    #[cfg(unix)]
    prepared.file.set_permissions(fs::Permissions::from_mode(0o600))?;
    prepared.commit()
}

/// Makes a folder that nobody else may enter. A folder that exists already keeps its permissions.
pub fn make_private(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(folder)
}

/// A new file that has not yet replaced the old one. On Linux it has no name, so a crash leaves nothing behind.
pub struct Prepared {
    file: AtomicWriteFile,
    /// If the file's name is too long: the short name that it is written under, and the name that it then gets.
    rename: Option<[PathBuf; 2]>,
}

impl Prepared {
    pub fn commit(self) -> io::Result<()> {
        self.file.commit()?;
        let Some([short_name, real_name]) = self.rename else { return Ok(()) };
        let renamed = fs::rename(&short_name, real_name);
        if renamed.is_err() {
            let _ = fs::remove_file(&short_name);
        }
        renamed
    }
}

/// All of [`replace`] but the last step: the old file stays until the result is committed.
pub fn prepare(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<Prepared> {
    let path = follow_links(path);
    let permissions = match fs::metadata(&path) {
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        // The system would let us replace a read-only file, so the file's own permission is checked here.
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
        Ok(old) => fs::File::options().write(true).open(&path).map(|_| Some(old.permissions()))?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let name = path.file_name().unwrap_or_default();
    let short = (name.len() > MAX_NAME_BYTES)
        .then(|| path.with_file_name(format!(".gridwave-{:x}", FnvBuildHasher::default().hash_one(name))));
    let file = AtomicWriteFile::open(short.as_ref().unwrap_or(&path))?;
    if let Some(permissions) = permissions
        && short.is_some()
    {
        file.set_permissions(permissions)?;
    }
    let mut out = BufWriter::new(file);
    fill(&mut out)?;
    let file = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    Ok(Prepared { file, rename: short.map(|short| [short, path]) })
}

/// Follows symbolic links from `path`, even if the last one points to a file that does not exist.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    // The number of steps is limited, because links can form a cycle.
    for _ in 1..40 {
        let Ok(target) = fs::read_link(&path) else { break };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    path
}

/// Whether two paths name one file.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    let real = |path: &Path| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    real(a) == real(b)
}

/// Whether standard input has been given the file at `path`.
pub fn is_stdin(path: &Path) -> bool {
    path.is_file() && Handle::stdin().is_ok_and(|stdin| Handle::from_path(path).is_ok_and(|file| file == stdin))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn the_longest_name_can_be_written_and_nothing_else_is_ever_seen() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("x".repeat(255));
        replace_privately(&file, |out| out.write_all(b"first")).unwrap();
        let prepared = prepare(&file, |out| out.write_all(b"second")).unwrap();
        assert!(!cfg!(target_os = "linux") || fs::read_dir(&folder).unwrap().count() == 1);
        prepared.commit().unwrap();
        assert_eq!(
            (fs::read(&file).unwrap(), fs::metadata(&file).unwrap().mode() & 0o777),
            (b"second".to_vec(), 0o600)
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_new_folder_is_private_and_an_existing_one_is_left_alone() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("state");
        let mode = || fs::metadata(&folder).unwrap().mode() & 0o777;
        make_private(&folder).unwrap();
        assert_eq!(mode(), 0o700);
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o750)).unwrap();
        make_private(&folder).unwrap();
        assert_eq!(mode(), 0o750);
    }

    #[test]
    fn a_file_with_the_same_size_and_time_is_still_another() {
        let folder = tempfile::tempdir().unwrap();
        let [file, other] = ["file", "other"].map(|name| folder.path().join(name));
        for path in [&file, &other] {
            fs::File::create(path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        }
        let stamp = Stamp::of(&file);
        fs::rename(other, &file).unwrap();
        assert_ne!(Stamp::of(&file), stamp);
    }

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
