"""Calls a learner's Python function for each case on standard input.

usage: driver.py FILE ENTRY [record]. solvers/check/session.h describes what it reads and writes.
"""
import ast
import importlib
import io
import json
import os
import sys
import time
import types
from collections import deque
from typing import Any, Callable, Dict, Iterable, Iterator, List, NoReturn, Optional, Set

SUPPLIED = ("typing string collections heapq bisect copy math itertools functools operator queue "
            "builtins").split()
LAZY_ANNOTATIONS = importlib.import_module("__future__").annotations.compiler_flag

cases = os.fdopen(os.dup(0))
answers = os.fdopen(os.dup(1), "w", buffering=1)


def plain(name: str) -> str:
    return name.lower().replace("_", "")


class Missing:
    """Stands for what a failed import would have given. Only using it ends the check."""

    def __init__(self, module: str) -> None:
        self.module = module

    def __call__(self, *_: object, **__: object) -> NoReturn:
        print("!", self.module, file=answers)
        os._exit(1)

    __getattr__ = __call__

    def __getitem__(self, _: object) -> "Missing":
        return self


def spell(item: Any, depth: int = 0) -> str:
    if isinstance(item, str):
        return " '" + item if len(item) < 9 and item.isalnum() else " ?"
    if isinstance(item, int):
        return f" #{item}"
    parts = vars(item).values() if hasattr(item, "__dict__") else item
    if depth > 1 or not isinstance(parts, (list, tuple, type({}.values()))) or len(parts) > 6:
        return " ?"
    if len(parts) > 3 and all(str(part) in tuple("0123456789") for part in parts):
        return " '" + "".join(map(str, parts))
    return "".join(spell(part, depth + 1) for part in parts)


class Notes:
    """What a recorded program calls in place of adding to a container or taking from one."""

    def __init__(self) -> None:
        self.containers: Dict[int, Any] = {}  # Kept alive, so that no two share a number.

    def note(self, deed: str, site: int, container: Any, item: Any) -> Any:
        fields = spell(item)
        is_number = deed == "+" or site == 0 or isinstance(container, (list, set, deque))
        if len(fields) > 3 and "'" in fields or "#" in fields and is_number:
            self.containers[id(container)] = container
            answers.write(f"{deed} {site} {id(container) >> 4 & 0xffffff:x}{fields}\n")
        return item

    def each(self, deed: str, site: int, container: Any, items: Iterable[Any]) -> Iterator[Any]:
        return (self.note(deed, site, container, item) for item in items)

    def loop(self, site: int, container: Any) -> Any:
        is_stored = isinstance(container, (list, set, frozenset, dict, deque))
        return self.each("-", site, container, container) if is_stored else container

    def index(self, site: int, container: Any, key: Any) -> Any:
        is_line = isinstance(container, (list, deque))
        return self.note("-", site, container, container[key]) if is_line else container[key]

    def method(self, site: int, container: Any, name: str, *given: Any) -> Any:
        if name in ("extend", "update") and len(given) == 1 and not isinstance(container, dict):
            given = (self.each("+", site, container, given[0]),)
        result = getattr(container, name)(*given)
        if name in Watcher.JOINS and given:
            self.note("+", site, container, given[-1])
        elif name in Watcher.LEAVES and not isinstance(container, dict):
            self.note("-", 0, container, result)
        return result

    def heap(self, site: int, function: Callable[..., Any], container: Any, *given: Any) -> Any:
        result = function(container, *given)
        self.note("+" if given else "-", site if given else 0, container, (*given, result)[0])
        return result


class Watcher(ast.NodeTransformer):
    """Sends through Notes whatever may add to a container or take from one, of any type."""

    JOINS = ("append", "appendleft", "add", "put", "put_nowait", "insert")
    LEAVES = ("pop", "popleft", "get", "get_nowait")

    def __init__(self) -> None:
        self.sites = 0

    def through(self, name: str, *given: ast.expr) -> ast.expr:
        self.sites += 1
        function = ast.Attribute(ast.Name("lockstep_notes", ast.Load()), name, ast.Load())
        return ast.Call(function, [ast.Constant(self.sites), *given], [])

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        name = called(node)
        if node.keywords:
            return node
        if name in ("heappush", "heappop"):
            return ast.copy_location(self.through("heap", node.func, *node.args), node)
        if isinstance(node.func, ast.Attribute) and name in (
                *self.JOINS, *self.LEAVES, "extend", "update"):
            return ast.copy_location(
                self.through("method", node.func.value, ast.Constant(name), *node.args), node)
        return node

    def visit_For(self, node: ast.For) -> ast.For:
        self.generic_visit(node)
        node.iter = self.through("loop", node.iter)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.Assign:
        self.generic_visit(node)
        value = node.value
        if isinstance(value, ast.Subscript) and isinstance(value.slice, (ast.Name, ast.Constant)):
            node.value = self.through("index", value.value, value.slice)
        return node


