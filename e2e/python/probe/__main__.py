"""Looks into many SDKs, each in a child of one process that has Pulumi's runtime loaded.

Each line of the input is a job, and each line of the output its answer. Both are JSON.
"""

import json
import os
import signal
import sys
import traceback
import warnings
from typing import Any

from . import exercise, listing


def answer(job: dict[str, Any]) -> dict[str, Any]:
    sys.path[:0] = job["Paths"]
    warnings.simplefilter("ignore")
    warnings.simplefilter("error", SyntaxWarning)
    warnings.filterwarnings("error", "invalid (octal )?escape sequence")
    result: dict[str, Any] = {}
    try:
        modules = listing.import_all(job["Package"])
        result["Imports"] = True
        if job["Check"]:
            listing.check(modules)
        if job["List"]:
            result["API"] = listing.describe(modules)
        if job["Run"]:
            result["Calls"] = exercise.run(modules)
    except BaseException:
        result["Error"] = traceback.format_exc()
    return result


while line := sys.stdin.readline():
    if os.fork() == 0:
        signal.alarm(900)  # so that a child that hangs does not outlive the test
        answers, sys.stdout = sys.stdout, sys.stderr
        print(json.dumps(answer(json.loads(line))), file=answers, flush=True)
        os._exit(0)
    if status := os.wait()[1]:
        print(json.dumps({"Error": f"the child ended with status {status}"}), flush=True)
