"""HiGHS and CP-SAT on an integer program, on one thread and with no gap allowed.

Each runs in a process of its own, as OR-Tools carries a HiGHS that clashes with the other.
"""

import json
import math
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from bench.workers import UNSOLVED, Solved

SOLVERS = ("HiGHS", "CP-SAT")


@dataclass
class Program:
    """The greatest sum of values × variables, each from 0 to its `most`, under sums with limits."""

    values: list[int] = field(default_factory=list)
    most: list[int] = field(default_factory=list)
    sums: list[tuple[list[int], list[int], int | None, int | None]] = field(default_factory=list)
    rank: int = 1
    """Past 1, the variables are binary, and each best point is ruled out in turn."""

    def variable(self, value: int = 0, most: int = 1) -> int:
        self.values.append(value)
        self.most.append(most)
        return len(self.values) - 1

    def require(self, factors: dict[int, int], most: int | None, least: int | None = None) -> None:
        self.sums.append((list(factors), list(factors.values()), least, most))

    def solve(self, solver: str, seconds: float) -> Solved:
        command = [sys.executable, "-m", "bench.integer_programs", solver, str(seconds)]
        output = subprocess.check_output(command, input=json.dumps(asdict(self)), text=True)
        return Solved.parse(output.splitlines()[-1])

    def solve_by_faster(self, seconds: float) -> Solved:
        """Each gets no longer than the one before it took."""
        best = UNSOLVED
        for solver in SOLVERS:
            solved = self.solve(solver, min(seconds, best.seconds))
            best = solved if solved.seconds < best.seconds else best
        return best


def read_mps(path: Path) -> tuple[Program, int]:
    """With the factor that makes the file's goal into the program's, which is in whole numbers."""
    import highspy

    reader = highspy.Highs()
    reader.setOptionValue("output_flag", False)
    reader.readModel(str(path))
    model = reader.getLp()
    factor = 1 if model.sense_ == highspy.ObjSense.kMaximize else -1
    costs = [float(cost) for cost in model.col_cost_]
    while any(abs(cost * factor - round(cost * factor)) > 1e-6 for cost in costs):
        factor *= 10
    program = Program([round(cost * factor) for cost in costs], list(map(round, model.col_upper_)))
    rows: list[dict[int, int]] = [{} for _ in range(model.num_row_)]
    matrix = model.a_matrix_
    starts, places, amounts = matrix.start_, matrix.index_, matrix.value_
    for column, least in enumerate(model.col_lower_):
        for at in range(starts[column], starts[column + 1]):
            rows[places[at]][column] = round(amounts[at])
        if least > 0:
            program.require({column: 1}, None, round(least))
    for row, *limits in zip(rows, model.row_upper_, model.row_lower_, strict=True):
        program.require(row, *(round(limit) if math.isfinite(limit) else None for limit in limits))
    return program, factor


Proven = tuple[list[int], float] | None
"""A best point, and the seconds of the solve alone."""


def by_highs(program: Program, seconds: float) -> Proven:
    import highspy

    solver = highspy.Highs()
    options = {"output_flag": False, "threads": 1, "mip_rel_gap": 0.0, "time_limit": seconds}
    for option, setting in options.items():
        solver.setOptionValue(option, setting)
    for value, most in zip(program.values, program.most, strict=True):
        solver.addIntegral(0, most, -value)
    for variables, factors, least, limit in program.sums:
        limits = -math.inf if least is None else least, math.inf if limit is None else limit
        solver.addRow(*limits, len(variables), variables, factors)
    start = time.perf_counter()
    solver.run()
    taken = time.perf_counter() - start
    if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        return None
    return list(map(round, solver.getSolution().col_value)), taken


def by_cp_sat(program: Program, seconds: float) -> Proven:
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    amounts = [model.new_int_var(0, most, "") for most in program.most]
    weighted = cp_model.LinearExpr.weighted_sum
    for variables, factors, least, limit in program.sums:
        model.add_linear_constraint(
            weighted([amounts[index] for index in variables], factors),
            cp_model.INT_MIN if least is None else least,
            cp_model.INT_MAX if limit is None else limit,
        )
    model.maximize(weighted(amounts, program.values))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    if solver.solve(model) != cp_model.OPTIMAL:
        return None
    return [solver.value(amount) for amount in amounts], solver.wall_time


def ranked(method: Callable[[Program, float], Proven], program: Program, seconds: float) -> Solved:
    taken, value = 0.0, 0
    for _ in range(program.rank):
        proven = method(program, seconds - taken) if taken < seconds else None
        if proven is None:
            return UNSOLVED
        point, own = proven
        taken += own
        value = sum(worth * amount for worth, amount in zip(program.values, point, strict=True))
        program.require({at: 2 * amount - 1 for at, amount in enumerate(point)}, sum(point) - 1)
    return Solved(value, taken)


if __name__ == "__main__":
    chosen = {"HiGHS": by_highs, "CP-SAT": by_cp_sat}[sys.argv[1]]
    solved = ranked(chosen, Program(**json.load(sys.stdin)), float(sys.argv[2]))
    print("-" if solved == UNSOLVED else f"{solved.optimum} {solved.seconds}")
