// A board on a serial port, reached through esptool-js.

import { ESPLoader, ESPRESSIF_VID, Transport } from "./esptool.js";
import { Trouble } from "./trouble.js";

const SLOW = 115200;
const FAST = 460800;
const ATTEMPTS = 4;
const RESET_MS = 200;
const CLOSING_MS = 2000;
const BOOT_MS = 20000;
const DIGEST_MS = 3000;
// While this bit is set an S3 restarts into its loader (hard_reset in esptool's esp32s3.py).
const S3_OPTIONS = 0x6000812c;
const FORCE_DOWNLOAD_BOOT = 1;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// esptool-js tries seven times, which is a long wait for the advice about BOOT.
class Loader extends ESPLoader {
  detectChip(mode) {
    return super.detectChip(mode, ATTEMPTS);
  }
}

// And it notices a pulled cable only by its timeouts, which run to two minutes.
class Cable extends Transport {
  read(timeout) {
    let watch;
    const gone = new Promise((_, reject) => {
      watch = setInterval(() => this.device.readable || reject(new Error("The port has gone.")), 100);
    });
    return Promise.race([super.read(timeout), gone]).finally(() => clearInterval(watch));
  }
}

export class Board {
  #port;
  #log;
  #transport;
  #loader;

  constructor(port, log) {
    this.#port = port;
    this.#log = log;
    this.ownUsb = port.getInfo().usbVendorId === ESPRESSIF_VID; // which has no baud rate
  }

  // Restart it into its loader, and say what it is. This changes nothing on it.
  async connect(baudrate = this.ownUsb ? SLOW : FAST) {
    this.#transport = new Cable(this.#port);
    const terminal = { clean() {}, write: this.#log, writeLine: (text) => this.#log(`${text}\n`) };
    const loader = new Loader({ transport: this.#transport, baudrate, terminal });
    this.#loader = loader;
    try {
      await loader.main();
      const chip = loader.chip.CHIP_NAME;
      if (!loader.IS_STUB) return { chip, locked: true };
      const chipPackage = chip === "ESP32" ? await loader.chip.getPkgVersion(loader) : null;
      return { chip, chipPackage, size: await loader.detectFlashSize() };
    } catch (cause) {
      throw new Trouble(this.#whyNot(cause), { cause });
    }
  }

  #whyNot(cause) {
    if (!this.#transport.baudrate) {
      return "The port could not be opened. Close any program or tab that is using it. On Linux, you must be in the port's group, which is often dialout.";
    }
    if (cause.name?.startsWith("UnexpectedChip") || /autodetect/.test(cause.message)) {
      return "This chip is not one that the tower runs on. It needs an ESP32, ESP32-S3 or ESP32-C3.";
    }
    if (!this.#loader.chip) {
      return "No ESP32 answers on that port. Hold the board's BOOT button, tap RST (or EN), let go of BOOT, and connect again. The port may then have another name.";
    }
    return "The board answered, then failed. Disconnect the LEDs, use a short cable with no hub, and connect again.";
  }

  read(address, size) {
    return this.#atAnySpeed(async () => {
      const data = await this.#loader.readFlash(address, size);
      await this.#transport.read(DIGEST_MS); // the stub ends with a hash, which esptool-js leaves unread
      return data;
    });
  }

  md5(address, size) {
    return this.#atAnySpeed(() => this.#loader.flashMd5sum(address, size));
  }

  // Erase everything and write the images, each checked by the chip. `report` hears 0 to 1.
  install(images, report) {
    return this.#atAnySpeed(() => this.#write(images, report));
  }

  async #atAnySpeed(job) {
    try {
      return await job();
    } catch (error) {
      if (this.#loader.baudrate === SLOW || !this.#port.readable) throw error;
      this.#log(`${error.message}\nTrying again at ${SLOW} baud.\n`);
      await this.close();
      await this.connect(SLOW);
      return job();
    }
  }

  async #write(images, report) {
    const total = images.reduce((sum, { data }) => sum + data.length, 0);
    let done = 0;
    report(null);
    await this.#loader.eraseFlash();
    for (const { address, data, md5 } of images) {
      await this.#loader.writeFlash({
        fileArray: [{ address, data }],
        flashMode: "keep",
        flashFreq: "keep",
        flashSize: "keep",
        compress: true,
        calculateMD5Hash: () => md5,
        reportProgress: (_, sent, all) => report((done + (data.length * sent) / all) / total),
      });
      done += data.length;
    }
  }

  // Whether it restarts and says this line. A chip's own USB port may go away instead.
  async starts(line) {
    try {
      await this.restart();
    } catch (error) {
      this.#log(`${error.message}\n`);
    }
    const heard = () => new TextDecoder().decode(this.#transport.peek());
    const deadline = Date.now() + BOOT_MS;
    while (!heard().includes(line) && this.#port.readable && Date.now() < deadline) await sleep(100);
    this.#log(heard());
    return heard().includes(line);
  }

  // RTS holds the chip in reset. The hard reset of esptool-js lets go of it without having held it.
  async restart() {
    if (this.#loader.chip?.CHIP_NAME === "ESP32-S3") {
      await this.#loader.writeReg(S3_OPTIONS, 0, FORCE_DOWNLOAD_BOOT).catch((error) => this.#log(`${error.message}\n`));
    }
    if (this.#transport.baudrate !== SLOW) await this.#transport.changeBaudrate(SLOW);
    this.#transport.flushInput();
    await this.#transport.setDTR(false);
    await this.#transport.setRTS(true);
    await sleep(RESET_MS);
    await this.#transport.setRTS(false);
  }

  // After a failed write esptool-js can wait for ever for a lock of its own.
  async close() {
    const closing = this.#transport.disconnect().catch(() => {});
    await Promise.race([closing, sleep(CLOSING_MS)]);
  }
}
