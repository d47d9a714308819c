"""A class on one server. Each student is a websocket that speaks Streamlit's protocol as the browser does."""

import asyncio
import base64
import json
import random
import time
from itertools import count
from typing import Any

import numpy as np
import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from scripts.harness import Server

from .report import Row, row

STUDENTS = 60
EDITS = 12
PAUSE = 5


async def _rerun(socket: ClientConnection, postbox: str = "", request: object = None) -> tuple[str, Any]:
    """The id of the component that posts requests, and the reply, once the whole page has been sent."""
    rerun = BackMsg()
    rerun.rerun_script.SetInParent()
    if request:
        rerun.rerun_script.widget_states.widgets.add(
            id=postbox, json_value=json.dumps({"post": {"request": request}})
        )
    await socket.send(rerun.SerializeToString())
    reply = None
    while not (message := ForwardMsg.FromString(await socket.recv(decode=False))).HasField("script_finished"):
        element = message.delta.new_element
        if element.HasField("exception"):
            raise RuntimeError(element.exception.message)
        data = json.loads(element.bidi_component.json or "{}")
        postbox = element.bidi_component.id if "files" in data else postbox
        reply = json.loads(data["reply"]) if "reply" in data else reply
    return postbox, reply


async def _student(port: int, number: int) -> tuple[list[float], int]:
    """Each wait, and how many answers were not this student's own scene."""
    await asyncio.sleep(random.Random(number).uniform(0, PAUSE))
    # Timed from arrival: a slow first load ends for everyone at once, and would put the class in step.
    began = time.perf_counter()
    waits, wrong = [], 0
    async with connect(
        f"ws://127.0.0.1:{port}/_stcore/stream", subprotocols=[Subprotocol("streamlit")], proxy=None
    ) as socket:
        postbox, _ = await _rerun(socket)
        _, reply = await _rerun(socket, postbox, {"id": "0", "page": "fit"})
        for turn in range(1, EDITS + 1):
            await asyncio.sleep(began + turn * PAUSE - time.perf_counter())
            rows = [["0", str(number)], ["1", str(turn)], ["2.5", "1.25"]]
            edits = [
                {"kind": "set", "row": id, "column": j, "text": text}
                for id, cells in zip(reply["scene"]["ids"], rows, strict=True)
                for j, text in enumerate(cells)
            ]
            edit = {"name": "cells", "value": {"edits": edits, "width": 2}}
            request = {"id": str(turn), "page": "fit", "work": reply["work"], "edit": edit}
            start = time.perf_counter()
            _, reply = await _rerun(socket, postbox, request)
            waits.append(1000 * (time.perf_counter() - start))
            expected = np.polynomial.polynomial.polyfit([0, 1, 2.5], [number, turn, 1.25], 1)
            scene = reply["scene"]
            wrong += scene["rows"] != rows or not np.allclose(
                scene["problems"]["main"]["answer"]["x"], expected
            )
    return waits, wrong


async def _heavy_visitor(port: int) -> None:
    """Sends the costliest scenes known and a large upload, each as soon as the last is answered."""
    chance = random.Random(0)

    def rows(height: int, width: int, digits: int, parts: int = 2) -> list[list[str]]:
        def cell() -> str:
            return "/".join(str(chance.randrange(10 ** (digits - 1), 10**digits)) for _ in range(parts))

        return [[cell() for _ in range(width)] for _ in range(height)]

    table = b"x,y\n" + b"1.234567,7.654321\n2.5,1\n" * 800_000
    async with connect(
        f"ws://127.0.0.1:{port}/_stcore/stream",
        subprotocols=[Subprotocol("streamlit")],
        proxy=None,
        max_size=None,
    ) as socket:
        postbox, _ = await _rerun(socket)
        for turn in count():
            works: list[dict[str, object]] = [
                {"page": "distance", "rows": rows(60, 2, 25), "names": [""] * 60},
                {"page": "plane", "rows": rows(12, 7, 25)},
                {"page": "fit", "rows": rows(500, 2, 4, 1), "options": {"degree": 10}},
            ]
            upload = {
                "name": "bring",
                "value": {"name": f"{turn}.csv", "size": len(table), "upload": str(turn)},
            }
            requests: list[dict[str, object]] = [
                {"page": work["page"], "work": {"format": "spanfit", "version": 2, **work}} for work in works
            ]
            requests.append({"page": "data", "edit": upload, "offered": [str(turn)]})
            for request in requests:
                more: dict[str, object] | None = {}
                while more is not None:
                    _, reply = await _rerun(
                        socket, postbox, {"id": str(chance.random()), "opened": ["copies"], **request, **more}
                    )
                    if reply.get("refusal"):
                        raise RuntimeError(reply["refusal"])
                    name, offset = reply.get("wants", (None, 0))
                    more = name and {
                        "piece": [name, offset, base64.b64encode(table[offset : offset + 2**21]).decode()]
                    }


async def _lesson(
    server: Server, students: int, has_heavy_visitor: bool = False
) -> tuple[float, float, float]:
    """The 95th percentile of waits, the number of faults, and the server's peak memory."""
    everyone = asyncio.gather(
        *(_student(server.port, number) for number in range(students)), return_exceptions=True
    )
    peak = 0
    heavy = asyncio.create_task(_heavy_visitor(server.port)) if has_heavy_visitor else None
    while not everyone.done():
        peak = max(peak, psutil.Process(server.process.pid).memory_info().rss)
        await asyncio.sleep(0.5)
    if heavy and not heavy.cancel():
        heavy.result()
    finished = [result for result in everyone.result() if isinstance(result, tuple)]
    faults = students - len(finished) + sum(wrong for _, wrong in finished)
    return float(np.percentile([wait for waits, _ in finished for wait in waits], 95)), faults, peak / 1e6


def measure() -> list[Row]:
    with Server() as server:
        alone = asyncio.run(_lesson(server, 1))
        wait, faults, memory = asyncio.run(_lesson(server, STUDENTS))
        loaded, more_faults, _ = asyncio.run(_lesson(server, STUDENTS, has_heavy_visitor=True))
    return [
        row(f"{STUDENTS} connections: 95% answered within", "ms", wait, alone[0], "150", wait <= 150),
        row(
            "the same, beside one visitor's costliest scenes and uploads",
            "ms",
            loaded,
            wait,
            "1000",
            loaded <= 1000,
        ),
        row(
            "their errors and mixed scenes",
            "count",
            faults + more_faults,
            alone[1],
            "0",
            not faults + more_faults,
        ),
        row("the server's peak memory", "MB", memory, alone[2], "under 1000", memory < 1000),
    ]


def measure_capacity() -> list[Row]:
    with Server() as server:
        for students in count(STUDENTS, STUDENTS):
            wait, faults, _ = asyncio.run(_lesson(server, students))
            if wait > 1000 or faults:
                break
    what = f"first class with a fault or over 1 s (it had {faults} and {wait:,.0f} ms)"
    return [row(what, "students", students, None, f"over {STUDENTS}", students > STUDENTS)]
