"""Python in a worker, on a page that holds nothing else."""

import json
import shutil

from scripts.harness import ROOT
from spanfit.ui.site.runtime import python_files

START = """async manifest => {
  const { Python } = await import("./worker/python.js");
  window.python?.stop();
  window.progress = [];
  window.python = new Python(new URL("assets/", location.href), manifest, step => progress.push(step));
  return python.ready.then(() => "ready", error => error.reason);
}"""
SEND = """requests => {
  window.replies = JSON.parse(requests).map(request => python.ask(request).catch(error => error.reason));
}"""


def write_worker_folder(folder):
    python = python_files(lambda message: None)
    (folder / "assets").mkdir()
    for name, content in python.files.items():
        (folder / "assets" / name).write_bytes(content)
    for name in ("worker", "web"):
        shutil.copytree(ROOT / "ui" / name, folder / name)
    (folder / "index.html").write_text("<!doctype html><link rel=icon href=data:,>")
    return python


class Worker:
    def __init__(self, page, manifest):
        self.page, self.manifest = page, manifest

    def start(self):
        """Gives "ready", or the reason why not."""
        return self.page.evaluate(START, self.manifest)

    def send(self, requests):
        self.page.evaluate(SEND, json.dumps(requests))

    def replies(self):
        """To what was last sent. In the place of one that never comes is the reason."""
        return json.loads(self.page.evaluate("Promise.all(replies).then(JSON.stringify)"))

    def ask(self, page, name=None, value=None, **fields):
        edit = {"name": name, "value": value} if name else None
        self.send([{"id": "1", "page": page, "edit": edit, **fields}])
        return self.replies()[0]
