"""The hash by which a published result names the RTL that it measured."""

from karat._tools.cache import content_key


def rtl_hash(sources: dict[str, str]) -> str:
    return content_key([], sources)
