"""MicroPython's `machine`, as much as the firmware uses, and as strict as the chip or stricter.

Sources named without a project are in ports/esp32 of MicroPython 1.29. ESP-IDF is version 5.5.2,
which its images are built with.
"""

from host_tools.mock import costs
from host_tools.mock.chip import Chip
from host_tools.mock.faults import Misuse, Reset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PWRON_RESET, WDT_RESET, SOFT_RESET = 1, 3, 5
_LATCH_US = 280  # the WS2812B-V5's datasheet; machine_bitstream.c adds no gap
_I2C_FIFO = 32  # bytes
_ENODEV = 19
_NO_MEMORY, _INVALID_ARGUMENT = -0x101, -0x102  # ESP-IDF's errors, as mphalport.c raises them


def freq(hz: int) -> None:
    """modmachine.c. It sleeps by the tick until the clock has changed."""
    if Chip.current.name == "esp32c3" and hz // 1_000_000 not in (20, 40, 80, 160):
        raise ValueError("frequency must be 20MHz, 40MHz, 80Mhz or 160MHz")
    if hz // 1_000_000 not in (20, 40, 80, 160, 240):
        raise ValueError("frequency must be 20MHz, 40MHz, 80Mhz, 160MHz or 240MHz")
    Chip.current.block(costs.TICK_US)


def reset_cause() -> int:
    """modmachine.c, where a brownout is a PWRON_RESET too."""
    if Chip.current.soft_reset:
        return SOFT_RESET
    return WDT_RESET if Chip.current.bitten else PWRON_RESET


def reset() -> None:
    raise Reset("machine.reset")


def soft_reset() -> None:
    """extmod/modmachine.c. When `main.py` ends so, main.c starts MicroPython afresh."""
    Chip.current.soft_reset = True
    raise SystemExit


class WDT:
    """machine_wdt.c. There is one, it cannot be stopped, and making it again sets its timeout."""

    def __init__(self, timeout: int) -> None:
        if not 0 < timeout < 1 << 31:
            raise ValueError("WDT timeout too short")
        self._chip = chip = Chip.current
        chip.watchdog_ms, chip.fed_at_us = timeout, chip.now_us

    def feed(self) -> None:
        self._chip.fed()


class Pin:
    """machine_pin.c. PULL_UP raises nothing on a pin that has no resistor."""

    IN, OUT = 1, 3
    PULL_DOWN, PULL_UP = 1, 2
    IRQ_RISING, IRQ_FALLING = 1, 2

    def __new__(cls, number: int, *_: object, **__: object) -> "Pin":
        """There is one object for each pin, outside the heap."""
        pins: dict[int, Pin] = Chip.current.pins
        if number not in pins:
            pins[number] = super().__new__(cls)
        return pins[number]

    def __init__(
        self, number: int, mode: int = -1, pull: "int | None" = None, value: int = 0
    ) -> None:
        self.chip = chip = Chip.current
        if not chip.has_pin(number):
            raise ValueError("invalid pin")
        if chip.wired_to_flash(number):
            raise Misuse("pin %d is the flash's: the chip would hang" % number)
        if mode == Pin.OUT and chip.input_only(number):
            raise ValueError("pin can only be input")
        self.number, self.mode, self.level = number, mode, value
        if number in chip.active_high:  # on an input-only pin, its part holds it low
            self._floats = pull != Pin.PULL_DOWN and not chip.input_only(number)
        else:
            pulled_up = pull == Pin.PULL_UP and not chip.input_only(number)
            self._floats = not (pulled_up or number in chip.resistors)

    def value(self) -> int:
        if self._floats:
            raise Misuse("pin %d is read while it floats" % self.number)
        chip, number = self.chip, self.number
        return 1 if (number in chip.grounded) == (number in chip.active_high) else 0

    def irq(self, handler: "Callable[[Pin], None]", trigger: int) -> None:
        """The handler is only scheduled: see `Chip.switch`."""
        self.chip.handlers[self.number] = handler, trigger


