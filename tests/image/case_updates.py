"""Updates that work, fail, and are refused."""

from bundles import NEWER, Bundles
from cabinet import SETTINGS
from guest import wait_for
from rig import NO_PICTURE, has_fault

TRIES = 3


def _start_with_money(cabinet, board, *bundles):
    cabinet.flash(board, SETTINGS | NO_PICTURE)
    cabinet.guest.background = False
    cabinet.switch_on()
    coins = cabinet.insert_coin()
    cabinet.plug_in(*bundles)
    return coins


def _expect(cabinet, slot, coins, rolled_back):
    cabinet.until(f"{coins} credits", lambda state: state["credits"] >= coins)
    assert cabinet.last_state["credits"] == cabinet.coins_booked() == coins
    assert (cabinet.slot(), cabinet.fact("rolled-back")) == (slot, rolled_back)


def _works_and_then_panics(cabinet, board):
    bundles = Bundles(cabinet, board)
    coins = _start_with_money(cabinet, board, bundles.working())
    guest = cabinet.guest
    assert not (reason := cabinet.install(bundles.working())), reason
    guest.reboot()
    assert "spudcade_trial" in (options := guest.run("cat /proc/cmdline")), options
    assert cabinet.fact("version") == NEWER
    cabinet.await_proof()
    _expect(cabinet, "B", coins, None)
    coins += cabinet.insert_coin()

    cabinet.plug_in(bundles.panicking())
    assert cabinet.install(bundles.panicking()) == ""
    before = guest.resets
    guest.reboot()
    assert guest.resets - before == 1 + TRIES
    _expect(cabinet, "B", coins, NEWER)
    assert cabinet.fact("trial") is None


def one_works_and_the_next_panics_on_a_pc(cabinet):
    _works_and_then_panics(cabinet, "pc")


def one_works_and_the_next_panics_under_u_boot(cabinet):
    _works_and_then_panics(cabinet, "pi")


def one_crashes_at_start(cabinet):
    bundle = Bundles(cabinet, "pc").crashing()
    coins = _start_with_money(cabinet, "pc", bundle)
    guest = cabinet.guest
    assert cabinet.install(bundle) == ""
    guest.reboot()
    assert cabinet.slot() == "B"
    guest.await_reboot()
    _expect(cabinet, "A", coins, NEWER)

    assert not cabinet.as_cabinet("rauc status mark-active other")[0]
    assert cabinet.as_cabinet("systemctl start spudcade-dismiss-rollback")[0]
    assert cabinet.fact("rolled-back") is None
    guest.reboot()
    _expect(cabinet, "A", coins, None)


def _schema_version(cabinet):
    """Of the database itself, by way of a backup's header."""
    cabinet.guest.run("rm -f /tmp/copy.db; spudcade backup /tmp/copy.db")
    return int(cabinet.guest.run("od -An -j63 -N1 -tu1 /tmp/copy.db"))


def _money(cabinet):
    books = cabinet.books()
    return [(part["money"], part["pulses"], part["gaps"])
            for part in (books["lifetime"], books["period"], *books["collections"])]


def _drop_a_coin_on_trial(cabinet):
    """With the verdict held up, since it would come before a slow guest had found its keys."""
    cabinet.guest.run("systemctl kill --signal=STOP spudcade-trial")
    assert cabinet.slot() == "B" and cabinet.fact("trial") is not None
    cabinet.await_log("QEMU USB Keyboard")
    credits = cabinet.state()["credits"]

    def held():
        cabinet.press("5")
        assert cabinet.pass_ticks(60)["credits"] == credits
        return cabinet.guest.run("cat /var/lib/spudcade/held-coins 2>/dev/null", check=False)
    return int(wait_for("the coin to be held", held).split()[1])


def one_migrates_and_the_books_are_whole_both_ways(cabinet):
    bundle = Bundles(cabinet, "pc").migrating()
    coins = _start_with_money(cabinet, "pc", bundle)
    guest, version = cabinet.guest, _schema_version(cabinet)
    cabinet.open_service()
    cabinet.use("page.collect", "collect", "yes")
    coins += cabinet.insert_coin()
    before = _money(cabinet)
    assert len(before) == 3

    assert cabinet.install(bundle) == ""
    guest.reboot()
    coins += _drop_a_coin_on_trial(cabinet)
    assert (_schema_version(cabinet), _money(cabinet)) == (version + 1, before)
    guest.send("for _ in 1 2 3; do systemctl kill --signal=SEGV spudcade; sleep 1;"
               " until [ $(systemctl show -P SubState spudcade) = running ]; do sleep 1; done;"
               " done; rm -f /run/spudcade/healthy; systemctl kill --signal=CONT spudcade-trial")
    guest.await_reboot()
    _expect(cabinet, "A", coins, NEWER)
    assert _schema_version(cabinet) == version
    assert has_fault(cabinet.state(), "went back")
    guest.run("test -s /var/lib/spudcade/newer-1.db")

    coins += cabinet.insert_coin()
    cabinet.plug_in(bundle)
    assert cabinet.install(bundle) == ""
    guest.reboot()
    coins += _drop_a_coin_on_trial(cabinet)
    guest.run("systemctl kill --signal=CONT spudcade-trial")
    cabinet.await_proof()
    _expect(cabinet, "B", coins, None)
    assert _schema_version(cabinet) == version + 1
    lifetime, period, collected = _money(cabinet)
    assert collected == before[2] and lifetime[0] == period[0] + collected[0] and not lifetime[2]
    cabinet.note(f"schema {version} to {version + 1} and back and on again, with {coins} coins")


def bad_ones_are_refused(cabinet):
    bundles = Bundles(cabinet, "pc")
    reasons = {bundles.unsigned(): "ignature", bundles.by_a_stranger(): "ignature",
               bundles.cut_short(): "ignature", bundles.older(): "Version mismatch",
               bundles.for_another_board(): "Compatible mismatch",
               bundles.damaged(): "Input/output error"}
    coins = _start_with_money(cabinet, "pc", *reasons, bundles.panicking())
    for bundle, words in reasons.items():
        reason = cabinet.install(bundle)
        cabinet.note(f"{bundle.stem}: {reason}")
        assert words in reason, reason
    cabinet.guest.run("touch /run/spudcade-image/trial")
    cabinet.note(f"during a trial: {(reason := cabinet.install(bundles.panicking()))}")
    assert "Pre-install" in reason
    cabinet.guest.reboot()
    _expect(cabinet, "A", coins, None)
