"""Unsigned payouts, mints and offers."""

import hashlib

from cabinet import ROOT, spudcade
from ledger import OPERATOR, PLAYER, REQUIRE_TAG, XRP, address_of
from stall import Stall

EXCHANGE = address_of("exchange")


class Payouts(Stall):
    def test_a_payout_keeps_its_sequence_until_it_is_seen(self):
        self.owe("b", 2 * XRP, EXCHANGE, 55)
        [second] = self.export("payouts")
        self.assertEqual({key: second[key] for key in second if key != "InvoiceID"}, {
            "TransactionType": "Payment", "Account": OPERATOR, "Sequence": 100, "Fee": "12",
            "Destination": EXCHANGE, "DestinationTag": 55, "Amount": "2000000"})
        self.owe("a", XRP)
        again, first = self.export("payouts")
        self.assertEqual((again, first["Sequence"]), (second, 101))
        self.assertNotIn("DestinationTag", first)

        self.ledger.submit(second)
        self.assertEqual(self.export("payouts", "--all"), [first])
        self.assertRegex(self.said, rf"paid +\w+ +2 XRP to {EXCHANGE}")
        del first["InvoiceID"]
        self.ledger.submit(first)
        self.assertEqual(self.export("payouts"), [])

    def test_it_is_exported_anew_only_once_the_old_one_cannot_succeed(self):
        self.owe("prize", XRP)
        [payment] = self.export("payouts")
        self.ledger.submit(payment, result="tecUNFUNDED_PAYMENT")
        self.ledger.pay(XRP, None, sender=OPERATOR, to=EXCHANGE)
        self.assertEqual(self.export("payouts"), [payment | {"Sequence": 102}])
        self.ledger.submit(payment | {"Sequence": 102}, validated=False)
        self.assertEqual(self.export("payouts"), [])
        self.assertIn("sequence 102 is used", self.said)

    def test_the_ledger_remembers_what_the_link_has_lost(self):
        self.owe("levels", XRP)
        self.ledger.submit(*self.export("payouts"))
        self.lose_link_database()
        self.owe("levels", XRP + 5000)
        self.assertEqual([payment["Amount"] for payment in self.export("payouts")], ["5000"])

    def test_a_payout_that_is_damaged_while_it_waits_is_not_exported(self):
        self.owe("prize", XRP, EXCHANGE, 55)
        [payment] = self.export("payouts")
        for damage in ("drops = drops + 4096", "drops = drops - 64", "tag = 54", "invoice = 'A'"):
            self.sql(f"UPDATE xrp_pins SET {damage}", file="link/link.db")
            done = self.ledger.link(self.state, "payouts")
            self.assertEqual((done.returncode, done.stdout), (1, ""), damage)
            self.assertIn("link.db: a payout fails its checksum", done.stderr)
            self.lose_link_database()
            self.assertEqual(self.export("payouts"), [payment])

    def test_impossible_numbers_in_the_links_database_pay_nothing_twice(self):
        self.owe("a", XRP)
        self.owe("b", XRP)
        self.ledger.submit(self.export("payouts")[0])
        self.ledger.sync(self.state)
        self.sql("UPDATE debts SET paid = ? WHERE name = 'a'", 2 * XRP)
        self.sql("UPDATE xrp_spent SET drops = ?", 2 ** 63 - 1, file="link/link.db")
        self.sql("UPDATE xrp_pins SET drops = ?", -XRP, file="link/link.db")
        self.ledger.link(self.state, "payouts")
        self.assertEqual(self.sql("SELECT drops FROM xrp_pins", file="link/link.db"), [(-XRP,)])

    def test_a_payout_with_an_impossible_sequence_is_not_exported(self):
        self.owe("a", XRP)
        self.export("payouts")
        for sequence in 2 ** 62, "text":
            self.sql("UPDATE xrp_pins SET sequence = ?, checksum = NULL", sequence,
                     file="link/link.db")
            done = self.ledger.link(self.state, "payouts")
            self.assertEqual((done.returncode, done.stdout), (1, ""), sequence)

    def test_a_backups_control_characters_do_not_reach_the_terminal(self):
        self.owe("a\x1b[2J", XRP)
        self.export("payouts")
        self.assertIn("a?[2J", self.said)
        self.sql("INSERT INTO payments VALUES (?1, 0, 1, 1, 0, ?1, -1, 0, 0)", "\x1b[2J")
        self.assertIn(",?[2J,?[2J\n", self.ledger.link(self.state, "payments").stdout)

    def test_the_links_first_database_keeps_its_pins_and_what_was_paid(self):
        self.owe("a", XRP)
        self.owe("b", 2 * XRP)
        paid, unsigned = self.export("payouts")
        self.ledger.submit(paid)
        self.ledger.sync(self.state)
        for statement in ("DROP TABLE xrp_receipts", "DROP TABLE xrp_cursor_offer",
                          "DROP INDEX xrp_pins_by_invoice", "DROP INDEX xrp_spent_by_ledger",
                          "ALTER TABLE xrp_spent DROP COLUMN ledger",
                          "ALTER TABLE xrp_pins DROP COLUMN checksum",
                          "INSERT INTO xrp_pins SELECT network, account, sequence, invoice,"
                          " destination, -1, drops FROM xrp_spent",
                          "DELETE FROM facts WHERE name LIKE 'xrp.first.%'",
                          "PRAGMA user_version = 2"):
            self.sql(statement, file="link/link.db")
        self.assertEqual(self.export("payouts"), [unsigned])
        self.assertNotIn("unknown", self.said)
        self.run_cabinet()
        self.assertEqual(self.sql("SELECT name, paid FROM debts"), [("a", XRP), ("b", 0)])

    def forget_history(self):
        self.ledger.latest += 1
        self.ledger.earliest = self.ledger.latest

    def test_the_cabinet_remembers_what_the_link_and_the_server_have_lost(self):
        self.owe("levels", XRP)
        self.ledger.submit(*self.export("payouts"))
        self.settle()
        self.ledger.latest += 300
        self.settle()
        self.ledger.earliest = self.ledger.latest
        self.lose_link_database()
        self.assertEqual((self.export("payouts"), self.said), ([], ""))
        self.owe("levels", XRP + 5000)
        [more] = self.export("payouts")
        self.assertEqual(more["Amount"], "5000")
        self.ledger.submit(more)
        self.settle()
        self.assertEqual(self.export("payouts"), [])
        self.assertEqual(self.sql("SELECT paid FROM debts"), [(XRP + 5000,)])
        self.assertEqual(self.sql("SELECT * FROM xrp_pins", file="link/link.db"), [])

    def pay_one_of_two_after_a_backup(self):
        self.owe("paid", XRP)
        self.owe("unpaid", 2 * XRP)
        self.back_up()
        self.ledger.submit(self.export("payouts")[0])
        self.settle()

    def assert_held_until_the_history_is_whole(self):
        for _ in range(2):
            self.assertEqual(self.export("payouts"), [])
            self.assertRegex(self.said, "full history\nheld .* may have been paid")
            self.run_cabinet()
        self.ledger.earliest = 1
        self.assertEqual([payment["Amount"] for payment in self.export("payouts")], ["2000000"])

    def test_a_backup_on_a_blank_card_pays_nothing_twice(self):
        self.settle()
        self.pay_one_of_two_after_a_backup()
        self.forget_history()
        self.lose_link_database()
        for file in self.state.glob("spudcade.db*"):
            file.unlink()
        self.restore()
        self.assert_held_until_the_history_is_whole()

    def test_nor_does_one_that_has_no_cursor(self):
        self.ledger.latest += 90_000_000
        self.pay_one_of_two_after_a_backup()
        self.forget_history()
        self.lose_link_database()
        self.restore()
        self.assert_held_until_the_history_is_whole()

    def test_nor_does_a_backup_older_than_the_links_own_record(self):
        self.settle()
        self.pay_one_of_two_after_a_backup()
        self.ledger.latest += 300
        self.settle()
        self.settle()
        self.ledger.earliest = self.ledger.latest
        self.lose_link_database()
        self.ledger.sync(self.state)
        self.restore()
        self.assert_held_until_the_history_is_whole()

    def test_what_might_not_arrive_is_held(self):
        self.ledger.accounts = {EXCHANGE: {"Flags": REQUIRE_TAG}, PLAYER: None}
        self.owe("a", XRP, EXCHANGE)
        self.owe("b", XRP)
        self.assertEqual(self.export("payouts"), [])
        self.assertRegex(self.said, "^held .*demands a tag.*\nheld .*no longer exists\n$")
        [payment] = self.export("payouts", "--for", self.said.split()[1], "--tag", 9)
        self.assertEqual((payment["Destination"], payment["DestinationTag"]), (EXCHANGE, 9))