def called(node: ast.Call) -> str:
    return str(getattr(node.func, "attr", getattr(node.func, "id", "")))


def calls(node: ast.AST) -> Set[str]:
    return {called(each) for each in ast.walk(node) if isinstance(each, ast.Call)}


def entries(node: ast.AST, path: List[str]) -> Iterator[List[str]]:
    """The names that lead to each function that can be called with a list and a word."""
    for each in getattr(node, "body", []):
        if isinstance(each, ast.ClassDef):
            yield from entries(each, path + [each.name])
        elif isinstance(each, ast.FunctionDef):
            given = [part for part in each.args.args if part.arg not in ("self", "cls")]
            if len(given) - len(each.args.defaults) <= 2 <= len(given):
                yield path + [each.name]


def find_entry(tree: ast.Module, wanted: str) -> Optional[List[str]]:
    found = list(entries(tree, []))
    exact = [path for path in found if plain(path[-1]) == plain(wanted)]
    alike = [path for path in found if plain(wanted) in plain(path[-1])]
    judged = [path for path in exact if path[-2:-1] == ["Solution"]]
    likeliest = judged or exact or alike
    return likeliest[-1] if likeliest else None


def define(tree: ast.Module, path: str, entry: str, names: Dict[str, Any]) -> None:
    """Runs the file's statements, but not those that try the function or wait for input."""
    tests = {entry, "input", "raw_input", "main", "exit", "testmod"}
    for _ in range(3):
        tests |= {node.name for node in tree.body
                  if isinstance(node, ast.FunctionDef) and calls(node) & tests}
    for node in tree.body:
        is_definition = isinstance(node, (ast.FunctionDef, ast.ClassDef))
        if not is_definition and calls(node) & tests:
            continue
        if isinstance(node, ast.ClassDef) and any("Test" in ast.dump(b) for b in node.bases):
            continue
        try:
            exec(compile(ast.Module([node], []), path, "exec", LAZY_ANNOTATIONS), names)
        except Exception as error:
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                if isinstance(node, ast.ImportFrom) and node.module in SUPPLIED:
                    raise  # The module is there, so the name is mistyped.
                for alias in node.names:
                    module = getattr(node, "module", None) or alias.name
                    names.setdefault(alias.asname or alias.name.split(".")[0], Missing(module))
            elif isinstance(node, ast.FunctionDef) or is_definition and entry in ast.dump(node):
                raise
            else:
                print(f"{path}:{node.lineno}: {error!r}", file=sys.stderr)


def supplied(path: str) -> Dict[str, Any]:
    """The names that LeetCode supplies."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    for name in SUPPLIED:
        exec(f"from {name} import *", names)
    # The modules come last, as `copy` and `bisect` each have a function of their own name.
    exec(f"import {', '.join(SUPPLIED)}, json, random, re, sys, time", names)
    sys.modules["Queue"] = names["queue"]
    names.update(__file__=path, xrange=range, maxsize=sys.maxsize, lockstep_notes=Notes())
    return names


def main(path: str, wanted: str, *records: str) -> None:
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdin, sys.stdout = io.StringIO(), sys.stderr
    with open(path, encoding="utf-8") as file:
        tree = ast.parse(file.read(), path)
    entry = find_entry(tree, wanted)
    if not entry:
        print("?", file=answers)
        return
    watcher = Watcher()
    for node in tree.body if records else []:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            ast.fix_missing_locations(watcher.visit(node))
    names = supplied(path)
    sys.setrecursionlimit(50_000)
    define(tree, path, entry[-1], names)
    for line in cases:
        words, last = json.loads(line), json.loads(next(cases))
        began = time.perf_counter()
        owner = names[entry[0]]
        for name in entry[1:-1]:
            owner = getattr(owner, name)
        if len(entry) > 1:
            answer = getattr(owner(), entry[-1])(words, last)
        elif owner.__code__.co_varnames[:1] == ("self",):
            answer = owner(None, words, last)
        else:
            answer = owner(words, last)
        spent = round(1e6 * (time.perf_counter() - began))
        print("=", spent, repr(answer)[:100].replace("\n", " "), file=answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
