# shellcheck shell=bash disable=SC2034,SC2154 # make-root reads this, and shares its variables.
ARCH=arm64
LOADER='bootloader=uboot'

place_device_trees() {
    local overlays source
    find "$root/usr/lib" -name 'bcm2*-rpi-*.dtb' -exec cp -t "$boot" {} +
    overlays=$(find "$root"/usr/lib/{linux-image-*,modules} -type d -name overlays -print -quit)
    if [ -n "$overlays" ]; then
        # Raspberry Pi's kernel, which has overlays and names for device trees of its own.
        cp -rL "$overlays" "$boot"
        sed -i /upstream_kernel/d "$boot/config.txt"
    else
        mkdir "$boot/overlays"
        for source in "$recipe"/pi/overlays/*.dts; do
            dtc -q -@ -o "$boot/overlays/$(basename "$source" .dts).dtbo" "$source"
        done
    fi
}

place_loader() {
    cp "$root"/usr/lib/raspi-firmware/@(bootcode.bin|@(start|fixup)?(4).@(elf|dat)) "$boot"
    cp "$root/usr/share/doc/raspi-firmware/copyright" "$boot/firmware-licence.txt"
    cp "$root/usr/lib/u-boot/rpi_arm64/u-boot.bin" "$recipe"/pi/{config,cmdline}.txt "$boot"
    place_device_trees
    mkenvimage -s 0x4000 -o "$boot/uboot.env" "$recipe/pi/uboot-env.txt"
    mkimage -A arm64 -T script -C none -d "$recipe/pi/boot.cmd" "$boot/boot.scr" >/dev/null
    printf '%s\n' PROVEN=A BOOT_ORDER=A BOOT_A_LEFT=3 BOOT_B_LEFT=0 |
        mkenvimage -s 0x200 -p 0 -o "$work/slots.env" -
}