def bitstream(pin: Pin, encoding: int, timing: tuple[int, ...], data: bytearray) -> None:
    """machine_bitstream.c. It blocks, and raises if ESP-IDF has no memory for its encoder.

    The RMT holds 64 bits and is refilled by an interrupt, which a pin's interrupt can make late
    (micropython#8161). Here every such frame counts as garbled, though its bytes are left alone.
    """
    chip = pin.chip
    if encoding != 0 or len(timing) != 4 or pin.mode != Pin.OUT:
        raise Misuse("bitstream needs an output, encoding 0 and four timings")
    if chip.led_faults:
        chip.led_faults -= 1
        chip.block(costs.RMT_SET_UP_US)
        raise OSError(_NO_MEMORY)
    # The set-up's time is only assumed, so it does not count towards the gap.
    if chip.now_us - chip.frame_ends.get(pin.number, -_LATCH_US) < _LATCH_US:
        raise Misuse("pin %d: no latch gap between two frames" % pin.number)
    interrupts = chip.interrupts
    chip.block(costs.leds_us(len(data), timing[0] + timing[1]))
    if pin.number in chip.garbled:
        stood_us = chip.now_us - chip.frame_ends[pin.number]
        chip.longest_garbled_us = max(chip.longest_garbled_us, stood_us)
    (chip.garbled.discard if chip.interrupts == interrupts else chip.garbled.add)(pin.number)
    # LEDs beyond the end of a short write keep their colours.
    if pin.number not in chip.frames:
        chip.frames[pin.number] = bytearray()
    frame = chip.frames[pin.number]
    frame[: len(data)] = data
    chip.frame_ends[pin.number] = chip.now_us
    if chip.on_frame:
        chip.on_frame(pin.number, frame if chip.thrifty else bytes(frame))


class PWM:
    """machine_pwm.c, where a new frequency applies the duty again, and `init` applies it once.

    A duty takes effect at the end of a period. Until then a plain ESP32 spins on the next one, with
    its interrupts off (`ledc_ll_set_duty_start` in ESP-IDF's ledc_ll.h).
    """

    def __init__(self, pin: Pin, freq: int = 5000, duty_u16: int = 32768) -> None:
        if pin.chip.input_only(pin.number):
            raise OSError(_INVALID_ARGUMENT)
        self._chip = pin.chip
        self._hz = self._duty = self._sounding = self._applied_at_us = 0
        self.init(freq=freq, duty_u16=duty_u16)

    def init(self, *, freq: int, duty_u16: int) -> None:
        if not 1 <= freq <= 40_000_000:
            raise ValueError("frequency must be from 1Hz to 40MHz")
        if freq != self._hz:
            self._chip.block(costs.PWM_SET_UP_US)
        self._hz = freq
        self.duty_u16(duty_u16)

    def freq(self, hz: int) -> None:
        if hz != self._hz:
            self.init(freq=hz, duty_u16=self._duty)

    def duty_u16(self, duty: int) -> None:
        if not 0 <= duty <= 65535:
            raise ValueError("duty_u16 must be from 0 to 65536")
        chip = self._chip
        if chip.name == "esp32" and self._applied_at_us > chip.now_us:
            chip.spun_us += self._applied_at_us - chip.now_us
            chip.block(self._applied_at_us - chip.now_us, masked=True)
        self._duty, self._applied_at_us = duty, chip.now_us + 1_000_000 // self._hz
        hz = self._hz if duty else 0
        chip.loudness = duty or chip.loudness
        if hz != self._sounding:
            self._sounding = hz
            chip.tones.append((chip.now_us // 1000, hz))
            del chip.tones[: -chip.tones_kept]


class I2C:
    """machine_i2c.c, on ESP-IDF's i2c_master.c. Every failure of a transfer is ENODEV.

    The timeout is rounded down to ticks. It bounds the wait for each FIFO of bytes, and counts tick
    boundaries, not time: a wait of one tick ends at the very next boundary.
    """

    def __init__(
        self, bus: int, sda: Pin, scl: Pin, freq: int = 400_000, timeout: int = 50_000
    ) -> None:
        if bus not in ((0,) if sda.chip.name == "esp32c3" else (0, 1)):
            raise ValueError("I2C(%d) doesn't exist" % bus)
        if sda.chip.input_only(sda.number) or sda.chip.input_only(scl.number):
            raise Misuse("I2C on a pin that cannot drive the bus")
        self._chip, self._freq, self._ticks = sda.chip, freq, timeout // costs.TICK_US

    def scan(self) -> list[int]:
        display = self._chip.display
        return [display.address] if display and display.plugged_in else []

    def writeto(self, address: int, data: "bytes | bytearray") -> int:
        chip, display = self._chip, self._chip.display
        chip.block(costs.I2C_SET_UP_US)
        if chip.bus_held:
            self._wait(self._ticks * costs.TICK_US + 1)
        if not display or not display.plugged_in or address != display.address:
            self._wait(costs.i2c_us(1, self._freq))  # the address, which nobody acknowledges
            raise OSError(_ENODEV)
        if chip.bus_faults:
            chip.bus_faults -= 1
            raise OSError(_ENODEV)
        for left in range(len(data) + 1, 0, -_I2C_FIFO):
            self._wait(costs.i2c_us(min(left, _I2C_FIFO), self._freq))
        display.receive(bytes(data))
        return len(data)

    def _wait(self, us: int) -> None:
        allowed = max(0, self._ticks * costs.TICK_US - self._chip.now_us % costs.TICK_US)
        self._chip.block(min(us, allowed))
        if us > allowed:
            raise OSError(_ENODEV)
