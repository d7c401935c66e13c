"""The dense table's vector kernel beside the scalar loop."""

from bench.measuring import duration, microbenchmarks, print_table, ratio


def run() -> None:
    times = microbenchmarks("kernel")
    rows = []
    for name, seconds in times.items():
        target, bits, budget = name.split("/")
        scalar = times[f"scalar/{bits}/{budget}"]
        if target != "scalar":
            times_shown = [duration(scalar), duration(seconds), ratio(scalar / seconds)]
            rows.append([target, bits, f"{int(budget):,}", *times_shown])
    print_table(["target", "bits a cell", "budget", "scalar loop", "kernel", "speed-up"], rows)
