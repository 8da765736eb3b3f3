# shellcheck shell=bash disable=SC2034,SC2154 # make-root reads this, and shares its variables.
ARCH=amd64
LOADER='bootloader=grub\ngrubenv=/dev/card/slots'

place_loader() {
    mkdir -p "$boot/EFI/BOOT"
    grub-mkimage --format=x86_64-efi --directory="$root/usr/lib/grub/x86_64-efi" --prefix=/EFI/BOOT \
        --output="$boot/EFI/BOOT/BOOTX64.EFI" \
        part_msdos fat ext2 normal linux loadenv probe regexp test reboot efi_gop
    cp "$recipe/pc/grub.cfg" "$boot/EFI/BOOT"
    # One sector, so that it is written whole or not at all. GRUB can write only within a file.
    {
        printf '%s\n' '# GRUB Environment Block' PROVEN=A 'ORDER=A B' A_OK=1 A_TRY=0 B_OK=0 B_TRY=0
        printf '#%.0s' {1..512}
    } >"$boot/EFI/BOOT/grubenv"
    truncate -s 512 "$boot/EFI/BOOT/grubenv"
    head -c 512 /dev/zero >"$work/slots.env"
}
