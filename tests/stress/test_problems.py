"""Problems other than the puzzles: from a shape, from a generator, and from a folder."""

import json
import shutil

import pytest
from harness import ROOT, ration, refusal, release_only
from planted import PLANTED

EXAMPLE = ROOT / "examples/best_run"
COUNT_AND_LIST = """
import sys
count, numbers = sys.stdin.read().splitlines()
assert 1 <= int(count) == len(numbers.split()) and all(0 <= int(n) <= 99 for n in numbers.split())
"""
LISTS = """
import random, sys
dice = random.Random(sys.argv[1])
count = dice.randint(LEAST, 30)
print(count)
print(*(dice.randint(0, 99) for _ in range(count)))
"""
READ = "input(); numbers = list(map(int, input().split()))\n"
SUM = READ + "print(sum(numbers))"


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True, parents=True)
        path.write_text(text)
        return path

    return write_file


@pytest.fixture
def stress(write):
    """Each keyword is a helper's code. With no other bound, the search is one pass."""

    def run(code, *options, status=1, **helpers):
        named = [f"--{role}={write(f'{role}.py', text)}" for role, text in helpers.items()]
        bound = () if "--runs" in options else ("--duration", 0)
        command = ("stress", "--json", "--seed", 1, *bound, *named, *options)
        done = ration(*command, write("tested.py", code), status=status)
        return {**json.loads(done.stdout), "notes": done.stderr}

    return run


@release_only
@pytest.mark.parametrize("planted", PLANTED.values(), ids=PLANTED)
def test_a_planted_fault_is_shrunk_to_a_few_lines_from_a_shape(stress, planted):
    faulty = planted.code.replace(planted.right, planted.wrong)
    options = ("--shape", planted.shape, "--runs", 2000, "--duration", 300)
    found = stress(faulty, *options, reference=planted.code)
    assert found["verdict"] == "wrong-answer"
    assert len(found["input"].splitlines()) <= planted.most_lines


@release_only
def test_a_brute_force_may_be_too_slow_for_the_large_inputs(stress):
    brute = READ + "while len(numbers) > 1000: pass\nprint(sum(numbers))"
    shape = ("--shape", "N=1..1001; N numbers 0..9")
    found = stress(SUM, *shape, reference=brute, status=0)
    assert (found["verdict"], found["covered"]["slow"]) == ("passed", 3)
    assert found["unanswered"] >= 3
    found = stress(SUM + "\nassert len(numbers) < 1001", *shape, reference=brute)
    assert (found["verdict"], found["expected"]) == ("crash", None)


@release_only
def test_a_reference_that_answers_nothing_is_at_fault(stress):
    found = stress(SUM, "--shape", "100..999", reference="while True: pass", status=2)
    assert found["verdict"] == "reference-fault"


def test_a_saved_case_does_not_leave_its_shape(stress, tmp_path):
    options = ("--shape", "3 numbers 10..99", "--save", tmp_path / "cases")
    for _ in range(2):
        found = stress("print(0)", *options, reference="print(1)", validator="pass")
        assert found["input"] == "10 10 10\n"


def test_slow_inputs_that_the_validator_refuses_have_not_run(stress):
    options = ("--shape", "N=1..999; N numbers 0..9", "--runs", 9)
    found = stress(SUM, *options, reference=SUM, validator="assert int(input()) < 99", status=0)
    assert found["verdict"] == "incomplete"


def test_without_a_validator_only_other_seeds_are_tried(stress):
    found = stress("print(-1)", reference=SUM, generator=LISTS.replace("LEAST", "20"))
    assert found["input"].split()[0] in ("20", "21", "22")


@release_only
def test_with_a_validator_a_generated_input_is_cut_down(stress):
    helpers = {"generator": LISTS.replace("LEAST", "20"), "validator": COUNT_AND_LIST}
    found = stress(READ + "print(sum(numbers[:2]))", reference=SUM, **helpers)
    assert found["input"].split()[0] == "3"


def test_an_illegal_input_is_never_held_against_a_program(stress):
    helpers = {"reference": SUM, "generator": LISTS.replace("LEAST", "1")}
    short = COUNT_AND_LIST + "assert int(count) < 15, 'too long'"
    found = stress(READ + "print(sum(numbers[:15]))", validator=short, status=0, **helpers)
    assert "the validator refused" in found["notes"]
    assert "too long" in found["notes"]
    found = stress(SUM, validator="exit(1)", status=2, **helpers)
    assert found["verdict"] == "generator-fault"


@pytest.mark.parametrize(
    ("role", "code", "verdict"),
    [
        ("reference", "1 / 0", "reference-fault"),
        ("generator", "1 / 0", "generator-fault"),
        ("checker", "exit(3)", "checker-fault"),
        ("checker", "1 / 0", "checker-fault"),
        ("checker", "exit(1)", "reference-fault"),
    ],
)
def test_a_failing_helper_gets_the_blame(stress, role, code, verdict):
    helpers = {"reference": SUM, "generator": "print('1\\n5')", role: code}
    found = stress(SUM, status=2, **helpers)
    assert found["verdict"] == verdict
    assert f"{verdict.split('-')[0]}.py" in found["helper"]


