//! Runs the program once, within bounds on its time, its memory and its output.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::environment;
use super::launch::Launch;
use super::process::{self, ProcessTree};
use super::source::{Language, SourceFile};
use crate::format::Judge;

/// How much of the end of standard error is kept.
const MAX_STDERR_BYTES: usize = 6000;
/// How much of its beginning is kept when a run is traced, and how long such a run may take.
const MAX_TRACE_BYTES: usize = 12 << 20;
const MAX_TRACED_TIME: Duration = Duration::from_secs(5);
/// If more time than this passes between two polls of the program, only this much is counted.
const MAX_POLL_GAP: Duration = Duration::from_millis(250);

/// A program may sleep or wait for twice its time limit, plus this.
const EXTRA_IDLE_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Processor time, so that a busy machine does not make a program fail.
    pub time: Duration,
    /// Resident memory in bytes, since a JVM or Node reserves far more than it uses.
    pub memory: u64,
    /// In bytes.
    pub output: usize,
}

#[derive(Debug)]
pub struct Program {
    launch: Launch,
    /// Holds what is built, and a folder for each run.
    scratch: TempDir,
    pub limits: Limits,
    /// The signal that has asked the check to stop, or 0.
    signal: Arc<AtomicUsize>,
    /// Whether the program is not running now. A signal can then end gridwave at once.
    idle: Arc<AtomicBool>,
}

/// How a run ended.
pub enum Ending {
    Exit(ExitStatus),
    Timeout,
    /// It was stopped after sleeping or waiting for this long.
    Idle(Duration),
    Memory,
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
}

impl Program {
    /// Prepares the program. From now on, a signal such as Ctrl+C ends the program before it ends gridwave.
    /// `command` must not be empty. If it is only a source file, that is built.
    pub fn new(command: Vec<OsString>, judge: &Judge, limits: Limits) -> io::Result<Self> {
        let scratch = tempfile::tempdir()?;
        let launch = Launch::new(command, scratch.path(), environment::defines(judge))?;
        environment::set_stack_limit();
        let signal = Arc::new(AtomicUsize::new(0));
        let idle = Arc::new(AtomicBool::new(true));
        process::catch_signals(&signal, &idle)?;
        Ok(Self { launch, scratch, limits, signal, idle })
    }

    pub fn run(&self, input: &str, time: Duration) -> io::Result<Run> {
        self.run_as(&self.launch.words, input, time, Keep::Last(MAX_STDERR_BYTES))
    }

    /// The user's source file, if gridwave was given one.
    pub const fn source(&self) -> Option<&SourceFile> {
        self.launch.source.as_ref()
    }

    /// Runs it so that its standard error tells what it does. A Python program runs under the tracer, which cuts any
    /// array short after `longest_row` items. Any other must print its own steps.
    pub fn run_traced(&self, input: &str, longest_row: usize) -> io::Result<Run> {
        let mut words = self.launch.words.clone();
        if let Some(source) = self.source().filter(|source| source.language == Language::Python)
            && let Some(script) = words.iter().position(|word| Path::new(word).starts_with(&source.scratch))
            && script > 0
        {
            // In a folder of its own, the tracer cannot import a file of the user's by mistake.
            let tracer = source.scratch.join("tracer").join("tracer.py");
            fs::create_dir_all(source.scratch.join("tracer"))?;
            fs::write(&tracer, include_str!("tracer.py"))?;
            words.splice(script..script, [tracer.into(), source.copy_path().into(), longest_row.to_string().into()]);
        }
        self.run_as(&words, input, self.limits.time.min(MAX_TRACED_TIME), Keep::First(MAX_TRACE_BYTES))
    }

    pub const fn is_built(&self) -> bool {
        self.launch.is_built
    }

    /// What a build with sanitizers says on standard error, if there can be such a build.
    pub fn run_sanitized(&self, input: &str) -> Option<String> {
        let command = self.launch.source.as_ref()?.build_sanitized()?;
        Some(self.run_as(&command, input, self.limits.time / 3, Keep::First(MAX_TRACE_BYTES)).ok()?.stderr)
    }

    fn run_as(&self, command: &[OsString], input: &str, time: Duration, stderr: Keep) -> io::Result<Run> {
        self.idle.store(false, Ordering::SeqCst);
        let run = self.watch(command, input, time, stderr);
        self.idle.store(true, Ordering::SeqCst);
        match self.signal.load(Ordering::SeqCst) {
            0 => run,
            signal => {
                let _ = fs::remove_dir_all(&self.scratch);
                process::exit_by_signal(signal)
            }
        }
    }

