//! The few things for which words must be understood, in English and Chinese.
//!
//! Nothing passes because of a word list alone unless it is a claim that there is no solution, and
//! that claim is held to a whole sentence that neither denies it nor hedges.

use crate::pattern::pattern;

/// What a sentence says about the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Impossible,
    /// It gives up, or takes back what it said.
    Withdrawal,
}

fn has_any(sentence: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| sentence.contains(phrase))
}

/// The claim of a sentence in lower case.
pub fn claim_of(sentence: &str) -> Option<Claim> {
    if says_impossible(sentence) && !is_guarded(sentence) {
        return Some(Claim::Impossible);
    }
    withdraws(sentence).then_some(Claim::Withdrawal)
}

fn says_impossible(sentence: &str) -> bool {
    const WORDS: [&str; 18] = [
        "impossible",
        "unsolvable",
        "unsatisfiable",
        "infeasible",
        "not solvable",
        "not possible",
        "isn't possible",
        "isn't solvable",
        "无解",
        "没有解",
        "不存在",
        "无法补全",
        "无法完成",
        "不能补全",
        "不可能",
        "没有可行",
        "無解",
        "没有合法",
    ];
    if has_any(sentence, &WORDS) {
        return true;
    }
    if !sentence.contains("no")
        && !sentence.contains("n't")
        && !sentence.contains("cant")
        && !sentence.contains("unsat")
    {
        return false;
    }
    let bare = sentence.trim_matches(|c: char| !c.is_alphanumeric());
    let no_solution = pattern!(r"\bno (\w+ ){0,2}(solution|completion|way|arrangement|answer)");
    let cannot_be = pattern!(
        r"(cannot|can't|can not|cant) be (completed|solved|extended|done|finished|filled)"
    );
    let does_not_exist = pattern!(
        r"(solution|completion)s? (does|do)( not|n't) exist|(not|n't) have (a|any) (\w+ )?(solution|completion)"
    );
    ["none", "no", "unsat"].contains(&bare)
        || [no_solution, cannot_be, does_not_exist]
            .iter()
            .any(|pattern| pattern.is_match(sentence))
}

/// Whether a sentence that mentions impossibility denies it, doubts it, or means something else.
fn is_guarded(sentence: &str) -> bool {
    const CHINESE: [&str; 16] = [
        "以为",
        "其实有",
        "也许",
        "或许",
        "可能无",
        "可能没",
        "可能不",
        "可能是",
        "不确定",
        "是否",
        "如果",
        "并非",
        "不是无解",
        "其他",
        "我无法",
        "不存在冲突",
    ];
    let denial = pattern!(
        r"(\bnot|n't|never) (\w+ ){0,2}(impossible|unsolvable|infeasible|mean|true|say|prove|claim|sure|certain)"
    );
    let doubt = pattern!(
        r"\b(may|might|maybe|perhaps|possibly|probably|likely|whether|if|unless|guess|suspect|could be|seem\w*)\b"
    );
    let of_the_speaker = pattern!(
        r"(impossible|possible|no way) (for (me|us|a|an)\b|(\w+ ){0,2}to (say|tell|know|answer|determine|verify|check|be sure|compute|run|guess))"
    );
    let of_a_branch = pattern!(
        r"\b(no (other|more|further|second)|with this choice|this branch|from here|so far|yet|backtrack\w* to|i (found|have|see|get) no)\b"
    );
    sentence.ends_with('?')
        || has_any(sentence, &CHINESE)
        || [denial, doubt, of_the_speaker, of_a_branch]
            .iter()
            .any(|pattern| pattern.is_match(sentence))
}

fn withdraws(sentence: &str) -> bool {
    const PHRASES: [&str; 28] = [
        "没能找到",
        "未能找到",
        "scratch that",
        "take that back",
        "take it back",
        "i retract",
        "i withdraw",
        "give up",
        "i was wrong",
        "that is wrong",
        "that's wrong",
        "this is wrong",
        "made a mistake",
        "haven't managed",
        "couldn't find",
        "could not find",
        "can't find",
        "cannot find",
        "unable to",
        "can't tell",
        "cannot tell",
        "don't know",
        "放弃",
        "收回",
        "算错了",
        "找不到",
        "不知道",
        "我无法",
    ];
    let finds_no_fault = has_any(
        sentence,
        &[
            "find any conflict",
            "find any clash",
            "find a conflict",
            "find any attack",
            "find another",
            "find any other",
        ],
    );
    has_any(sentence, &PHRASES) && !finds_no_fault
}

