"""Keeps a browser's pages for later tests, since a new one costs twice as much to load."""

from collections import defaultdict
from functools import wraps

from playwright.sync_api import BrowserContext, Page
from playwright.sync_api._generated import Clock  # which the package does not export

# What cannot be wiped off a page. After a test that calls one of these, its context is closed.
LASTING = {
    Page: ["emulate_media", "expose_function", "close", "once"],
    BrowserContext: ["grant_permissions", "expose_function", "new_cdp_session", "close", "once"],
    Clock: ["install", "set_fixed_time", "set_system_time", "pause_at"],
}
# What can, and how: from the page or context, what the call gave, and its arguments.
PASSING = {
    "add_init_script": lambda _, script, *__, **___: script.close(),
    "route": lambda owner, *_, **__: owner.unroute_all(behavior="ignoreErrors"),
    "on": lambda owner, _, event, listener: owner.remove_listener(event, listener),
    "set_offline": lambda context, *_: context.set_offline(False),
    "new_page": lambda _, page: page.close(),
}


def _context_of(owner):
    if isinstance(owner, Clock):
        return owner._impl_obj._browser_context
    return (owner.context if isinstance(owner, Page) else owner)._impl_obj


class SparePages:
    def __init__(self, url):
        self._url = url
        self._kept = defaultdict(list)
        self._spoilt = set()
        self._to_undo = defaultdict(list)

    def watch(self, monkeypatch):
        """Notes what a test does to its pages."""

        def noting(method, undo=None):
            @wraps(method)
            def call(owner, *arguments, **options):
                context = _context_of(owner)
                given = method(owner, *arguments, **options)
                if undo:
                    self._to_undo[context].append(lambda: undo(owner, given, *arguments, **options))
                else:
                    self._spoilt.add(context)
                return given

            return call

        for kind, names in LASTING.items():
            for name in [*names, *(name for name in PASSING if hasattr(kind, name))]:
                monkeypatch.setattr(kind, name, noting(getattr(kind, name), PASSING.get(name)))

    def forget(self, page):
        """What has been done to it so far is to stay."""
        self._spoilt.discard(_context_of(page))
        self._to_undo.pop(_context_of(page), None)

    def take(self, kind):
        return self._kept[kind].pop() if self._kept[kind] else None

    def keep(self, kind, page, devtools, viewport):
        """Undoes what the test did, and wipes all that the site has stored. False if it cannot."""
        context = _context_of(page)
        if context in self._spoilt:
            return False
        for undo in reversed(self._to_undo.pop(context, [])):
            undo()
        self.forget(page)
        page.goto(self._url + "icon.svg")
        page.evaluate("sessionStorage.clear()")
        page.context.clear_cookies()
        site = {"origin": self._url.rstrip("/"), "storageTypes": "local_storage,indexeddb"}
        devtools.send("Storage.clearDataForOrigin", site)
        devtools.send("Page.resetNavigationHistory")
        if page.viewport_size != viewport:
            page.set_viewport_size(viewport)
        self._kept[kind].append((page, devtools))
        return True
