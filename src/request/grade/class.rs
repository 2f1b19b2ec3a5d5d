//! A whole class: every file of a folder, a spreadsheet of points, and Gradescope's results.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Wording, text};
use crate::message::messages;
use crate::notation::Encoding;
use crate::program::process::filled;
use crate::program::run::input_for;
use crate::program::{Examiner, Program, Report};
use crate::{Control, Error, Message, Puzzle, Result, threads};

messages! {
    File {
        cannot_list(path, cause) = "cannot read {path}: {cause}", "无法读取 {path}：{cause}";
        no_submissions(path) = "{path} holds no file to grade", "{path} 中没有可评判的文件";
    }
    Argument {
        no_place_for_file(placeholder) =
            "the command needs {placeholder} where each submission's path goes",
            "命令中需要用 {placeholder} 表示每份作业的路径";
    }
    Remark {
        not_python() =
            "this is no Python file; for another language, give a command after --",
            "这不是 Python 文件；其他语言请在 -- 之后给出命令";
    }
}

const FILE: &str = "{file}";

pub struct Class {
    pub examiner: Examiner,
    /// Each submission is Python, unless there is a command.
    pub command: Vec<OsString>,
    pub encoding: Option<Encoding>,
    pub threads: Option<usize>,
}

pub struct Submission {
    /// Its path within the folder.
    pub name: String,
    /// A file that cannot be read or run has only the reason.
    pub report: Result<Report, Message>,
}