def test_a_checker_accepts_another_right_output(stress):
    checker = """
import sys
given, output, answer = (open(path).read().split() for path in sys.argv[1:])
if given[int(output[0]) + 1] != given[int(answer[0]) + 1]: sys.exit("not a greatest")"""
    helpers = {"reference": READ + "print(numbers.index(max(numbers)))", "checker": checker}
    options = ("--shape", "N=1..9; N numbers 0..2", "--runs", 20)
    last = READ + "print(max((n, at) for at, n in enumerate(numbers))[1])"
    assert stress(last, *options, status=0, **helpers)["verdict"] == "passed"
    assert stress("print(0)", *options, **helpers)["remark"] == "not a greatest"


@pytest.mark.parametrize(
    ("printed", "status"), [("1 2 \r\n3\n\n", 0), ("1\n2\n3", 0), ("1  2\n3", 1), ("12\n3", 1)]
)
def test_outputs_are_compared_as_the_judge_does(stress, printed, status):
    helpers = {"reference": "print('1 2\\n3')", "generator": "print(0)"}
    found = stress(f"print({printed!r}, end='')", "--runs", 1, status=status, **helpers)
    assert found["verdict"] == ("wrong-answer" if status else "passed")


def test_a_generator_that_ignores_its_seed_is_pointed_out(write):
    same = write("same.py", "print(1)")
    command = ("stress", "--reference", same, "--generator", same, same, "--runs", 3)
    assert "the same input for every seed" in ration(*command).stdout


def test_a_long_output_is_shown_from_where_it_differs(write):
    reference = write("reference.py", "for n in range(1, 99): print(n)")
    tested = write("tested.py", "for n in range(1, 99): print(n if n != 70 else 'oops')")
    text = ration("stress", "--reference", reference, "--shape", "1", tested, status=1).stdout
    assert "...\n    70\n" in text
    assert "...\n    oops\n" in text
    assert "on line 70" in text


def test_a_saved_case_is_tried_first_and_only_for_its_problem(stress, tmp_path):
    options = ("--shape", "N=1..9; N numbers 0..9", "--save", tmp_path / "cases")
    wrong = READ + "print(sum(numbers[:3]))"
    first = stress(wrong, *options, reference=SUM)
    stress("print(0)", "--shape", "1..9", "--save", tmp_path / "cases", reference="print(1)")
    again = stress(wrong, *options, reference=SUM)
    assert (again["runs"], again["origin"]) == (1, first["saved"])
    assert "were skipped: 1" in again["notes"]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EXAMPLE, tmp_path / "testcase/boj/1912")


def in_folder(folder, name, *options, status=1):
    command = ("stress", "--json", "--seed", 1, "--duration", 0, "--problem", folder, *options)
    return json.loads(ration(*command, folder / name, status=status).stdout)


def test_a_folder_gives_the_limits_the_inputs_and_the_reference(folder):
    (folder / "singlegen_long.py").write_text("print(500); print(*[1] * 500)")
    (folder / "singlegen_long.py.out").write_text("500\n")
    (folder / "testcase_1.txt").write_bytes(b"\xef\xbb\xbf1\r\n-5")
    (folder / "correct_other.rb").write_text("")
    found = in_folder(folder, "correct.py", status=0)
    assert found["covered"] == {"given": 2, "generated": 16, "slow": 1}
    assert (found["time_limit"], found["memory_limit"]) == (5, 288 << 20)
    assert in_folder(folder, "rejected.py")["verdict"] == "wrong-answer"


def test_a_given_answer_outranks_the_reference_and_can_stand_in_for_it(folder):
    (folder / "sample_1.out").write_text("8\n")
    assert in_folder(folder, "rejected.py", status=2)["verdict"] == "reference-fault"
    (folder / "correct.py").unlink()
    assert in_folder(folder, "rejected.py")["expected"] == "8"


def test_an_output_only_problem_has_one_empty_input(write):
    write("p/metadata.yaml", "outputOnly: true\n")
    found = in_folder(write("p/correct.py", "print('hi')").parent, "correct.py", status=0)
    assert (found["verdict"], found["runs"]) == ("passed", 1)


@release_only
def test_testlib_is_found_above_the_folder_or_asked_for(folder, write, tmp_path):
    (folder / "validator.cpp").write_text('#include "testlib.h"\nint main() { return kOk; }')
    command = ("stress", "--problem", folder, folder / "rejected.py")
    assert "--include DIR" in refusal(*command)
    header = write("elsewhere/testlib.h", "const int kOk = 0;")
    assert in_folder(folder, "correct.py", "--include", header.parent, status=0)["runs"] == 17
    shutil.copytree(header.parent, tmp_path / "third_party/testlib")
    assert in_folder(folder, "correct.py", status=0)["runs"] == 17


@pytest.mark.parametrize(
    ("metadata", "cause"),
    [
        ("title: [", "metadata.yaml:2:1: this is not YAML"),
        ("title: x\ntimeLimitMs: 2s", 'metadata.yaml:2:14: "2s" is not a whole number'),
        ("codes:\n  correct.py: cobol", 'there is no language "cobol"'),
    ],
)
def test_bad_metadata_names_its_cause(folder, metadata, cause):
    (folder / "metadata.yaml").write_text(metadata)
    assert cause in refusal("stress", "--problem", folder, folder / "rejected.py")


def test_what_is_missing_is_asked_for(tmp_path):
    source = EXAMPLE / "correct.py"
    assert "--shape TEXT or --generator" in refusal("stress", "--reference", source, source)
    assert "no correct* solution" in refusal("stress", "--problem", tmp_path, source)
    assert "goes with --reference" in refusal("stress", "--shape", "1", source)
    assert "one of these" in refusal("stress", "rain", "--problem", EXAMPLE, source)
