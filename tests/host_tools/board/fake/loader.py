"""As much of the ROM loader and its stub as esptool needs to detect, read, erase and write."""

import hashlib
import struct
import zlib

CHIP_IDS = {"ESP32": 0, "ESP32-S3": 9, "ESP32-C3": 5, "ESP32-C6": 13}
WRITE_REG, READ_REG, SYNC, MEM_END, BAUD = 0x09, 0x0A, 0x08, 0x06, 0x0F
MEM_DATA = 0x07
BEGIN, DATA, MD5, SECURITY_INFO, ERASE, READ = 0x10, 0x11, 0x13, 0x14, 0xD0, 0xD2
FORCE_DOWNLOAD = 0x6000812C  # the register that esptool clears just before it resets an S3
# RTC_CNTL_WDTCONFIG0_REG and RTC_CNTL_WDTWPROTECT_REG, from watchdog_reset in esptool/targets/.
WATCHDOGS = {"ESP32-C3": (0x60008090, 0x600080A8), "ESP32-S3": (0x60008098, 0x600080B0)}


def slip(packet):
    return b"\xc0" + packet.replace(b"\xdb", b"\xdb\xdd").replace(b"\xc0", b"\xdb\xdc") + b"\xc0"


class Loader:
    def __init__(self, board):
        self.board = board
        self.stub = self.watchdog_armed = self.watchdog_fired = False
        self.baud = 115200

    def answer(self, frame):
        packet = frame.replace(b"\xdb\xdc", b"\xc0").replace(b"\xdb\xdd", b"\xdb")
        if len(packet) < 8:  # a receipt for a block that was read
            return b""
        return b"".join(map(slip, self._packets(packet[1], packet[8:])))

    def _packets(self, op, body):
        def reply(value=0, data=b"", error=0):
            data += bytes([bool(error), error]) + (b"" if self.stub else b"\0\0")
            return struct.pack("<BBHI", 1, op, len(data), value) + data

        board = self.board
        first, second, _, fourth = struct.unpack("<4I", body[:16].ljust(16, b"\0"))
        if op == SYNC:
            self.stub, self.baud = False, 115200
            return [reply(0x20120707)] * 8
        if op == SECURITY_INFO:
            if board.chip == "ESP32":
                return [reply(error=5)]
            return [reply(data=bytes(12) + struct.pack("<II", CHIP_IDS[board.chip], 0))]
        if op == READ_REG:
            return [reply(self._register(first))]
        if op == MEM_DATA and board.loses_long_writes:  # as in espressif/esptool#1058
            return [reply(error=7)]
        if op == MEM_END:
            packets, self.stub = [reply(), b"OHAI"], True
            return packets
        if op == MD5:
            return [reply(data=hashlib.md5(board.read_flash(first, second)).digest())]
        if op == READ and not board.has_flash:  # a short packet, as in espressif/esptool#958
            return [reply(), bytes(8)]
        if op == READ:
            data = board.read_flash(first, second)
            blocks = [data[at : at + 4096] for at in range(0, second, 4096)]
            return [reply(), *blocks, hashlib.md5(data).digest()]
        if op == WRITE_REG:
            self._write_register(*struct.unpack("<3I", body[:12]))
        elif op == BAUD:
            self.baud = first
        elif op == ERASE:
            board.erase()
        elif op == BEGIN:
            self.at, self.inflater = fourth, zlib.decompressobj()
        elif op == DATA:
            if self.baud > board.fastest_baud:
                return [reply(error=0xC1)]
            data = self.inflater.decompress(body[16:])
            board.write_flash(self.at, data)
            self.at += len(data)
        return [reply()]

    def _write_register(self, address, value, mask):
        setting, lock = WATCHDOGS.get(self.board.chip, (None, None))
        if address == FORCE_DOWNLOAD and mask & 1:
            self.board.forced_into_loader = bool(value & 1)
        elif address == setting:
            self.watchdog_armed = bool(value >> 31)
        elif address == lock:
            self.watchdog_fired = self.watchdog_armed

    def _register(self, address):
        flash_id = 0x40EF | (self.board.size.bit_length() - 1) << 16
        if not self.board.has_flash:  # as in espressif/esptool#962
            flash_id = 0xFFFFFF
        high, low = struct.unpack(">HI", self.board.identity.encode())
        mac = {"ESP32": 0x3FF5A004, "ESP32-S3": 0x60007044}.get(self.board.chip, 0x60008844)
        return {
            mac: low,  # read_mac, in esptool/targets/
            mac + 4: high,
            0x40001000: 0x00F01D83,  # the ESP32's magic number
            0x3FF40014: 40_000_000 // 115200,  # the UART's divider, which tells of the crystal
            0x3FF5F06C: 1000 << 7,  # the same, by the clock's calibration
            0x3FF5A00C: self.board.package << 9,  # get_pkg_version, in esptool/targets/esp32.py
            0x3FF5A010: 102,
            0x3FF42080: flash_id,
            0x60002058: flash_id,
        }.get(address, 0)
