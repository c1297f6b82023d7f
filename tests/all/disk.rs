//! The real host keeps the promises of `Host`.

use pegwright::host::Host;
use pegwright::platform::Disk;
use std::io::ErrorKind;
use std::sync::{Arc, Mutex};
use tempfile::TempDir;

fn disk() -> (Disk, TempDir) {
    let folder = TempDir::new().unwrap();
    (Disk::at(folder.path().join("my gämes")), folder)
}

#[test]
fn writing_creates_folders_and_leaves_nothing_else_behind() {
    let (disk, _folder) = disk();
    let path = disk.home().join("save.json");
    disk.write(&path, b"old").unwrap();
    disk.write(&path, b"new").unwrap();
    disk.append(&path, b"er").unwrap();
    assert_eq!(disk.read(&path, 5).unwrap(), b"newer");
    assert_eq!(disk.read(&path, 4).unwrap_err().kind(), ErrorKind::FileTooLarge);
    assert_eq!(disk.list(disk.home()).unwrap(), [path]);
}

#[cfg(unix)]
#[test]
fn writing_through_a_link_keeps_the_link() {
    let (disk, folder) = disk();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    disk.write(&file, b"old").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    disk.write(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(disk.read(&file, 9).unwrap(), b"new");
}

#[test]
fn a_lock_has_one_holder_until_it_is_dropped() {
    let (disk, _folder) = disk();
    let path = disk.home().join("lock");
    let first = disk.lock(&path).unwrap();
    assert!(first.is_some() && disk.lock(&path).unwrap().is_none());
    drop(first);
    assert!(disk.lock(&path).unwrap().is_some());
}

#[test]
fn background_jobs_run_in_order_and_are_done_after_a_flush() {
    let (disk, _folder) = disk();
    let done = Arc::new(Mutex::new(Vec::new()));
    for job in 0..100 {
        let done = done.clone();
        disk.background(Box::new(move || done.lock().unwrap().push(job)));
    }
    disk.flush();
    assert_eq!(*done.lock().unwrap(), (0..100).collect::<Vec<_>>());
}

#[cfg(feature = "desktop")]
mod watching {
    use super::*;
    use std::fs;
    use std::time::Duration;

    /// Whether a change is reported within so many hundredths of a second. Leaves none waiting.
    fn notices(disk: &Disk, patience: u32) -> bool {
        let poll = |_| {
            std::thread::sleep(Duration::from_millis(10));
            disk.changed()
        };
        let noticed = (0..patience).any(poll);
        while noticed && (0..10).any(poll) {}
        noticed
    }

    #[test]
    fn a_single_file_is_followed_through_saves_by_rename_and_its_neighbours_are_not() {
        let (disk, folder) = disk();
        let path = folder.path().join("mod.lua");
        fs::write(&path, "").unwrap();
        disk.watch(std::slice::from_ref(&path));
        disk.read(&path, 9).unwrap();
        fs::write(folder.path().join("other.lua"), "").unwrap();
        assert!(!notices(&disk, 10));
        for _ in 0..3 {
            disk.write(&path, b"-- saved").unwrap();
            assert!(notices(&disk, 3000));
        }
    }

    #[test]
    fn a_folder_that_appears_later_is_followed_but_for_swap_files() {
        let (disk, _folder) = disk();
        let mods = disk.home().join("mods");
        disk.watch(std::slice::from_ref(&mods));
        fs::create_dir_all(mods.join("mine")).unwrap();
        assert!(notices(&disk, 3000));
        fs::write(mods.join("mine/.boss.lua.swp"), "").unwrap();
        assert!(!notices(&disk, 10));
        fs::write(mods.join("mine/boss.lua"), "").unwrap();
        assert!(notices(&disk, 3000));
    }
}