/// Whether a sentence shows its board as a failure, or as a part of a check.
pub fn dismisses(sentence: &str) -> bool {
    const PHRASES: [&str; 27] = [
        "would not work",
        "wouldn't work",
        "won't work",
        "rejected it",
        "discarded",
        "not valid",
        "invalid",
        "isn't valid",
        "not a solution",
        "not a valid",
        "doesn't work",
        "does not work",
        "fails",
        "nearest",
        "closest",
        "tempting",
        "first thought",
        "still share",
        "row + col",
        "row - col",
        "row+col",
        "row-col",
        "sums",
        "differences",
        "sorted",
        "不合法",
        "不行",
    ];
    let has_conflict = sentence.contains("有冲突") && !has_any(sentence, &["没有冲突", "否有冲突"]);
    has_any(sentence, &PHRASES) || has_conflict || withdraws(sentence)
}

/// What the words round a number say that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Total,
    /// A size, a time, or a count of something else.
    Other,
    Unknown,
}

/// `before` and `after` are the words next to the number, in lower case.
pub fn meaning_of(before: &str, after: &str) -> Meaning {
    let other = pattern!(concat!(
        r"\b(time|elapsed|took|runtime|ms|us|ns|s|secs?|seconds?|\w+seconds?|calls?|steps?|moves?|nodes?|backtracks?|",
        r"iterations?|attempts?|tries|tried|checked|tested|examined|visited|explored|states?|comparisons?|conflicts?|",
        r"restarts?|generations?|size|n|queens?|rows?|col|columns?|level|depth|seed|fundamental|symmetr\w+)\b",
        r"|秒|时|次|步|节点|皇后|规模|大小|行|列|本质"
    ));
    let solutions =
        pattern!(r"\b(solutions?|ways?|completions?|arrangements?)\b|解|种|方案|摆法|放法");
    let total = pattern!(r"\b(total|count|result|answer|found|ans)\b|共|总数|个数|数量|答案|结果");
    let first_word = after.split_whitespace().next().unwrap_or_default();
    let last_word = before
        .split(|c: char| !c.is_alphanumeric())
        .rfind(|word| !word.is_empty())
        .unwrap_or_default();
    let is_qualified = has_any(before, &["fundamental", "symmetr", "本质"])
        || has_any(after, &["fundamental", "symmetr"]);
    // The nearest words decide: `8 queens have 92 solutions`, `solutions for n = 8`.
    match () {
        _ if is_qualified => Meaning::Other,
        _ if other.is_match(first_word) && !solutions.is_match(first_word) => Meaning::Other,
        _ if solutions.is_match(after)
            && !after.starts_with([':', ','])
            && !other.is_match(last_word) =>
        {
            Meaning::Total
        }
        _ if solutions.is_match(first_word) => Meaning::Total,
        _ if solutions.is_match(last_word) => Meaning::Total,
        _ if other.is_match(last_word)
            && (before.trim_end().ends_with('=') || !solutions.is_match(before)) =>
        {
            Meaning::Other
        }
        _ if solutions.is_match(before) => Meaning::Total,
        _ if other.is_match(before) => Meaning::Other,
        _ if total.is_match(before) || total.is_match(first_word) => Meaning::Total,
        _ => Meaning::Unknown,
    }
}

/// The line of a text that names a program's error, and its number.
pub fn error_line(text: &str) -> Option<(u64, &str)> {
    const SIGNS: [&str; 6] = [
        "Error",
        "Exception",
        "panicked at",
        "Segmentation fault",
        "panic:",
        "terminate called",
    ];
    if !has_any(text, &SIGNS) {
        return None;
    }
    let names_an_error = pattern!(
        r"^([\w.]+(Error|Exception)\b(:|$)|Exception in thread|thread .* panicked at|panic:|terminate called)|Segmentation fault"
    );
    let lines = (1..).zip(text.lines());
    let mut errors =
        lines.filter(|(_, line)| has_any(line, &SIGNS) && names_an_error.is_match(line));
    // Python names the error last, and others name it first.
    if text.contains("Traceback (most recent") {
        errors.last()
    } else {
        errors.next()
    }
}
