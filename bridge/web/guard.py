"""Keeps other sites and oversized requests away from the table."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HOSTS = ("127.0.0.1", "localhost")
MOST_BYTES = 16_000
MOST_UPLOAD_BYTES = 2_000_000
_UPLOADS = ("/api/deals/load", "/api/editor/", "/api/lessons", "/api/systems/upload")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def _objection(scope: Scope, headers: Headers) -> str | None:
    host = headers.get("host", "")
    name, _, port = host.lower().partition(":")
    if name not in HOSTS or not (port or "0").isdigit():
        return "this table answers only to 127.0.0.1 and localhost"
    if scope["method"] in ("GET", "HEAD") and not scope["path"].startswith("/api/"):
        return None
    is_own = headers.get("origin", f"http://{host}") == f"http://{host}"
    if not is_own or headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        return "another site may not use this table"
    # No form on another site can send these types, and a script there would have to ask first.
    kind = headers.get("content-type", "").partition(";")[0].strip()
    if scope["method"] == "POST" and kind not in ("application/json", "application/octet-stream"):
        return "send application/json, or a file as application/octet-stream"
    return None


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update({name: value for name, value in _HEADERS.items() if name not in headers})
            await send(message)

        if objection := _objection(scope, Headers(scope=scope)):
            await JSONResponse({"error": objection}, 403)(scope, receive, send_with_headers)
            return
        limit = MOST_UPLOAD_BYTES if scope["path"].startswith(_UPLOADS) else MOST_BYTES
        body, more = bytearray(), True
        while more:
            message = await receive()
            if message["type"] != "http.request":
                return
            body += message.get("body", b"")
            more = message.get("more_body", False)
            if len(body) > limit:
                refusal = JSONResponse({"error": f"that is too large: the limit is {limit:,} bytes"}, 413)
                await refusal(scope, receive, send_with_headers)
                return
        waiting: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        await self.app(scope, replay, send_with_headers)
