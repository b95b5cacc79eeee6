import json

from player import face_up
from playwright.sync_api import expect
from samples import ROOT, VECTORS
from sweep import long_journey

from upcard import Game

FIXTURES = ROOT / "tests" / "fixtures" / "browser"
DEVICES = "Devices and backup"


def saved(player, button):
    player.menu(DEVICES)
    with player.page.expect_download() as saving:
        player.button(button).click()
    player.page.keyboard.press("Escape")
    return saving.value.path().read_text(encoding="utf-8")


def exported(player):
    """What the device holds, without the two fields that move with the clock."""
    file = json.loads(saved(player, "Export everything"))
    games = {game["id"]: game | {"touched": 0, "seconds": 0} for game in file["games"]}
    return file | {"games": games}


def take(dialog, content, says, encoding="utf-8"):
    file = {
        "name": "upcard.json",
        "mimeType": "application/json",
        "buffer": content.encode(encoding),
    }
    dialog.get_by_label("Import").set_input_files(file)
    expect(dialog).to_contain_text(says)


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def expect_version_1_whole(player):
    file, found = json.loads(fixture("export-v1.json")), exported(player)
    assert found["results"] == file["results"]
    assert found["games"] == {
        game["id"]: game | {"touched": 0, "seconds": 0} for game in file["games"]
    }
    assert (found["settings"], found["dealt"], found["setAside"]) == (
        file["settings"],
        file["dealt"],
        {},
    )


def test_version_1_storage_opens_whole(player):
    stored = json.loads(fixture("storage-v1.json"))
    player.leave()
    player.page.evaluate(
        """({ local, results }) => new Promise((done) => {
          Object.assign(localStorage, local);
          const opening = indexedDB.open("upcard", 1);
          opening.onupgradeneeded = () => {
            const store = opening.result.createObjectStore("results", { keyPath: "id" });
            for (const result of results) store.put(result);
            opening.result.createObjectStore("sent");
          };
          opening.onsuccess = () => done(opening.result.close());
        })""",
        stored,
    )
    expect_version_1_whole(player.visit())


def test_a_backup_is_not_saved_while_the_results_are_out_of_reach(player):
    player.page.add_init_script(
        "indexedDB.open = () => { throw new DOMException('', 'UnknownError') }"
    )
    dialog = player.visit().menu(DEVICES)
    player.button("Export everything").click()
    expect(dialog).to_contain_text("Nothing was saved")


@long_journey
def test_a_bad_file_is_refused_and_either_opener_passes_on_the_others_kind(player):
    text = fixture("export-v1.json")
    before = exported(player.visit())
    dialog = player.menu(DEVICES)
    for content, cause in [
        ("", "the file is empty"),
        (text[:400], "cut short"),
        ('{"game": "klondike", "deal": 7}', "holds games to review"),
        ("a shopping list", "not an Upcard export"),
    ]:
        take(dialog, content, cause)
    player.page.keyboard.press("Escape")
    assert exported(player) == before

    player.menu("History")
    dialog.get_by_label("Open a record file").set_input_files(FIXTURES / "export-v1.json")
    player.button("Import it").click()
    expect(dialog).to_contain_text("Added 2 results and 2 games")
    take(dialog, text, "already here", encoding="utf-16")
    player.page.keyboard.press("Escape")
    expect_version_1_whole(player)
    player.menu(DEVICES).get_by_label("Import").set_input_files(
        VECTORS / "deal-7.klondike-solver.txt"
    )
    player.button("Open it in History").click()
    expect(dialog).to_contain_text("does not say which game it is, or with what options")
    dialog.get_by_label("Draw 1").check()
    dialog.get_by_role("button", name="Klondike, draw 1").click()
    expect(player.page.locator(".timeline")).to_be_visible()
    assert player.shown() == face_up(Game("klondike", deal=7))