class Mints(Stall):
    def test_a_skin_is_offered_under_the_id_that_it_will_have(self):
        issuer = "rGWrZyQqhTp9Xu7G5Pkayo7bXjH4k4QYpf"
        self.ledger.accounts[issuer] = {"FirstNFTokenSequence": 1, "MintedNFTokens": 3}
        mint, offer, _, last = self.export("mint", "--skin=2", "--copies=2", "--price=2,5",
                                           "--royalty=5", f"--set=xrp.issuer={issuer}")
        self.assertEqual((mint["Account"], mint["NFTokenTaxon"], mint["TransferFee"]),
                         (issuer, 2, 5000))
        self.assertEqual(offer["NFTokenID"],
                         "0008" "1388" "AA066C988C712815CC37AF71472B7CBBBD4E2A0A" "5B974D9D"
                         "00000004")
        self.assertEqual((offer["Amount"], offer["Sequence"], last["Sequence"]),
                         ("2500000", 101, 103))
        self.assertTrue(last["NFTokenID"].endswith("00000005"))

    def test_a_level_is_named_by_its_files_hash_and_signed_by_its_author(self):
        level = ROOT / "assets/mash-match/levels/world-1/01.ini"
        where = f"--state-dir={self.state}"
        for done in (spudcade("shelf", "mash-match", "import", level, where),
                     spudcade("shelf", "mash-match", "export", self.state / "out", where)):
            self.assertEqual(done.returncode, 0, done.stderr)
        text = next((self.state / "out").iterdir()).read_bytes()
        [mint] = self.export("mint", "--level=1", "--uri=ipfs://level")
        self.assertEqual(bytes.fromhex(mint["URI"]).decode(),
                         "ipfs://level#sha256=" + hashlib.sha256(text).hexdigest())
        self.assertEqual(mint["Account"], OPERATOR)

        key = 0xcbf29ce484222325
        for byte in text:
            key = (key ^ byte) * 0x100000001b3 % 2**64
        self.sql("INSERT INTO authors VALUES (?, 1)", key - (key >> 63 << 64))
        self.sql("INSERT INTO wallets VALUES (1, 0, ?, -1)", PLAYER)
        self.assertEqual(self.export("mint", "--level=1")[0]["Account"], PLAYER)

    def test_a_bad_request_prints_nothing(self):
        for status, *flags in ((2,), (2, "--skin=1", "--level=1"), (2, "--skin=4"),
                               (2, "--skin=1", "--price=lots"), (2, "--skin=1", f"--to={PLAYER}x"),
                               (1, "--level=7"), (1, "--skin=1", "--uri=" + "x" * 257)):
            done = self.ledger.link(self.state, "mint", *flags)
            self.assertEqual((done.returncode, done.stdout), (status, ""), flags)
