"""Questions about the syntax tree of typed text."""

from typing import Any

from lark import Token, Tree

Node = Any
"""A Tree or a Token."""


def name_of(token: Token) -> str:
    return token[1:-1].replace('""', '"') if token.type == "QUOTED" else str(token)


def extent_of(node: Node) -> tuple[int, int]:
    place = node if isinstance(node, Token) else node.meta
    return place.start_pos or 0, place.end_pos or 0


def is_a(node: Node, kind: str) -> bool:
    return isinstance(node, Tree) and node.data == kind


def is_raised_in_print(power: Node) -> bool:
    return getattr(power.children[1], "type", "") == "SUPERSCRIPT"


def is_function(node: Node) -> bool:
    return is_a(node, "bare") or is_a(node, "call")


def last_factor(node: Node) -> Node:
    while is_a(node, "operation") or is_a(node, "beside") or is_a(node, "negative"):
        node = node.children[-1]
    return node


def ends_with(node: Node, kind: str) -> bool:
    return is_a(last_factor(node), kind)


def names_in(node: Node) -> list[Token]:
    if isinstance(node, Tree):
        return [name for child in node.children for name in names_in(child)]
    return [node] if node is not None and node.type in ("NAME", "QUOTED") else []


def nonlinear_parts(node: Node) -> list[Node]:
    """Arguments, powers and denominators."""
    trees = node.iter_subtrees() if isinstance(node, Tree) else []
    return [
        tree.children[-1] if tree.data == "operation" else tree
        for tree in trees
        if tree.data in ("call", "bare", "power", "bars", "root")
        or (tree.data == "operation" and tree.children[1] in ("/", "÷"))
    ]


def depth_of(node: Node, link: int = 1) -> int:
    """Each further part of a sum or a product adds `link`. Deep brackets would exhaust recursion."""
    waiting = [(node, 1)]
    deepest = 0
    while waiting:
        node, depth = waiting.pop()
        deepest = max(deepest, depth)
        if isinstance(node, Tree):
            step = link if node.data in ("operation", "beside") else 1
            waiting += [(child, depth + step) for child in node.children]
    return deepest
