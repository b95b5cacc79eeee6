"""Each game's page, and the languages."""

import re

from browsers import file_host, kept
from languages import words_of
from player import ending, save_of, won_record
from playwright.sync_api import expect
from sweep import long_journey

from upcard import Game
from upcard.cli.export import write_site
from upcard.server.http.page import BUILT_PAGE

EVERY_WORD = """() => document.body.innerText + "\\n" + document.title + "\\n" + [...document
  .querySelectorAll("[aria-label], [title], [alt]")].map((e) => e.ariaLabel || e.title || e.alt)"""


@long_journey
def test_pages_share_their_saves_and_follow_the_game_on_the_table(player):
    player.game = Game("klondike", draw=3, deal=7)
    player.visit("klondike/?draw=3&deal=7").play(["D"])
    player.visit().expect_in_step()
    player.visit("osmosis/").page.get_by_title("Switch game").click()
    player.page.get_by_role("dialog").get_by_role("button", name="Klondike", exact=True).click()
    expect(player.page).to_have_url(f"{player.url}klondike/")
    expect(player.page.locator("#about h1")).to_have_text("Klondike solitaire")
    player.reload().expect_in_step()


def test_the_guide_has_a_button_there_and_one_back_and_no_other_way(device):
    player = device(touch=True).visit("klondike/?deal=7")
    for start in [(200, 500), (200, 735), (200, 680), (200, 40)]:
        player.fingers("touchStart", start)
        for step in range(1, 6):
            player.fingers("touchMove", (start[0], start[1] - 50 * step))
        player.let_go()
    player.page.mouse.wheel(0, 900)
    for key in ("Space", "PageDown", "End", *["Tab"] * 20):
        player.page.keyboard.press(key)
    heading = player.page.locator("#about h1")
    expect(heading).not_to_be_in_viewport()
    player.button("Rules and tips").tap()
    expect(heading).to_be_in_viewport()
    picture = player.page.locator("#about .layout img").bounding_box()
    assert picture["height"] > picture["width"]  # as this upright phone lays it out
    player.page.keyboard.press("Space")
    expect(heading).not_to_be_in_viewport()
    player.button("Back to the game").tap()
    expect(player.page.locator("#table")).to_be_in_viewport(ratio=1)


def test_back_closes_a_dialog_or_the_guide_and_otherwise_leaves(player):
    page = player.page
    player.leave()
    player.visit("klondike/?deal=7").button("Rules and tips").click()
    expect(player.button("Back to the game")).to_be_visible()
    page.go_back()
    expect(page.locator("#table")).to_be_visible()
    player.from_picker("Golf")
    player.button("Deal").click()
    expect(page).to_have_url(f"{player.url}golf/")
    player.menu("Statistics")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page).to_have_url(f"{player.url}golf/")
    expect(player.reload().page.locator(".title")).to_contain_text("Golf")
    player.menu("Statistics")
    page.keyboard.press("Escape")
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{player.url}icon.svg")


def test_a_page_reads_with_scripts_off(device):
    page = (player := device(java_script_enabled=False)).page
    page.goto(f"{player.url}spider/")
    expect(page.get_by_role("heading", name="How to play Spider")).to_be_in_viewport()
    expect(page.get_by_role("img", name="The layout of Spider")).to_be_visible()


@long_journey
def test_a_game_is_won_in_spanish_offline_with_no_english(device, tmp_path):
    words, record = words_of("es"), won_record("klondike")
    write_site(BUILT_PAGE, tmp_path / "cards", "https://cards.example/")
    with file_host(tmp_path) as (address, sent):
        player = device(address=f"{address}cards/", service_workers="allow", locale="es-MX")
        kept(player.visit())
    of_words = re.compile(r"/(?:words|guides|extras)-(\w\w)-[\w-]{8}\.js")
    assert {code for path in sent for code in of_words.findall(path)} == {"es"}
    assert not [path for path in sent if re.match("/cards/(fr/|klondike/)", path)]
    player.url += "es/klondike/"
    start, moves = ending(record, 2)
    player.game = Game.from_record(start)
    save = save_of(player.game) | {"touched": 2e12}
    player.page.evaluate(
        "(save) => localStorage[`upcard.game.${save.id}`] = JSON.stringify(save)", save
    )
    player.visit().play(moves)
    expect(player.page.get_by_role("dialog", name=words["won"]["title"])).to_be_visible()
    shown = player.page.evaluate(EVERY_WORD).replace("English", "")
    english = re.compile(r"\b(?:the|of|and|to|moves?|deal|draw|game|card|won)\b", re.IGNORECASE)
    assert english.findall(shown) == []
    player.url = f"{address}cards/"
    player.visit("fr/forty-thieves/")  # a page that is not kept
    expect(player.page.locator(".title")).to_contain_text(words["games"]["forty-thieves"]["name"])
    player.button(words["buttons"]["menu"]).click()
    player.button(words["menu"]["rules"]).click()
    expect(player.page.locator("dialog")).to_contain_text(words["sentences"]["build_suit"])


