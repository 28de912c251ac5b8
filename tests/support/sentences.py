"""Every sentence that the source passes to `_`, `_.plural` or `N_`."""

import ast

from tests.support.process import ROOT


def sentences():
    """Each sentence with its plural, or with "" if it has none."""
    found = {}
    for file in sorted([*(ROOT / "bot").rglob("*.py"), *(ROOT / "cogs").rglob("*.py")]):
        calls = [n for n in ast.walk(ast.parse(file.read_bytes())) if isinstance(n, ast.Call)]
        for call in sorted(calls, key=lambda call: call.lineno):
            match ast.unparse(call.func), call.args:
                case "_" | "N_", [ast.Constant(one)]:
                    found[one] = ""
                case "_.plural", [ast.Constant(one), ast.Constant(many), _]:
                    found[one] = many
    return found
