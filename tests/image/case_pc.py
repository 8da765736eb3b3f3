"""The PC image, from flashing to play."""

import subprocess
import time

import image
from cabinet import ATTRACT, SETTINGS
from cards import A, DATA, FOUR_GB_CARD, tool
from guest import Guest, make_overlay, wait_for
from machines import cpu_seconds
from rig import COLOURS_OF_A_GAME, NO_PICTURE, WITH_SOUND
from run import HERE, INSTALL

LOGO_IS_MOSTLY_BLACK = 0.75


def _is_mostly_black(picture):
    sample = picture.rgb[::101]
    return sample.count(0) > LOGO_IS_MOSTLY_BLACK * len(sample)


def _watch_boot(guest, name):
    """Switches on. Returns the times to the first frame, and each picture before it."""
    started, pictures = time.monotonic(), []
    guest.launch()

    def first_frame():
        time.sleep(0.2)
        picture = guest.picture()
        if picture not in pictures:
            pictures.append(picture)
            guest.keep_picture(guest.folder / f"{name}-{len(pictures)}.png")
        return picture.colours() > COLOURS_OF_A_GAME and not _is_mostly_black(picture)
    wait_for("the first frame", first_frame, 900)
    return (time.monotonic() - started, cpu_seconds(guest)), pictures[:-1]


def _in_words(times):
    return "{:.0f} s, and {:.0f} s of QEMU's processor time".format(*times)


def unchanged_it_boots_and_plays(cabinet):
    cabinet.flash("pc", None)
    guest, card = cabinet.guest, cabinet.card
    assert b"\r\n# Shown on the title screen" in card.read("spudcade.ini")
    times, pictures = _watch_boot(guest, "boot")
    cabinet.note(f"first boot to first frame: {_in_words(times)}")
    logo = next(at for at, picture in enumerate(pictures) if picture.colours() > 300)
    assert all(picture.colours() == 1 or picture.colours() > COLOURS_OF_A_GAME
               for picture in pictures[logo:]), "text after the logo"
    guest.reply()
    assert cabinet.state()["screen"] == "setup"
    assert cabinet.until_screen(*ATTRACT)["faults"] == []  # The wizard gives way when left alone.
    cabinet.await_picture("attract")

    sound = guest.hears_sound()
    cabinet.open_menu(cabinet.panel)
    cabinet.await_picture("menu")
    cabinet.until("music", lambda _: sound())

    def coin_booked():
        cabinet.press("5")
        return cabinet.pass_ticks(30) and cabinet.books()["lifetime"]["pulses"]
    wait_for("the coin", coin_booked)
    assert sum(card.extent(DATA)) > FOUR_GB_CARD - (4 << 20)
    assert int(guest.run("df --output=size -m /var").split()[1]) > 1000


def it_writes_other_scripts(cabinet):
    """Japanese and Arabic are in the package's own fonts, and Hindi is found by fontconfig."""
    name = "مقهى البطاطا आलू"
    cabinet.flash("pc", SETTINGS | {"cabinet.language": "ja", "cabinet.name": name})
    cabinet.guest.background = False
    cabinet.switch_on()
    state = cabinet.until_screen("title")
    assert state["faults"] == [] and name in [text["string"] for text in state["text"]]
    maps = "cat /proc/$(pidof spudcade)/maps"
    wait_for("the font", lambda: "NotoSansDevanagari-Bold" in cabinet.guest.run(maps))
    assert "/usr/lib/fontconfig/" in cabinet.guest.run(maps), "the cache was not used"
    cabinet.pass_ticks(120)
    cabinet.await_picture("title")


def it_is_closed_and_watched(cabinet):
    cabinet.flash("pc", SETTINGS | NO_PICTURE)
    guest, card = cabinet.guest, cabinet.card
    assert card.file(A, "/etc/machine-id") == b""
    assert b"ssh_host" not in tool("/sbin/debugfs", "-R", "ls /etc/ssh", card.ext4(A),
                                   stderr=subprocess.DEVNULL)
    cabinet.switch_on("-nic", "user,model=virtio-net-pci,restrict=on,ipv6=off")
    cabinet.await_background()
    wait_for("an address", lambda: "10.0.2.15" in guest.run("sleep 1; ip address"))
    assert [line.split()[4] for line in guest.run("ss -Htuln").splitlines()] == [
        "10.0.2.15%eth0:68"], "only the DHCP client may hold a port"
    assert {line.split(":")[1] for line in guest.run("cat /etc/passwd").splitlines()} <= {"*", "x"}
    assert "$" not in guest.run("cat /etc/shadow")
    guest.run("modprobe mac80211_hwsim radios=1 && udevadm settle && sleep 3")
    assert guest.run("cat /sys/class/net/wlan0/operstate") == "down\n"
    assert not guest.attempt("pgrep 'getty|sshd|wpa_supplicant'")[0]
    for place in ("/usr/new", "/boot/firmware/new"):
        assert "Read-only" in guest.attempt(f"touch {place}")[1]
    guest.run("/usr/lib/spudcade-image/with-boot touch /boot/firmware/new")
    assert "Read-only" in guest.attempt("rm /boot/firmware/new")[1]

    # Then a hang that nothing but the hardware can end.
    identity = guest.run("cat /etc/machine-id")
    guest.run("timedatectl set-timezone Asia/Tokyo && journalctl --sync && sync")
    guest.send("echo 0 >/proc/sys/kernel/panic; echo c >/proc/sysrq-trigger")
    guest.await_reboot()
    assert len(identity) == 33 and guest.run("cat /etc/machine-id") == identity
    assert guest.run("date +%Z") == "JST\n"
    assert "No picture" in guest.run("journalctl --boot=-1 --unit=spudcade")


def _test_guest(cabinet):
    """tests/vm's, with the same program."""
    system, share = image.ensure("trixie"), cabinet.folder / "share"
    share.mkdir()
    tool("cp", "-r", HERE / "agent", share)
    tool("dpkg-deb", "--extract", *(cabinet.images / "pc").glob("spudcade_*.deb"), share / "root")
    guest = Guest(system, make_overlay(system.disk, cabinet.folder / "test-guest.img"), share,
                  cabinet.folder)
    cabinet.guest = guest
    guest.power_on()
    guest.run(INSTALL)
    guest.shut_down()
    return guest


def time_to_first_frame(cabinet):
    cabinet.flash("pc", SETTINGS | WITH_SOUND)
    cabinet.switch_on()
    cabinet.guest.send("systemctl poweroff")
    cabinet.guest.await_power_off()
    cabinet.guest.shell = False
    own, _ = _watch_boot(cabinet.guest, "image")
    cabinet.guest.power_cut()
    other, _ = _watch_boot(_test_guest(cabinet), "test-guest")
    cabinet.note(f"the image, through its firmware and boot loader: {_in_words(own)}")
    cabinet.note(f"tests/vm's guest, given its kernel directly: {_in_words(other)}")
