//! Running a program, and measuring the run.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Clone, Copy)]
pub enum Sink {
    /// `| cat >/dev/null`
    Cat,
    /// A new regular file.
    File,
    Null,
}

#[derive(Clone)]
pub struct Job {
    program: PathBuf,
    args: Vec<String>,
    status: i32,
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// A file of this name that holds this text.
pub fn file_of(name: &str, text: &str) -> PathBuf {
    let path = scratch(name);
    std::fs::write(&path, text).unwrap();
    path
}

impl Job {
    pub fn hanoi() -> Job {
        let program = env!("CARGO_BIN_EXE_hanoi").into();
        Job { program, args: Vec::new(), status: 0 }
    }

    /// Builds `tests/bench/NAME.c` at `-O2`.
    pub fn compile(name: &str) -> Job {
        let (program, args) = (scratch(name), Vec::new());
        let source = format!("{}/tests/bench/{name}.c", env!("CARGO_MANIFEST_DIR"));
        let mut cc = Command::new("cc");
        let built = cc.args(["-O2", &source, "-o"]).arg(&program).status();
        assert!(built.expect("the baselines need cc").success());
        Job { program, args, status: 0 }
    }

    /// The same job with more arguments, split at spaces. A `_` is a space within one.
    pub fn with(&self, args: &str) -> Job {
        let mut job = self.clone();
        job.args.extend(args.split(' ').map(|arg| arg.replace('_', " ")));
        job
    }

    pub fn on(mut self, file: &Path) -> Job {
        self.args.push(file.display().to_string());
        self
    }

    /// Runs the job into a file, which the next call writes over.
    pub fn saved(&self) -> PathBuf {
        let path = scratch("moves");
        assert!(self.command().stdout(File::create(&path).unwrap()).status().unwrap().success());
        path
    }

    /// The same job, where this exit status is the result that is expected.
    pub fn expecting(self, status: i32) -> Job {
        Job { status, ..self }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        // Cargo's library path would slow the loading of both programs, and hide their difference.
        command.args(&self.args).env_remove("LD_LIBRARY_PATH");
        command
    }

    pub fn bytes(&self) -> u64 {
        let mut child = self.command().stdout(Stdio::piped()).spawn().unwrap();
        let bytes = io::copy(child.stdout.as_mut().unwrap(), &mut io::sink()).unwrap();
        assert!(child.wait().unwrap().success());
        bytes
    }

    pub fn seconds(&self, sink: Sink) -> f64 {
        // Held open until the clock has stopped, so that deleting it isn't timed.
        let file = matches!(sink, Sink::File).then(|| tempfile::tempfile_in(scratch("")).unwrap());
        let stdout = match (sink, &file) {
            (_, Some(file)) => File::try_clone(file).unwrap().into(),
            (Sink::Cat, _) => Stdio::piped(),
            _ => Stdio::null(),
        };
        let began = Instant::now();
        let mut child = self.command().stdout(stdout).spawn().unwrap();
        if let Some(pipe) = child.stdout.take() {
            let cat = Command::new("cat").stdin(pipe).stdout(Stdio::null()).status();
            assert!(cat.unwrap().success());
        }
        assert_eq!(child.wait().unwrap().code(), Some(self.status));
        began.elapsed().as_secs_f64()
    }

    pub fn peak_mib(&self) -> f64 {
        let mut peak = Job::compile("peak").command();
        let run = peak.arg(&self.program).args(&self.args).stdout(Stdio::null());
        let output = run.output().unwrap();
        assert_eq!(output.status.code(), Some(self.status), "{output:?}");
        let kib: f64 = String::from_utf8_lossy(&output.stderr).trim().parse().unwrap();
        kib / 1024.0
    }
}
