"""Builds the Debian system that the QEMU cabinet boots, and keeps it between runs.

The image holds only distribution packages and a unit that starts agent.py from a shared folder,
so changing the product or the tests never rebuilds it.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[2] / "tools"
SIZE = "3G"
# What the cabinet's package depends on, by Debian 12's names.
LIBRARIES = """
    libsdl2-2.0-0 libegl1 libgles2 libgl1-mesa-dri libinput10 libevdev2 libasound2 libdrm2
    libpixman-1-0 libinih1 libsqlite3-0 libfreetype6 libpng16-16 libqrencode4 libjansson4
    libnettle8 libjpeg62-turbo libexif12 libutf8proc2 fonts-dosis fonts-cabinsketch
    libharfbuzz0b libfribidi0 libunibreak1 libfontconfig1 fonts-comfortaa fonts-lemonada
    fonts-motoya-l-maruberi tzdata
""".split()
PACKAGES = LIBRARIES + """
    systemd-sysv udev dbus polkitd kmod linux-image-amd64 mount login procps
    libmosquitto1 libcurl4
    python3 evemu-tools alsa-utils kbd sqlite3 strace dosfstools exfatprogs ntfs-3g e2fsprogs
""".split()
RENAMED = {"trixie": {"libasound2": "libasound2t64", "libpng16-16": "libpng16-16t64",
                      "libnettle8": "libnettle8t64", "libcurl4": "libcurl4t64",
                      "libutf8proc2": "libutf8proc3", "libunibreak1": "libunibreak6"}}

AGENT_UNIT = """\
[Unit]
Description=Agent that runs the tests' commands
DefaultDependencies=no
After=systemd-udev-trigger.service
Conflicts=shutdown.target
Before=shutdown.target

[Service]
ExecStartPre=-/bin/mount -t 9p -o ro,trans=virtio,version=9p2000.L,msize=512000 share /mnt
ExecStart=/usr/bin/python3 -B /mnt/agent/agent.py
Restart=always
RestartSec=1
"""

FILES = {
    "etc/hostname": "cabinet\n",
    "etc/fstab": "/dev/vda / ext4 defaults 0 0\n",
    "etc/initramfs-tools/conf.d/small": "MODULES=list\n",
    "etc/initramfs-tools/modules": "virtio_pci\nvirtio_blk\next4\ncrc32c_generic\n",
    "etc/modules-load.d/tests.conf": "uinput\n",
    "etc/systemd/system/agent.service": AGENT_UNIT,
}


@dataclass(frozen=True)
class Image:
    """A root file system with the kernel that boots it."""

    folder: Path

    @property
    def disk(self) -> Path:
        return self.folder / "root.img"

    @property
    def kernel(self) -> Path:
        return self.folder / "vmlinuz"

    @property
    def initrd(self) -> Path:
        return self.folder / "initrd.img"


def cache_folder() -> Path:
    """SPUDCADE_VM_CACHE, or a folder in the user's cache."""
    usual = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "spudcade-vm"
    return Path(os.environ.get("SPUDCADE_VM_CACHE", usual)).resolve()


def named_in(suite: str, packages: list[str]) -> list[str]:
    return [RENAMED.get(suite, {}).get(package, package) for package in packages]


def host_sources(suite: str) -> list[str]:
    """The host's own Debian mirrors, as lines of sources.list. Empty means mmdebstrap's default."""
    return subprocess.run([TOOLS / "debian-sources", suite], check=True, capture_output=True,
                          text=True).stdout.splitlines()


def as_root(*command: object) -> None:
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    subprocess.run(sudo + [str(word) for word in command], check=True)


def build(suite: str, work: Path) -> None:
    extras, root, image = work / "extras", work / "root", Image(work)
    for name, text in FILES.items():
        (extras / name).parent.mkdir(parents=True, exist_ok=True)
        (extras / name).write_text(text)
    as_root("mmdebstrap", "--variant=apt", "--architectures=amd64",
            "--include=" + ",".join(named_in(suite, PACKAGES)),
            '--aptopt=Acquire::Check-Valid-Until "false"',
            '--aptopt=Acquire::Check-Date "false"',
            "--dpkgopt=force-unsafe-io", "--dpkgopt=force-confold",
            f'--setup-hook=cp -r "{extras}/." "$1"',
            '--customize-hook=chroot "$1" systemctl add-wants sysinit.target agent.service',
            suite, root, *host_sources(suite))
    image.disk.touch()
    as_root("mke2fs", "-q", "-t", "ext4", "-d", root, image.disk, SIZE)
    for kept in (image.kernel, image.initrd):
        as_root("install", "-m", "644", root / kept.name, kept)
    as_root("rm", "-rf", "--one-file-system", root)
    shutil.rmtree(extras)


def cached(prefix: str, recipe: object, builder: Callable[[Path], None], duration: str) -> Image:
    """Returns the image made from a recipe, building it first if the cache lacks it."""
    folder = cache_folder() / (prefix + hashlib.sha256(repr(recipe).encode()).hexdigest()[:12])
    if not folder.exists():
        print(f"Building the guest image in {folder}; this takes {duration}", file=sys.stderr)
        work = folder.with_suffix(f".{os.getpid()}")
        work.mkdir(parents=True)
        builder(work)
        work.rename(folder)
    return Image(folder)


def ensure(suite: str) -> Image:
    return cached(f"{suite}-", (SIZE, named_in(suite, PACKAGES), FILES), partial(build, suite),
                  "a few minutes")
