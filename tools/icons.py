#!/usr/bin/env python3
"""Rewrites assets/icons.tsv and assets/CREDITS.md with the icons that the project uses.

Those are every `icon = "name"` and `symbol = "name"` in the Lua and the docs, and the names in
assets/icons.txt. Icons that are already embedded need no arguments. New ones come from the npm
package @iconify-json/game-icons.
"""

import argparse
import collections
import difflib
import json
import pathlib
import re
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
EMBEDDED = ROOT / "assets/icons.tsv"
CREDITS = """# Credits

## Fonts

- Lilita One, by Juan Montoreano, under the [SIL Open Font License 1.1](fonts/LilitaOne-OFL.txt).
- Nunito, by the Nunito Project Authors, under the [SIL Open Font License 1.1](fonts/Nunito-OFL.txt).

## Icons

From [game-icons.net](https://game-icons.net), under [CC BY 3.0](https://creativecommons.org/licenses/by/3.0/).
The game recolours and outlines them. A mod can name any of them as its `icon`.
`tools/icons.py` writes this page.

| author | icons |
|---|---|
"""


def rows(path):
    return [line.split("\t") for line in path.read_text("utf-8").splitlines() if line]


def wanted():
    """Maps each icon name to a file that uses it."""
    names = dict.fromkeys((ROOT / "assets/icons.txt").read_text("utf-8").split(), "assets/icons.txt")
    for pattern in ("scripts/**/*.lua", "examples/**/*.lua", "src/**/*.lua", "web/*.lua", "docs/**/*.md"):
        for path in sorted(ROOT.glob(pattern)):
            for name in re.findall(r'\b(?:icon|symbol)\s*=\s*"([a-z0-9-]{2,})"', path.read_text("utf-8")):
                names.setdefault(name, path.relative_to(ROOT))
    return names


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("icons", nargs="?", type=pathlib.Path, help="icons.json of @iconify-json/game-icons")
    parser.add_argument("authors", nargs="?", type=pathlib.Path, help="lines of: icon name, tab, author")
    parser.add_argument("--check", action="store_true", help="report unknown names and write nothing")
    arguments = parser.parse_args()

    known = {name: (author, path) for name, author, path in rows(EMBEDDED)} if EMBEDDED.exists() else {}
    if arguments.icons and arguments.authors:
        authors = collections.defaultdict(list)
        for name, *people in rows(arguments.authors):
            authors[name] += re.findall(r"[\w-]+", " ".join(people))
        for name, icon in json.loads(arguments.icons.read_text("utf-8"))["icons"].items():
            paths = re.findall(r' d="([^"]+)"', icon["body"])
            # The licence asks for credit, so an icon of unclear authorship is left out.
            if len(authors[name]) == 1 and len(paths) == 1:
                known[name] = (authors[name][0], paths[0])

    names = wanted()
    unknown = sorted(names.keys() - known.keys())
    for name in unknown:
        near = ", ".join(difflib.get_close_matches(name, known, 4)) or "nothing"
        print(f"{names[name]}: no creditable icon is called {name}; nearest: {near}", file=sys.stderr)

    if not arguments.check:
        used = sorted(names.keys() & known.keys())
        EMBEDDED.write_text("".join("\t".join((name, *known[name])) + "\n" for name in used), "utf-8")
        by_author = collections.defaultdict(list)
        for name in used:
            by_author[known[name][0]].append(name)
        table = "".join(f"| {author} | {', '.join(icons)} |\n" for author, icons in sorted(by_author.items()))
        (ROOT / "assets/CREDITS.md").write_text(CREDITS + table, "utf-8")
    return 1 if unknown else 0


if __name__ == "__main__":
    sys.exit(main())
