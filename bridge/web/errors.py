"""The ways in which a request can fail, each with its status and a message for the user."""

import errno
import sqlite3

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, Response
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from bridge.model import BridgeError, printable, quoted

_NO_PAGE = '<!doctype html><title>Bridge</title><p>There is no such page. <a href="/">Go to the table</a>.'


class NotFound(BridgeError):
    """There is no such deal or system."""


class Damaged(BridgeError):
    """A row of the database cannot be read."""


class Stale(BridgeError):
    """The table has moved on since the page that sent this move was drawn."""

    def __init__(self) -> None:
        super().__init__("the table has moved on, perhaps in another tab")


STATUS: dict[type[Exception], int] = {
    Stale: 409,
    NotFound: 404,
    **dict.fromkeys((BridgeError, HTTPException, RequestValidationError, ValidationError, UnicodeError), 400),
    **dict.fromkeys((OSError, sqlite3.Error), 500),
}


def unwritable(error: Exception) -> str | None:
    """The message for a full or read-only data folder, if that is what the error comes to."""
    number, name = getattr(error, "errno", None), getattr(error, "sqlite_errorname", "")
    if number in (errno.ENOSPC, errno.EDQUOT) or name in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"):
        return "the disk with the data folder is full, so this was not saved. Free some space and try again"
    if number in (errno.EACCES, errno.EPERM):  # Windows says this of a folder in which a file is open, too.
        return "the data folder is read-only, or in use by another program, so this was not saved"
    if number == errno.EROFS or name.startswith("SQLITE_READONLY"):
        return "the data folder is read-only, so nothing can be saved. Allow writing to it, or use --data DIR"
    return None


def error_response(request: Request, error: Exception) -> Response:
    status, message = next(code for kind, code in STATUS.items() if isinstance(error, kind)), str(error)
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
        if status == 404 and "text/html" in request.headers.get("accept", ""):
            return HTMLResponse(_NO_PAGE, status)
    elif isinstance(error, RequestValidationError | ValidationError):
        first = error.errors()[0]
        message = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        if first["loc"][:1] in (("path",), ("query",)):
            message = f"this address leads nowhere: its {first['loc'][1]} cannot be {quoted(str(first['input']))}"
    elif isinstance(error, UnicodeError):
        message = "the request holds something that is not text"
    elif status == 500:
        message = unwritable(error) or f"the data folder could not be read or written: {error}"
    return JSONResponse({"error": printable(message)}, status)