def test_the_setting_changes_the_language_and_keeps_the_game(player):
    words = words_of("ja")
    player.game = Game("klondike", deal=138)
    player.visit("klondike/?deal=138").play(["AD-F"])
    settings = player.menu("Settings")
    expect(settings).to_contain_text("model-made")
    settings.get_by_label("日本語").click()
    expect(player.button(words["buttons"]["undo"])).to_be_enabled()
    expect(player.page).to_have_url(f"{player.url}ja/klondike/")
    player.visit().button(words["buttons"]["newGame"]).click()
    player.page.get_by_text(words["newGame"]["options"]).click()
    player.page.get_by_label(words["newGame"]["number"]).fill("\uff11\uff17")
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".deal")).to_contain_text(re.compile(r"(?<!\d)17(?!\d)"))


@long_journey
def test_addresses_and_the_setting_lead_to_the_language_wanted(device):
    player = device(locale="de-DE").visit("?deal=7")
    player.button(words_of("de")["buttons"]["toGuide"]).click()
    player.page.get_by_role("link", name="English").click()
    expect(player.ready().button("New game")).to_be_visible()
    player.store({"settings": {"version": 1, "language": "ja"}}).visit("freecell/")
    player.button("日本語").click()
    expect(player.page).to_have_url(f"{player.url}ja/freecell/")


@long_journey
def test_a_file_host_s_missing_page_leads_to_the_game_that_was_meant(device, tmp_path):
    with file_host(tmp_path) as (address, _):
        write_site(BUILT_PAGE, tmp_path / "cards", f"{address}cards/")
        page = (player := device()).page
        missing = {"status": 404, "path": tmp_path / "cards/404.html"}
        page.route(re.compile("/(en/spider/|es/Black_Hole|x/y)$"), lambda r: r.fulfill(**missing))
        for wrong, meant in [("en/spider/", "spider/"), ("es/Black_Hole", "es/black-hole/")]:
            page.goto(f"{address}cards/{wrong}", wait_until="commit")
            expect(page).to_have_url(f"{address}cards/{meant}")
            player.ready()  # leaving sooner would break off a download, with an error
        page.goto(f"{address}cards/x/y")
        page.get_by_role("link", name="Yukon No stock").click()
        expect(page).to_have_url(f"{address}cards/yukon/")
        player.ready()


@long_journey
def test_a_game_is_found_by_another_name_and_kept_as_a_favourite(player):
    player.visit()
    assert len(player.shown()) == 7  # a first visit opens on a dealt Klondike
    expect(player.page.locator('[data-pile="stock"]')).to_have_text("24")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.page.get_by_title("Switch game").click()
    player.page.get_by_role("searchbox").fill("\uff4e\uff41\uff50\uff4f leon")
    player.button("Favourite: Forty Thieves").click()
    player.page.get_by_role("searchbox").fill("")
    expect(player.page.get_by_role("region", name="Favourites")).to_have_count(0)  # no row moves
    player.page.get_by_role("searchbox").fill("40 thieves")
    player.page.get_by_role("searchbox").press("Enter")
    expect(player.page.locator(".title")).to_contain_text("Forty Thieves")
    player.reload().page.get_by_title("Switch game").click()
    for group, game in [("Favourites", "Forty Thieves"), ("Recent", "Klondike")]:
        expect(player.page.get_by_role("region", name=group).get_by_role("button")).to_have_text(
            game
        )


def test_an_installed_app_keeps_its_language_through_a_reload(player):
    player.visit("?language=de").reload()
    expect(player.button(words_of("de")["buttons"]["newGame"])).to_be_visible()
