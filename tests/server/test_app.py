import gzip
import mimetypes
import os

import pytest
from starlette.testclient import TestClient

from upcard.server import create_app

SCRIPT = b"export const answer = 42;"
FOR_A_YEAR = "public, max-age=31536000, immutable"


@pytest.fixture
def page(tmp_path):
    folder = tmp_path / "page"
    (folder / "assets").mkdir(parents=True)
    for name, content in {
        "index.html": b"<title>one</title>",
        "app.webmanifest": b"{}",
        "assets/engine-1a2b.wasm": b"\0asm",
        "assets/main-1a2b.js": SCRIPT,
        "assets/main-1a2b.js.gz": gzip.compress(SCRIPT),
        "assets/main-1a2b.js.br": b"brotli",
    }.items():
        (folder / name).write_bytes(content)
    return folder


@pytest.fixture
def client(page):
    return TestClient(create_app(page=page))


def test_health_is_answered_and_described(client):
    assert client.get("/api/health").json() == {"status": "ok", "database": "up"}
    assert "/api/health" in client.get("/api/openapi.json").json()["paths"]


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/docs", 404),
        ("GET", "/redoc", 404),
        ("GET", "/api/absent", 404),
        ("GET", "/assets/", 404),
        ("GET", "/%00", 404),
        ("GET", "/%2e%2e/private.txt", 404),
        ("POST", "/api/health", 405),
        ("POST", "/", 405),
    ],
)
def test_what_is_not_there_gets_a_status_and_a_message(client, page, method, path, status):
    (page.parent / "private.txt").write_text("not part of the page")
    response = client.request(method, path)
    assert response.status_code == status
    assert response.json()["detail"]


@pytest.mark.parametrize("path", ["/", "/assets/main-1a2b.js", "/api/health", "/absent"])
def test_every_response_is_confined_to_its_origin(client, path):
    headers = client.get(path, headers={"Accept-Encoding": "identity"}).headers
    policy = dict(part.split(" ", 1) for part in headers["content-security-policy"].split("; "))
    assert policy == {
        "script-src": "'self' 'wasm-unsafe-eval'",
        "img-src": "'self' data:",
        **dict.fromkeys(["style-src", "connect-src", "manifest-src", "worker-src"], "'self'"),
        **dict.fromkeys(["default-src", "base-uri", "form-action", "frame-ancestors"], "'none'"),
    }
    assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    ("path", "media_type", "caching"),
    [
        ("/?deal=7", "text/html; charset=utf-8", "no-cache"),
        ("/app.webmanifest", "application/manifest+json", "no-cache"),
        ("/assets/engine-1a2b.wasm", "application/wasm", FOR_A_YEAR),
        ("/assets/main-1a2b.js", "text/javascript; charset=utf-8", FOR_A_YEAR),
    ],
)
def test_a_file_has_its_type_and_its_caching(client, monkeypatch, path, media_type, caching):
    mimetypes.init()
    for suffix in (".js", ".wasm", ".webmanifest"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")  # as on some Windows
    headers = client.head(path).headers
    assert (headers["content-type"], headers["cache-control"]) == (media_type, caching)


@pytest.mark.parametrize(
    ("accepted", "encoding", "suffix"),
    [
        ("gzip, deflate, br, zstd", "br", ".br"),
        ("gzip, deflate", "gzip", ".gz"),
        ("br; q=0, GZIP;q=0.5", "gzip", ".gz"),
        ("identity", None, ""),
    ],
)
def test_the_smallest_accepted_encoding_is_sent(client, page, accepted, encoding, suffix):
    with client.stream(
        "GET", "/assets/main-1a2b.js", headers={"Accept-Encoding": accepted}
    ) as sent:
        assert b"".join(sent.iter_raw()) == (page / f"assets/main-1a2b.js{suffix}").read_bytes()
    assert sent.headers.get("content-encoding") == encoding
    assert sent.headers["content-type"].startswith("text/javascript")
    assert sent.headers["vary"] == "Accept-Encoding"


def test_a_file_is_sent_again_only_when_its_content_changes(client, page):
    cached = {"If-None-Match": client.get("/").headers["etag"]}
    os.utime(page / "index.html", (1, 1))
    assert client.get("/", headers=cached).status_code == 304
    (page / "index.html").write_text("<title>two</title>")
    assert client.get("/", headers=cached).text == "<title>two</title>"


def test_a_page_that_is_not_built_says_how_to_build_it(tmp_path):
    response = TestClient(create_app(page=tmp_path / "absent")).get("/")
    assert response.status_code == 503
    assert "make page" in response.text
