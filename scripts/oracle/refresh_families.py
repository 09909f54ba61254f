#!/usr/bin/env python3
"""Fill in the true figures of the family tests' cases, from transformers.

Usage: refresh_families.py [--all] tests/families/NAME.jsonl...
Without --all, only the cases that have no "truth" yet. docs/adding-a-family.md has the format.
"""
import argparse
import json
import sys
from pathlib import Path
from typing import Any

from transformers_truth import measure

Case = dict[str, Any]
FIGURES = ("params", "kv_bytes_f16", "state_elements", "matmul_flops_per_token", "attention_flops_per_pair")


def sampled(table: dict[str, Any]) -> dict[str, Any]:
    """A table's length and three of its frequencies, which pin down θ and the scaling."""
    turning = [frequency for frequency in table["inv_freq"] if frequency != 0]
    pairs = len(turning)
    picks = [turning[index] for index in (pairs // 4, pairs // 2, pairs - 1)]
    return {"pairs": pairs, "samples": picks, "attention_factor": round(table["attention_factor"], 7)}


def truth_of(case: Case) -> dict[str, Any]:
    measured = measure(case.get("same_as", case["config"]))
    for reason in measured.get("unmeasured", []):
        print(f"{case['name']}: unmeasured, {reason}", file=sys.stderr)
    truth = {figure: measured[figure] for figure in FIGURES if figure in measured}
    return truth | {"rope": [sampled(table) for table in measured["rope"] if any(table["inv_freq"])]}


def refresh(path: Path, everything: bool) -> int:
    """Returns the number of cases that transformers could not build."""
    cases: list[Case] = [json.loads(line) for line in path.read_text().splitlines() if line]
    failures = 0
    for case in cases:
        if "source" in case or ("truth" in case and not everything):
            continue
        try:
            case["truth"] = truth_of(case)
        except Exception as error:
            failures += 1
            print(f"{case['name']}: {type(error).__name__}: {error}", file=sys.stderr)
    path.write_text("".join(json.dumps(case, separators=(",", ":")) + "\n" for case in cases))
    return failures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="measure every case again")
    parser.add_argument("files", nargs="+", type=Path)
    arguments = parser.parse_args()
    sys.exit(1 if sum(refresh(file, arguments.all) for file in arguments.files) else 0)
