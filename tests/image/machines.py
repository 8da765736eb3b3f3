"""Emulated machines that boot a card through their own firmware.

The image has no login and nothing for tests. A root shell comes from outside, as systemd
credentials that the firmware passes on, so the card is exactly what an operator would flash.
"""

import base64
import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from guest import HEIGHT, PATIENCE, WIDTH, Guest, wait_for

MARK = b"\x1e"
SHELL = {
    "agent": "".join(line for line in Path(__file__).with_name("agent").open() if line[0] != "#"),
    "systemd.extra-unit.agent.service":
        "[Service]\nNice=-10\nExecStart=sh /run/credentials/@system/agent\n",
    "systemd.unit-dropin.multi-user.target": "[Unit]\nWants=agent.service\n"}
# Under emulation, starting the network and the rest takes as long as the boot.
NO_BACKGROUND = {
    "systemd.unit-dropin.spudcade-background.timer": "[Timer]\nOnActiveSec=\nOnActiveSec=1d\n"}
# A reset ends QEMU, which is started again: it is very slow to reuse memory that has held code.
COMMON = "-nodefaults -display none -no-reboot".split()
# That model is an Atom that does not speculate, so the kernel needs none of the guards that are
# slow to emulate. tests/vm turns them off by an option.
EMULATED_PC = "-accel tcg -cpu Nehalem,model=54".split()
DISKS = {"virtio": "virtio-blk-pci", "sata": "ide-hd", "nvme": "nvme,serial=card",
         "usb": "usb-storage"}
# The cabinet takes signals once it has this thread. Starting a program would take the guest longer.
SIGNAL_CABINET = """while read -r pid; do for name in /proc/$pid/task/*/comm; do
    read -r name <$name && [ "$name" = chores ] && kill -USR1 $pid && exit
done; done </sys/fs/cgroup/system.slice/spudcade.service/cgroup.procs; false"""


def devices(*names):
    return [word for name in names for word in ("-device", name)]


class Machine(Guest):
    def __init__(self, card, folder):
        super().__init__(None, card, None, folder)
        self.options, self.resets, self.background, self.shell = (), 0, True, True

    def credentials(self):
        texts = (SHELL if self.shell else {}) | ({} if self.background else NO_BACKGROUND)
        return [(name, base64.b64encode(text.encode()).decode()) for name, text in texts.items()]

    def ports(self, sockets):
        return [
            "-serial", f"file:{self.folder}/console.log",
            "-qmp", f"unix:{sockets}/monitor,server=on,wait=off",
            "-chardev", f"socket,id=agent,path={sockets}/agent,server=on,wait=off",
            "-chardev", f"file,id=log,path={self.folder}/cabinet.log",
            "-drive", f"id=card,if=none,format=raw,cache=unsafe,file={self.disk}"]

    def power_on(self, *options):
        """Returns once the shell answers, however many resets that takes."""
        self.options = options
        self.launch("", *options)
        while not self.reply():
            self.follow_reset()

    def follow_reset(self):
        self.process.wait(PATIENCE)
        events = self.channels[0].lines.read()
        assert b'"guest-reset"' in events, f"the guest has stopped: {events}"
        self.resets += 1
        self.power_cut()
        self.launch("", *self.options)

    def await_reboot(self):
        while self.reply():
            pass
        self.follow_reset()
        while not self.reply():
            self.follow_reset()

    def reply(self):
        """A status and the output before it, or nothing if QEMU has ended."""
        output = b""
        with suppress(ConnectionResetError):
            while line := self.channels[1].lines.readline():
                if line.startswith(MARK):
                    return line[1:].decode().strip(), output[:-1].decode(errors="replace")
                output += line
        return None

    def send(self, command):
        """Starts a command, and does not wait for it."""
        self.channels[1].socket.sendall(
            command.replace("\\", "\\\\").replace("\n", "\\n").encode() + b"\n")

    def attempt(self, command):
        """Returns whether it succeeded, and all that it printed."""
        self.send(command)
        reply = self.reply()
        assert reply, f"the guest stopped during: {command}"
        return reply[0] == "0", reply[1]

    def run(self, command, check=True):
        well, output = self.attempt(command)
        assert well or not check, f"{command}\n{output}"
        return output

    def reboot(self):
        self.send("systemctl reboot")
        self.await_reboot()

    def lines(self):
        return (self.folder / "cabinet.log").read_text(errors="replace").split("\n")[:-1]

    def call(self, method, *arguments):
        """Those methods of tests/vm's agent that a Rig uses."""
        if method == "log":
            return [line for line in self.lines() if not line.startswith(("{", "tally:"))]
        assert method == "state"
        time.sleep(0.3)  # Leaves the guest some time for itself.
        seen = len(self.lines())

        def answer():
            news = [line for line in self.lines()[seen:] if line.startswith(("{", "tally:"))]
            return news[-2:] if len(news) >= 2 and news[-1].startswith("{") else None
        return self.attempt(SIGNAL_CABINET)[0] and wait_for("the state line", answer)

    def uptime(self):
        return float(self.run("cat /proc/uptime").split()[0])

    def card_statistics(self):
        return next(disk["stats"] for disk in self.monitor("query-blockstats")
                    if disk["device"] == "card")

    def bytes_written(self):
        return self.card_statistics()["wr_bytes"]


