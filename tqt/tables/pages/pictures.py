"""Pictures that a game makes for one screen, out of what that screen may see just now."""

from asgiref.sync import sync_to_async
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tqt.engine.saves import UnreadableSave
from tqt.engine.screen import Role
from tqt.tables.access import admit
from tqt.tables.live import registry
from tqt.tables.live.table import LiveTable
from tqt.tables.storage import attachments


@login_not_required
@require_safe
@never_cache
async def picture(request: HttpRequest, key: str, role: Role, name: str) -> HttpResponse:
    """Every refusal is the same, so that trying addresses teaches nothing."""
    account = await request.auser()
    access = await sync_to_async(admit)(key, role, account.pk, request.COOKIES)
    if access is None:
        return HttpResponseNotFound()
    try:
        live = await registry.in_memory(key) or await sync_to_async(LiveTable)(access.table)
    except UnreadableSave:
        return HttpResponseNotFound()
    device = access.device.pk if access.device else None
    view = live.match.view(live.viewer_as(access.role, device))
    if name == attachments.name_of(access.table) and live.kind.shows_attachment(view):
        data = await sync_to_async(attachments.load)(access.table)
    else:
        paint = live.kind.painter(live.match.game, view, name)
        data = await sync_to_async(paint, thread_sensitive=False)() if paint else None
    return HttpResponse(data, content_type="image/webp") if data else HttpResponseNotFound()
