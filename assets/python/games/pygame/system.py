"""What a program may learn of the computer, which is the same everywhere."""

from typing import Any

from _machine import unsupported


def get_pref_path(org: str, app: str) -> str:
    """A program can write only beside its own files."""
    return "./"


def get_pref_locales() -> list[dict[str, str]]:
    return []


def get_total_ram() -> int:
    return 256


def get_power_state() -> None:
    return None


def __getattr__(name: str) -> Any:
    if name in ("PowerState", "get_cpu_instruction_sets"):
        unsupported("pygame.system." + name)
    raise AttributeError(f"module 'pygame.system' has no attribute '{name}'")