def cpu_seconds(guest):
    """QEMU's, which other work on this machine changes less than it does the time."""
    fields = Path(f"/proc/{guest.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Pc(Machine):
    interface = "virtio"

    def command(self, sockets, kernel_options):
        variables = shutil.copy("/usr/share/OVMF/OVMF_VARS_4M.fd", self.folder)
        return [
            "qemu-system-x86_64", "-machine", "q35", "-m", "3072", *EMULATED_PC, *COMMON,
            "-drive", "if=pflash,format=raw,readonly=on,file=/usr/share/OVMF/OVMF_CODE_4M.fd",
            "-drive", f"if=pflash,format=raw,file={variables}", "-boot", "menu=on,splash-time=0",
            "-global", "ICH9-LPC.noreboot=off",
            *(word for name, value in self.credentials() for word in (
                "-smbios", f"type=11,value=io.systemd.credential.binary:{name}={value}")),
            *self.ports(sockets), "-audiodev", f"wav,id=built-in,path={self.folder}/built-in.wav",
            *devices(f"bochs-display,id=screen,xres={WIDTH},yres={HEIGHT},romfile=",
                     "intel-hda", "hda-output,audiodev=built-in", "qemu-xhci", "usb-kbd",
                     "usb-tablet", "virtio-serial-pci", "virtserialport,chardev=agent,nr=1",
                     "virtserialport,chardev=log,nr=2",
                     f"{DISKS[self.interface]},drive=card,bootindex=1")]


class Virt(Machine):
    """A generic ARM machine with a Pi 3's processor and a Zero 2 W's memory, less the GPU's share.
    U-Boot gets its device tree as on a Pi: with the kernel's options in it."""

    def command(self, sockets, kernel_options):
        tree = self.folder / "virt.dtb"
        command = [
            "qemu-system-aarch64", "-machine", "virt", "-cpu", "cortex-a53", "-m", "448", *COMMON,
            "-bios", "/usr/lib/u-boot/qemu_arm64/u-boot.bin", *self.ports(sockets),
            *devices(f"virtio-gpu-pci,id=screen,xres={WIDTH},yres={HEIGHT}", "qemu-xhci",
                     "virtio-keyboard-pci", "virtio-serial-pci", "virtio-blk-pci,drive=card",
                     "virtserialport,chardev=agent,nr=1", "virtserialport,chardev=log,nr=2")]
        subprocess.run([*command, "-machine", f"dumpdtb={tree}"], check=True, capture_output=True)
        options = " ".join(f"systemd.set_credential_binary={name}:{value}"
                           for name, value in self.credentials())
        subprocess.run(["fdtput", "-ts", tree, "/chosen", "bootargs", options], check=True)
        return [*command, "-dtb", str(tree)]


@contextmanager
def pi_3(card, folder, tree):
    """QEMU's Pi 3, given the kernel, RAM disk and options that are in `folder`, since it runs no
    firmware. Yields a function that reads its console."""
    console = folder / "console.log"
    console.touch()
    options = (folder / "options").read_text().split("options=")[1].strip()
    with open(card, "rb") as disk:
        signature = int.from_bytes(disk.read(444)[440:], "little")
    # This machine takes any use of its watchdog for a reboot.
    process = subprocess.Popen([
        "qemu-system-aarch64", "-machine", "raspi3b", *COMMON, "-dtb", tree,
        "-kernel", folder / "vmlinuz", "-initrd", folder / "initrd.img",
        "-append", f"{options} spudcade_slot=A spudcade_boot={signature:08x}-01 loglevel=7 "
                   "console=ttyAMA0 systemd.journald.forward_to_console=1 systemd.watchdog_sec=off",
        "-drive", f"if=sd,format=raw,cache=unsafe,file={card}", "-serial", f"file:{console}"])

    def read():
        assert process.poll() is None, "the guest has stopped"
        return console.read_text(errors="replace")
    try:
        yield read
    finally:
        process.kill()
        process.wait()
