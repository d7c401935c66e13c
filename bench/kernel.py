"""The dense table's vector kernel beside the plain loop."""

from bench.measuring import duration, microbenchmarks, print_table, ratio


def run() -> None:
    times = microbenchmarks("kernel")
    rows = []
    for name, seconds in times.items():
        target, bits, budget = name.split("/")
        plain = times[f"plain/{bits}/{budget}"]
        if target != "plain":
            times_shown = [duration(plain), duration(seconds), ratio(plain / seconds)]
            rows.append([target, bits, f"{int(budget):,}", *times_shown])
    print_table(["target", "bits a cell", "budget", "plain loop", "kernel", "speed-up"], rows)
