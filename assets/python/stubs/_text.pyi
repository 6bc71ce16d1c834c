"""Ugoki's one reader of text files."""

def decode(data: bytes) -> str | None:
    """Text in any encoding, with its own line ends. `None` if the bytes are not text."""
