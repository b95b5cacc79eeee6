import os
import signal

import pytest
from browsers import DESKTOP, PHONE, THRIFTY, launch, serving
from player import Player
from playwright.sync_api import expect
from spare_pages import SparePages
from sweep import SWEEP

TIMEOUT_MS = int(os.environ.get("UPCARD_TIMEOUT_MS", "60000"))  # only so that a hang fails
expect.set_options(timeout=TIMEOUT_MS)

# Makes workers and downloads so late that a test which races them fails every time.
LAG_MS = int(os.environ.get("UPCARD_LAG_MS", "0"))
LATE_WORKERS = f"""{{
  const wait = setTimeout.bind(window), send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...order) {{
    wait(() => send.apply(this, order), {LAG_MS});
  }};
}}"""


def slow_down(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    conditions = {"latency": LAG_MS, "downloadThroughput": -1, "uploadThroughput": -1}

    def emulate(*, offline):
        devtools.send("Network.emulateNetworkConditions", conditions | {"offline": offline})

    def set_offline(offline, usual=page.context.set_offline):  # which these conditions override
        emulate(offline=offline)
        usual(offline)

    emulate(offline=False)
    page.context.set_offline = set_offline


@pytest.fixture(scope="session")
def url():
    with serving() as (address, _):
        yield address


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright, *THRIFTY) as launched:
        yield launched


@pytest.fixture(scope="session")
def spares(browser, url):  # noqa: ARG001
    return SparePages(url)


@pytest.fixture(scope="session")
def errors():
    return []


@pytest.fixture(autouse=True)
def _deadline():
    """A script in the page has no timeout of its own, so one that never ends would hang the run."""
    if not hasattr(signal, "SIGALRM"):
        yield
        return
    signal.signal(signal.SIGALRM, lambda *_: pytest.fail("the test hangs"))
    signal.alarm(TIMEOUT_MS // 1000 * (30 if SWEEP else 5))
    yield
    signal.alarm(0)


@pytest.fixture
def device(browser, url, spares, errors, monkeypatch):
    """Makes players, each on a device of their own. Any error in a page fails the test."""
    made = []
    errors.clear()
    spares.watch(monkeypatch)

    def new_page(options):
        context = browser.new_context(**options)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", lambda line: "Security Policy" in line.text and errors.append(line))
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        spares.forget(page)
        if LAG_MS:
            context.add_init_script(LATE_WORKERS)
            slow_down(page)
        return page, devtools

    def make(*, touch=False, animated=False, address=url, **own):
        options = {"service_workers": "block"} | (PHONE if touch else DESKTOP) | own
        options["reduced_motion"] = "no-preference" if animated else "reduce"
        is_plain = address == url and options["service_workers"] == "block" and not LAG_MS
        kind = str(options) if is_plain and "java_script_enabled" not in own else None
        page, devtools = spares.take(kind) or new_page(options)
        made.append((kind, page, devtools, options["viewport"]))
        return Player(page, address, touch=touch, devtools=devtools)

    yield make
    found = list(errors)
    for kind, page, *rest in made:
        if not kind or not spares.keep(kind, page, *rest):
            page.context.close()
    assert found == []


@pytest.fixture
def player(device):
    return device()
