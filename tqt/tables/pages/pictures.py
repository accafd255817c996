"""Pictures that a game makes for one screen, out of what that screen may see just now."""

from asgiref.sync import sync_to_async
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tqt.engine.saves import UnreadableSave
from tqt.engine.screen import Role
from tqt.engine.seats import Viewer
from tqt.tables.access import admit
from tqt.tables.live import registry
from tqt.tables.live.table import LiveTable
from tqt.tables.storage import attachments


async def admitted(request: HttpRequest, key: str, role: Role) -> tuple[LiveTable, Viewer] | None:
    """The table as it stands, and who is asking. None if they may not open that screen."""
    account = await request.auser()
    access = await sync_to_async(admit)(key, role, account.pk, request.COOKIES)
    if access is None:
        return None
    try:
        live = await registry.in_memory(key) or await sync_to_async(LiveTable)(access.table)
    except UnreadableSave:
        return None
    return live, live.viewer_as(access.role, access.device.pk if access.device else None)


@login_not_required
@require_safe
@never_cache
async def picture(request: HttpRequest, key: str, role: Role, name: str) -> HttpResponse:
    """Every refusal is the same, so that trying addresses teaches nothing."""
    found = await admitted(request, key, role)
    if found is None:
        return HttpResponseNotFound()
    live, viewer = found
    view = live.match.view(viewer)
    if name == attachments.name_of(live.table) and live.kind.shows_attachment(view):
        data = await sync_to_async(attachments.load)(live.table)
    else:
        paint = live.kind.painter(live.match.game, view, name)
        data = await sync_to_async(paint, thread_sensitive=False)() if paint else None
    return HttpResponse(data, content_type="image/webp") if data else HttpResponseNotFound()
