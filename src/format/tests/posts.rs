//! Inputs as people post them.

use super::all_say;

#[test]
fn an_input_is_found_among_words_and_its_answer_is_compared() {
    let judge = "boj-2206";
    all_say(&[
        ("2 2\n01\n10\nanswer: 3", judge, "= 3. the given answer, 3, agrees"),
        ("2 2\n01\n10\n>> 4", judge, "4, does not agree: the right one is 3"),
        ("2 2\n01\n10\n-> -1", judge, "-1, does not agree"),
        ("반례입니다.\n2 2\n01\n10\n출력: 5\n정답은 3입니다", judge, "3, agrees"),
        ("예제 입력 1\n2 2\n01\n10\n예제 출력 1\n3", judge, "3, agrees"),
        ("정답: 3\n2 2\n01\n10\n\n정답: -1\n1 4\n0110", judge, "3, agrees case 2: the given answer, -1, agrees"),
        ("#1\n2 2\n01\n10\n예제 출력 1 복사\n3", judge, "3, agrees"),
        ("2 2\n01\n10\n정답은 7이 아니라 3입니다", judge, "= 3. <정답은 7이"),
        ("2 2\n01\n10\n\n3\n", judge, "3, agrees"),
        ("int main() {}\n/* try this\n2 2\n01\n10\nans = 3 */", judge, "3, agrees"),
        ("// 2 2\n// 01\n// 10\n// expected 3", judge, "3, agrees"),
        ("'''\n2 2\n01\n10\n'''\nprint(1)", judge, "= 3."),
        ("Try:\n```\n2 2\n01\n10\n```\nOutput:\n```\n3\n```\nGood luck with 2206!", judge, "3, agrees"),
        (
            "1)\n2 2\n01\n10\n답: 3\n\n2)\n1 4\n0110\n답: -1",
            judge,
            "= 3|-1. case 1: the given answer, 3, agrees case 2: the given answer, -1, agrees",
        ),
        ("2 2\n01\n10\n3\n1 4\n0110\n-1", judge, "= 3|-1."),
        ("2\n8\n0 0\n7 0\n8\n1 1\n1 1\n\n5\n0", "", "case 2: the given answer, 0, agrees"),
        ("4\nB000\nB000\nB000\n1EEE\n5\n\n4\nBBB0\n0000\n0000\nEEE0\n3", "", "= 5|3."),
        ("1 1 2\nSE\n\n0 0 0\nEscaped in 1 minute(s).", "", "agrees"),
        ("2 2\nA.\n.B\nYES\n2\nRD", "cses-1193", "agrees"),
        (
            "Input: grid = [[0,1],[1,0]]\nOutput: 2\nExplanation: one step",
            "leetcode-1091",
            "= 2. the given answer, 2, agrees",
        ),
        ("```\nS.G\n```\nIt should take two.", "", "= 2 moves."),
        ("S.G\nanswer: 3\n\nS#G\n-1", "", "does not agree: the right one is 2 case 2: the given answer, -1, agrees"),
    ]);
}

#[test]
fn what_could_be_a_row_is_never_taken_for_an_answer() {
    all_say(&[
        ("2 2\n01\n10\n10", "boj-2206", "there is more"),
        ("2 2\n01\n10\n\n11", "boj-2206", "there is more"),
        ("2 2\n01\n10\n1 1\n0", "boj-2206", "there is more"),
        ("3 2\n01\n10\nanswer: 3", "boj-2206", "f:"),
        ("123\n4x6\n789", "aoc-2021-15", "unknown character `x`"),
        ("piece = 'king'\nbord = \"\"\"\nS.G\n\"\"\"", "", "unknown key"),
    ]);
}
