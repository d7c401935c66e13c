"""`pypi_peers.py ortools|highs`: a solver from PyPI as a peer (see workers.py), on one thread.

Each is imported only when asked for: OR-Tools carries a HiGHS of its own, and the two clash.
"""

import sys
import time


def by_ortools(values: list[int], costs: list[int], budget: int) -> tuple[int, float]:
    from ortools.algorithms.python import knapsack_solver

    method = knapsack_solver.SolverType.KNAPSACK_MULTIDIMENSION_BRANCH_AND_BOUND_SOLVER
    solver = knapsack_solver.KnapsackSolver(method, "pack")
    start = time.perf_counter()
    solver.init(values, [costs], [budget])
    return int(solver.solve()), time.perf_counter() - start


def by_highs(values: list[int], costs: list[int], budget: int) -> tuple[int, float]:
    import highspy

    solver = highspy.Highs()
    for option, setting in (("output_flag", False), ("threads", 1), ("mip_rel_gap", 0.0)):
        solver.setOptionValue(option, setting)
    taken = solver.addBinaries(len(values))
    solver.addConstr(solver.qsum(c * x for c, x in zip(costs, taken, strict=True)) <= budget)
    objective = solver.qsum(v * x for v, x in zip(values, taken, strict=True))
    start = time.perf_counter()
    solver.maximize(objective)
    return round(solver.getObjectiveValue()), time.perf_counter() - start


def main() -> None:
    solve = {"ortools": by_ortools, "highs": by_highs}[sys.argv[1]]
    for line in sys.stdin:
        count, budget = map(int, line.split())
        items = [[int(word) for word in next(sys.stdin).split()] for _ in range(count)]
        print(*solve([item[0] for item in items], [item[1] for item in items], budget), flush=True)


if __name__ == "__main__":
    main()