    fn start_error(&self, error: &io::Error) -> io::Error {
        let name = self.launch.words[0].to_string_lossy();
        let hint = match error.kind() {
            io::ErrorKind::NotFound if name.contains(' ') => {
                "; no shell is used, so give the program and each argument apart, without quotes"
            }
            io::ErrorKind::NotFound if Path::new(&*name).is_file() => {
                "; a file in this folder needs its interpreter, or `./`, before it"
            }
            io::ErrorKind::PermissionDenied => "; a script needs its interpreter, as in `-- python3 solution.py`",
            _ => "",
        };
        io::Error::other(format!("cannot start `{name}`: {error}{hint}"))
    }

    fn watch(&self, words: &[OsString], input: &str, time: Duration, stderr: Keep) -> io::Result<Run> {
        // Each run begins in an empty folder, so that it finds no file of the user's or of an earlier run.
        let folder = tempfile::tempdir_in(&self.scratch)?;
        // Standard input is a file and not a pipe, since fast readers ask for its size or map it into memory.
        let input_file = tempfile::NamedTempFile::new_in(&self.scratch)?;
        fs::write(&input_file, input)?;
        let mut command = self.launch.command(words, folder.path());
        command.stdin(File::open(&input_file)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut tree = ProcessTree::start(&mut command).map_err(|error| self.start_error(&error))?;
        let stdout = Capture::of(tree.child.stdout.take(), Keep::First(self.limits.output + 1));
        let stderr = Capture::of(tree.child.stderr.take(), stderr);
        let mut last_measured = Instant::now();
        let mut last_poll = last_measured;
        // `last_busy` is the `clock_time` at which the program was last seen to use the processor.
        let [mut clock_time, mut processor_time, mut last_busy] = [Duration::ZERO; 3];
        let ending = loop {
            // A long gap means that this process was suspended. The program may have had to wait for it.
            clock_time += last_poll.elapsed().min(MAX_POLL_GAP);
            last_poll = Instant::now();
            if let Some(status) = tree.child.try_wait()? {
                break Ending::Exit(status);
            } else if stdout.length() > self.limits.output {
                break Ending::TooMuchOutput;
            } else if processor_time > time || self.signal.load(Ordering::Relaxed) != 0 {
                break Ending::Timeout;
            } else if clock_time - last_busy > 2 * time + EXTRA_IDLE_TIME || clock_time > 20 * time + EXTRA_IDLE_TIME {
                break Ending::Idle(clock_time);
            } else if last_measured.elapsed() > Duration::from_millis(15) {
                last_measured = Instant::now();
                let usage = tree.usage(self.limits.memory);
                // Where processor time cannot be measured, half of the wall-clock time counts.
                let used = usage.time.unwrap_or(clock_time / 2).max(processor_time);
                if used > processor_time || usage.is_running {
                    last_busy = clock_time;
                }
                processor_time = used;
                if usage.is_over_memory_limit {
                    break Ending::Memory;
                }
            }
            thread::sleep((clock_time / 10).clamp(Duration::from_micros(200), Duration::from_millis(5)));
        };
        let time = tree.end().unwrap_or(clock_time);
        let stdout = stdout.finish();
        let ending = if stdout.len() > self.limits.output { Ending::TooMuchOutput } else { ending };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut stderr = text(&stderr.finish());
        if let Some(source) = &self.launch.source {
            stderr = source.with_original_paths(&stderr);
        }
        Ok(Run { ending, time, stdout: text(&stdout), stderr })
    }
}

/// One of a program's outputs, read on a thread of its own so that the program never blocks on it.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

/// Which bytes of an output are kept, and how many at most.
enum Keep {
    First(usize),
    Last(usize),
}

impl Capture {
    fn of(pipe: Option<impl Read + Send + 'static>, keep: Keep) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let Some(mut pipe) = pipe else { return };
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend_from_slice(&chunk[..length]);
                match keep {
                    Keep::First(max_bytes) => bytes.truncate(max_bytes),
                    Keep::Last(max_bytes) => *bytes = bytes[bytes.len().saturating_sub(max_bytes)..].to_vec(),
                }
            }
        });
        Self { bytes, reader }
    }

    fn length(&self) -> usize {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    /// Returns the output. A process that could not be killed may hold the pipe open, so the wait is limited.
    fn finish(self) -> Vec<u8> {
        let began = Instant::now();
        while !self.reader.is_finished() && began.elapsed() < Duration::from_secs(2) {
            thread::sleep(Duration::from_micros(100));
        }
        std::mem::take(&mut self.bytes.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
