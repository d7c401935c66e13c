"""Other programs that must understand what ration writes."""

import csv
import subprocess

import highspy


def optimum_by_highs(path):
    """None if the model has no solution."""
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("mip_rel_gap", 0)
    assert solver.readModel(str(path)) == highspy.HighsStatus.kOk
    solver.run()
    if solver.getModelStatus() == highspy.HighsModelStatus.kInfeasible:
        return None
    assert solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
    return solver.getObjectiveValue()


def rows_by_libreoffice(path):
    """Of the first sheet, as it shows them."""
    folder = path.parent / "libreoffice"
    command = ["soffice", f"-env:UserInstallation={folder.as_uri()}", "--headless", "--convert-to"]
    command += ["csv:Text - txt - csv (StarCalc):44,34,76", "--outdir", folder, path]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    with (folder / path.with_suffix(".csv").name).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))
