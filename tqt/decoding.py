"""Bytes to text, however the file was saved."""

# With a free choice, one accent is too little to tell Windows-1252 from its neighbours.
_USUAL = (
    "ascii", "utf-8", "utf-8-sig", "cp1252",
    "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
)  # fmt: skip


def text_of(data: bytes, errors: str = "strict") -> str:
    """Raises `UnicodeError` if it is not text."""
    # Imported here, as a server seldom needs it and it takes 2 MB.
    import chardet
    from chardet.pipeline.markup import iter_declarations

    allowed = [*_USUAL, *(each.encoding for each in iter_declarations(data) if each.encoding)]
    found = chardet.detect(
        data, include_encodings=allowed, prefer_superset=True, max_bytes=len(data) or 1
    )
    if found["encoding"] is None:
        raise UnicodeError("binary data")
    return data.decode(found["encoding"], errors)