/// The files of a folder and of those within it, in order. Hidden ones are passed over.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let cannot =
        |error: std::io::Error| cannot_list(folder.display().to_string(), error.to_string());
    let mut files = Vec::new();
    for entry in folder.read_dir().map_err(cannot)? {
        let entry = entry.map_err(cannot)?;
        let name = entry.file_name();
        if name.as_encoded_bytes().starts_with(b".") || name == "__pycache__" || name == "__MACOSX"
        {
            continue;
        }
        if entry.file_type().map_err(cannot)?.is_dir() {
            files.extend(files_in(&entry.path())?);
        } else if entry.path().is_file() {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

pub fn is_python(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
}

impl Class {
    pub fn program(&self, file: &Path) -> Result<Program> {
        let Some((name, arguments)) = self.command.split_first() else {
            return Program::python_file_in(file, self.encoding);
        };
        if !self
            .command
            .iter()
            .any(|word| word.to_string_lossy().contains(FILE))
        {
            return no_place_for_file(FILE).refuse();
        }
        // So a name that starts with a dash is no flag, and a file is no command on the PATH.
        let path = Path::new(".").join(file);
        let fill = |word: &OsString| filled(word, FILE, path.as_os_str());
        Ok(Program::command(fill(name), arguments.iter().map(fill)))
    }

    /// Grades the files, which are in `folder`, on all cores. After a stop, those that are done are
    /// still returned.
    pub fn grade(
        &self,
        folder: &Path,
        files: &[PathBuf],
        control: &Control,
    ) -> Result<Vec<Submission>> {
        let Some(first) = files.first() else {
            return no_submissions(folder.display().to_string()).refuse();
        };
        if !self.command.is_empty() {
            self.program(first)?;
        }
        control.begin(Some(files.len() as u64));
        let graded = threads::map(threads::resolve(self.threads)?, files.len(), |index| {
            let file = &files[index];
            let report = match self.command.is_empty() && !is_python(file) {
                true => not_python().refuse(),
                false => self
                    .program(file)
                    .and_then(|program| self.examiner.examine(&program)),
            };
            control.advance(1);
            let name = file
                .strip_prefix(folder)
                .unwrap_or(file)
                .display()
                .to_string();
            match report {
                Err(Error::Stopped) => Ok(None),
                Err(error)
                    if error
                        .message()
                        .is(crate::program::messages::MessageKind::NoPython) =>
                {
                    Err(error)
                }
                report => Ok(Some(Submission {
                    name,
                    report: report.map_err(|error| error.message()),
                })),
            }
        })?;
        Ok(graded.into_iter().flatten().collect())
    }
}

impl Submission {
    /// The verdict, first of all.
    pub fn lines(&self) -> Vec<Message> {
        match &self.report {
            Ok(report) => report.lines(),
            Err(reason) => vec![self.standing().heading(reason.clone())],
        }
    }

    pub fn standing(&self) -> crate::grade::Standing {
        self.report
            .as_ref()
            .map_or(crate::grade::Standing::Unclear, Report::standing)
    }

    /// What its author gets to read.
    pub fn feedback(&self, word: Wording<'_>) -> String {
        let Ok(report) = &self.report else {
            return word(&self.lines()[0]) + "\n";
        };
        let tests = report.tests.iter().map(|test| word(&test.lines()[0]));
        format!(
            "{}\n\n{}\n",
            super::report_text(report, word, false),
            Vec::from_iter(tests).join("\n")
        )
    }
}

/// A row for each submission, with a column for each of the `tasks` if all had the same.
pub fn spreadsheet(submissions: &[Submission], tasks: &[Puzzle], word: Wording<'_>) -> Vec<u8> {
    // Without this mark, Excel does not take the file for UTF-8.
    let mut sheet = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let name_of = |(index, task): (usize, &Puzzle)| match input_for(task).parse::<usize>() {
        Ok(n) => format!("n={n}"),
        Err(_) => format!("puzzle {}", index + 1),
    };
    let mut heading = ["file", "verdict", "points", "out_of"]
        .map(String::from)
        .to_vec();
    heading.extend(tasks.iter().enumerate().map(name_of));
    heading.push("finding".into());
    sheet.write_record(heading).expect("a vector takes it");
    for submission in submissions {
        let tests = submission
            .report
            .as_ref()
            .map_or(&[][..], |report| &report.tests);
        let points = tests.iter().filter(|test| test.verdict.correct).count();
        let mut row = vec![
            as_text_cell(&submission.name),
            submission.standing().to_string(),
            points.to_string(),
            tests.len().max(tasks.len()).to_string(),
        ];
        let passes = |index| {
            tests
                .get(index)
                .is_some_and(|test: &crate::program::Test| test.verdict.correct)
        };
        row.extend((0..tasks.len()).map(|index| u8::from(passes(index)).to_string()));
        row.push(as_text_cell(&word(&submission.lines()[0])));
        sheet.write_record(row).expect("a vector takes it");
    }
    sheet.into_inner().expect("a vector takes it")
}

/// A spreadsheet takes a cell that starts with a sign for a formula.
fn as_text_cell(text: &str) -> String {
    let text = crate::message::printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text
    }
}

/// Gradescope's `results.json`.
#[derive(Serialize)]
pub struct Gradescope {
    score: usize,
    output: String,
    output_format: &'static str,
    tests: Vec<GradescopeTest>,
}

#[derive(Serialize)]
struct GradescopeTest {
    name: String,
    score: u8,
    max_score: u8,
    status: &'static str,
    output: String,
    output_format: &'static str,
}

impl Gradescope {
    pub fn new(submission: &Submission, word: Wording<'_>) -> Self {
        let test = |test: &crate::program::Test| GradescopeTest {
            name: match input_for(&test.task) {
                size if size.parse::<usize>().is_ok() => format!("n = {size}"),
                puzzle => puzzle,
            },
            score: test.verdict.correct.into(),
            max_score: 1,
            status: if test.verdict.correct {
                "passed"
            } else {
                "failed"
            },
            output: text(&test.verdict.lines(), &test.verdict, word, false),
            output_format: "text",
        };
        let report = submission.report.as_ref().ok();
        Self {
            score: report.map_or(0, Report::points),
            output: Vec::from_iter(submission.lines().iter().map(word)).join("\n"),
            output_format: "text",
            tests: report
                .iter()
                .flat_map(|report| &report.tests)
                .map(test)
                .collect(),
        }
    }
}
