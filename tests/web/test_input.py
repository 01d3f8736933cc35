"""Keys on any layout, and double clicks."""

from playwright.sync_api import expect

from tests.support.browser import QUICK_LIST

ALT, SHIFT, ALT_GR = {"altKey": True}, {"shiftKey": True}, {"modifierAltGraph": True}
# The layout and the key, then the event's key, code, keyCode and modifiers, and the name that it must be given.
PRESSES = [
    ("Mac AZERTY, Option+M", "µ", "Semicolon", 77, ALT, "Alt+M"),
    ("Mac AZERTY, Option+C", "©", "KeyC", 67, ALT, "Alt+C"),
    ("Mac AZERTY, Option+H", "Ì", "KeyH", 72, ALT, "Alt+H"),
    ("Mac AZERTY, Option+comma", "∞", "KeyM", 188, ALT, ""),
    ("Mac AZERTY in Firefox, Option+M", "µ", "Semicolon", 0, ALT | ALT_GR, "Alt+M"),
    ("Mac Dvorak, Option+C", "ç", "KeyI", 67, ALT, "Alt+C"),
    ("Mac Dvorak, Option+H", "˙", "KeyJ", 72, ALT, "Alt+H"),
    ("Mac Dvorak, Option+J", "∆", "KeyC", 74, ALT, "Alt+J"),
    ("Mac ABC Extended, Option+H", "Dead", "KeyH", 229, ALT, "Alt+H"),
    ("Dvorak, C", "c", "KeyI", 67, {}, "C"),
    ("AZERTY, 1", "&", "Digit1", 49, {}, "1"),
    ("AZERTY, comma", ",", "KeyM", 188, {}, ","),
    ("AZERTY, full stop", ".", "Comma", 190, SHIFT, "."),
    ("QWERTZ, AltGr+M", "µ", "KeyM", 77, ALT_GR, ""),
    ("QWERTZ on Windows, AltGr+M", "µ", "KeyM", 77, ALT | {"ctrlKey": True}, ""),
    ("ABNT2, AltGr+2", "²", "Digit2", 50, ALT_GR, ""),
    ("ABNT2, Ç", "ç", "Semicolon", 186, {}, "ç"),
    ("ABNT2, diaeresis", "Dead", "Digit6", 54, SHIFT, "Shift+Dead"),
    ("Russian, C", "с", "KeyC", 67, {}, "C"),
    ("Russian, Shift+S", "Ы", "KeyS", 83, SHIFT, "Shift+S"),
    ("Russian, Alt+M", "ь", "KeyM", 77, ALT, "Alt+M"),
    ("Russian, comma", "б", "Comma", 188, {}, ","),
    ("Greek, W", "ς", "KeyW", 87, {}, "W"),
    ("Caps Lock, S", "S", "KeyS", 83, {}, "S"),
    ("Caps Lock, Shift+S", "s", "KeyS", 83, SHIFT, "Shift+S"),
]


def test_keys_have_the_same_name_on_every_layout(tab):
    events = [{"key": key, "code": code, "keyCode": number, **held} for _, key, code, number, held, _ in PRESSES]
    names = tab.page.evaluate(
        """async (events) => {
          const { keyName } = await import("/_/static/core/keys.js");
          return events.map((fields) => keyName(new KeyboardEvent("keydown", fields)));
        }""",
        events,
    )
    assert [(press[0], name) for press, name in zip(PRESSES, names, strict=True) if name != press[-1]] == []


def test_option_types_its_accent_in_a_field_and_is_a_command_otherwise(tab):
    tab.open_table(start=False)
    field = tab.page.get_by_label("Link to this table")
    field.focus()
    for key, code in [("ç", "KeyC"), ("ć", "KeyC"), ("Dead", "KeyH")]:
        field.dispatch_event("keydown", {"key": key, "code": code, **ALT})
        expect(field).to_be_focused()
    field.dispatch_event("keydown", {"key": "µ", "code": "Semicolon", **ALT})
    expect(tab.page.locator(".seat-list > *").first).to_be_focused()


def test_a_double_click_on_rematch_starts_one_game_and_is_not_refused(tab):
    tab.open_table(bots=2, list=QUICK_LIST)
    tab.hurry_until("turn.phase === 'finished'")
    sent = tab.page.evaluate_handle(
        """() => { const types = [], { send } = WebSocket.prototype;
          WebSocket.prototype.send = function (frame) { types.push(JSON.parse(frame).type); send.call(this, frame) };
          return types }"""
    )
    tab.button("Rematch").dblclick()
    tab.until("table.game === 2")
    assert [each for each in sent.json_value() if each != "ping"] == ["rematch"]


def test_the_second_click_does_not_fall_on_what_the_first_one_opened(tab):
    tab.button("Settings").dblclick()
    expect(tab.role("dialog", "Settings")).to_have_count(1)


def test_a_double_tap_counts_once_where_the_browser_does_not_number_the_taps(tab):
    opened = tab.button("Settings").evaluate(
        """(button) => {
          const tap = { bubbles: true, pointerType: "touch", detail: 1 };
          const events = ["pointerdown", "click", "pointerdown", "click"].map((type) => new PointerEvent(type, tap));
          for (const event of events) button.dispatchEvent(event);
          return document.querySelectorAll("dialog").length;
        }"""
    )
    assert opened == 1


def test_steppers_can_be_pressed_quickly(tab):
    tab.open_table(bots=0, start=False, mode="custom")
    tab.role("option", "Salad: on").click()
    tab.button("Next variant").dblclick()
    expect(tab.role("option", "Salad (clubs, queens, king of hearts): on")).to_be_visible()
    place = tab.button("Add a bot").bounding_box
    tab.button("Add a bot").scroll_into_view_if_needed()
    before = place()
    tab.button("Add a bot").click(click_count=6)
    tab.until("table.seats.length === 7")
    assert place() == before
