"""An engine without models, to run in the embedded back end's child process."""

import os
import sys
import threading

from grading.backends.local.child import serve
from grading.errors import ModelGoneError


class Engine:
    def __init__(self):
        self.heard = []

    def hear(self, word):
        self.heard.append(word)
        return self.heard

    def wait_for(self, pipe):
        with open(pipe) as file:  # noqa: PTH123
            return file.read()

    def chatter(self):
        os.write(1, b"native output")
        os.write(2, b"native log")
        sys.stderr.write("progress\n")

    def fail(self, how):
        raise {
            "gone": ModelGoneError("It has gone."),
            "import": ImportError(name="xllamacpp"),
            "bug": KeyError("a student's words"),
        }[how]

    def crash(self):
        os._exit(134)

    def hang(self):
        sys.stderr.write("hanging\n")
        threading.Event().wait()


if __name__ == "__main__":
    serve(Engine)
