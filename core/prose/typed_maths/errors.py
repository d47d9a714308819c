from ...text.words import Message


class UnreadableError(Exception):
    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.cause = Message(key, values)
