"""The same httpx client that talks to a real server, for an app in this process."""

from contextlib import contextmanager

import httpx
from anyio.from_thread import start_blocking_portal


@contextmanager
def client_of(app):
    async def answer(request):
        response = await httpx.ASGITransport(app).handle_async_request(request)
        return httpx.Response(response.status_code, headers=response.headers, content=await response.aread())

    with start_blocking_portal() as portal, portal.wrap_async_context_manager(app.router.lifespan_context(app)):
        transport = httpx.MockTransport(lambda request: portal.call(answer, request))
        with httpx.Client(transport=transport, base_url="http://127.0.0.1", trust_env=False) as client:
            client.app = app
            yield client
