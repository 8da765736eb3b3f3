"""What an operator does with no shell: [system] in spudcade.ini, and the service menu."""

from bundles import NEWER, Bundles
from cabinet import SETTINGS
from cards import BOOT, make_stick, tool
from guest import wait_for
from rig import NO_PICTURE

NAME, PASSWORD = "Joe's #1 Café", 'a "b #c\\ 9'
ACCESS_POINT = """network={{
ssid={}
mode=2
frequency=2412
proto=RSN
pairwise=CCMP
key_mgmt=WPA-PSK
psk={}
}}"""


def _await_words(cabinet, words):
    def shown():
        return words in " ".join(text["string"] for text in cabinet.pass_ticks(120)["text"])
    wait_for(f'"{words}"', shown, 1800)


def _start_access_point(guest):
    guest.run("modprobe mac80211_hwsim radios=2 && udevadm settle")
    key = guest.run(f"wpa_passphrase \"{NAME}\" '{PASSWORD}' | sed -n 's/^.psk=//p'").strip()
    guest.run(f"echo '{ACCESS_POINT.format(NAME.encode().hex(), key)}' >/tmp/ap.conf && "
              "wpa_supplicant -B -i wlan1 -c /tmp/ap.conf >/dev/null")


def the_file_sets_zone_wifi_and_ssh_and_the_menu_changes_them(cabinet):
    cabinet.flash("pc", SETTINGS | NO_PICTURE)
    guest, card, key = cabinet.guest, cabinet.card, cabinet.folder / "key"
    tool("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key)
    card.write("spudcade.ini", (card.read("spudcade.ini").decode() + "\r\n".join([
        "[system]", "timezone = asia/tokyo", f"wifi_name = {NAME}", f"wifi_password = '{PASSWORD}'",
        "wifi_country = jp", f"ssh_key = {key.with_suffix('.pub').read_text()}"])).encode("utf-16"))
    cabinet.switch_on()
    cabinet.await_background()
    guest.run("systemctl start spudcade-system")
    assert "wifi_password = ******** " in card.read("spudcade.ini").decode("utf-16")
    start, length = card.extent(BOOT)
    with open(card.path, "rb") as whole:
        whole.seek(start)
        assert PASSWORD.encode("utf-16-le") not in whole.read(length)
    wait_for("the zone", lambda: guest.run("sleep 1; date +%Z") == "JST\n")

    guest.run(f"umask 77; echo '{key.read_text()}' >/tmp/key")
    login = "ssh -o BatchMode=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null"
    wait_for("a login", lambda: guest.attempt(f"sleep 2; {login} -i /tmp/key 127.0.0.1 true")[0])
    assert "denied (publickey)" in guest.attempt(f"{login} 127.0.0.1 true")[1]

    _start_access_point(guest)
    cabinet.open_service()
    cabinet.use("page.cabinet", "page.wifi")
    _await_words(cabinet, f"Connected to {NAME}.")
    assert PASSWORD not in guest.run("journalctl --all") + str(cabinet.last_state)
    assert not cabinet.as_cabinet("cat /var/lib/spudcade-system/wifi")[0]
    cabinet.use("off", "yes")
    _await_words(cabinet, "Wi-Fi is off.")
    wait_for("the radio to stop", lambda: guest.run("sleep 1; cat /sys/class/net/wlan0/operstate")
             == "down\n")
    cabinet.use("back", "back", "page.clock", "page.zone", "city.less", "use")
    wait_for("the new zone", lambda: guest.run("sleep 1; date +%z") == "+0600\n")


def it_refuses_one_update_and_installs_another(cabinet):
    bundles = Bundles(cabinet, "pc")
    sticks = {"stranger": bundles.by_a_stranger(), "good": bundles.whole()}
    cabinet.flash("pc", SETTINGS | NO_PICTURE)
    guest = cabinet.guest
    cabinet.switch_on()
    coins = cabinet.insert_coin()
    cabinet.await_background()
    cabinet.open_service()
    cabinet.use("page.backup", "page.update")
    for name, words in (("stranger", "another key"), ("good", "is installed")):
        guest.attach_disk(name, make_stick(cabinet.folder / f"{name}.img", sticks[name]),
                          "usb-storage")
        wait_for("the stick", lambda: guest.run("sleep 1; ls /dev/spudcade | wc -l").endswith(
            f"{list(sticks).index(name) + 1}\n"))
        cabinet.pass_ticks(180)
        cabinet.click(cabinet.panel, "install")
        cabinet.use("yes")
        _await_words(cabinet, words)
    cabinet.tap_widget(cabinet.panel, "restart")
    guest.await_reboot()
    cabinet.await_proof()
    assert cabinet.fact("version") == NEWER
    assert cabinet.state()["credits"] == cabinet.coins_booked() == coins
