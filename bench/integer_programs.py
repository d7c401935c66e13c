"""HiGHS and CP-SAT on an integer program, on one thread.

Each runs in a process of its own, as OR-Tools carries a HiGHS that clashes with the other.
"""

import json
import math
import subprocess
import sys
import time
from dataclasses import asdict, dataclass, field

from bench.workers import UNSOLVED, Solved

SOLVERS = ("HiGHS", "CP-SAT")


@dataclass
class Program:
    """The greatest sum of values × variables, each from 0 to its `most`, under sums with limits."""

    values: list[int] = field(default_factory=list)
    most: list[int] = field(default_factory=list)
    sums: list[tuple[list[int], list[int], int]] = field(default_factory=list)

    def variable(self, value: int = 0, most: int = 1) -> int:
        self.values.append(value)
        self.most.append(most)
        return len(self.values) - 1

    def require(self, factors: dict[int, int], limit: int) -> None:
        self.sums.append((list(factors), list(factors.values()), limit))

    def solve(self, solver: str, seconds: float) -> Solved:
        command = [sys.executable, "-m", "bench.integer_programs", solver, str(seconds)]
        output = subprocess.check_output(command, input=json.dumps(asdict(self)), text=True)
        return Solved.parse(output.splitlines()[-1])


def by_highs(program: Program, seconds: float) -> Solved:
    import highspy

    solver = highspy.Highs()
    options = {"output_flag": False, "threads": 1, "mip_rel_gap": 0.0, "time_limit": seconds}
    for option, setting in options.items():
        solver.setOptionValue(option, setting)
    for value, most in zip(program.values, program.most, strict=True):
        solver.addIntegral(0, most, -value)
    for variables, factors, limit in program.sums:
        solver.addRow(-math.inf, limit, len(variables), variables, factors)
    start = time.perf_counter()
    solver.run()
    if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
        return UNSOLVED
    return Solved(round(-solver.getObjectiveValue()), time.perf_counter() - start)


def by_cp_sat(program: Program, seconds: float) -> Solved:
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    amounts = [model.new_int_var(0, most, "") for most in program.most]
    weighted = cp_model.LinearExpr.weighted_sum
    for variables, factors, limit in program.sums:
        model.add(weighted([amounts[index] for index in variables], factors) <= limit)
    model.maximize(weighted(amounts, program.values))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    if solver.solve(model) != cp_model.OPTIMAL:
        return UNSOLVED
    return Solved(round(solver.objective_value), solver.wall_time)


if __name__ == "__main__":
    method = {"HiGHS": by_highs, "CP-SAT": by_cp_sat}[sys.argv[1]]
    solved = method(Program(**json.load(sys.stdin)), float(sys.argv[2]))
    print("-" if solved == UNSOLVED else f"{solved.optimum} {solved.seconds}")
