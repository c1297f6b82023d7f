#!/usr/bin/env python3
"""Prints the licences of everything that goes into a build, each text once.

Usage: notices.py TARGET FEATURES [FOLDER...], where each FOLDER is one more package to credit.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path


def cargo(*arguments):
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True).stdout


def licence_texts(folder):
    files = (file for file in sorted(folder.iterdir()) if file.is_file())
    return [file.read_text("utf-8", "replace").strip() for file in files if re.match("(?i)licen[cs]e|copying|notice", file.name)]


def main(target, features, *folders):
    choice = ["--no-default-features", "--features", features]
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none", *choice)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    users = defaultdict(list)
    for package in json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target, *choice))["packages"]:
        name, folder = package["name"], Path(package["manifest_path"]).parent
        if name == "lua-src":
            header = max(folder.glob("lua-5.4*/lua.h")).read_text()
            users[re.sub(r"(?m)^\* ?", "", re.search(r"(?s)\* Copyright \(C\).*SOFTWARE\.", header)[0])].append("Lua 5.4")
        elif (name, "v" + package["version"]) in linked:
            for text in licence_texts(folder) or [f"Licensed under {package['license']}."]:
                users[text].append(f"{name} {package['version']}")
    for folder in map(Path, folders):
        for text in licence_texts(folder):
            users[text].append(str(folder).split("/node_modules/")[-1] if "node_modules" in folder.parts else folder.name)
    for font in sorted(Path("assets/fonts").glob("*-OFL.txt")):
        users[font.read_text("utf-8").strip()].append("the font " + font.name.removesuffix("-OFL.txt"))

    sys.stdout.reconfigure(encoding="utf-8")
    for text, names in users.items():
        print(f"{'=' * 80}\nUsed by: {', '.join(names)}\n\n{text}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
