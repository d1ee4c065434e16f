// Whether a board may hold a tower's books. Any files count, since the page does not open them.

const TABLE = 0x8000;
const ENTRY = 32; // as in ESP-IDF's components/partition_table/gen_esp32part.py
const ENTRY_MARK = 0x50aa;
const BLOCK = 4096;
const HEAD = 2 * BLOCK; // littlefs keeps its superblock and its top folder here, in two copies

const text = (bytes) => new TextDecoder().decode(bytes);

function partitions(table) {
  const view = new DataView(table.buffer, table.byteOffset, table.length);
  const found = [];
  for (let at = 0; at < table.length && view.getUint16(at, true) === ENTRY_MARK; at += ENTRY) {
    const start = view.getUint32(at + 4, true);
    const label = text(table.subarray(at + 12, at + 28)).split("\0")[0];
    found.push({ start, end: start + view.getUint32(at + 8, true), label });
  }
  return found;
}

// Where MicroPython keeps its files, given these partitions (boardctrl_startup in its esp32 port).
function home(table) {
  const named = table.find(({ label }) => label === "vfs" || label === "ffat");
  return named?.start ?? Math.max(...table.map(({ end }) => end));
}

// `usual` is where the standard MicroPython keeps its files. `unused` has the MD5 of a head that is
// erased, and of each one that this page writes: a tower changes that when it first saves.
export async function mayHoldBooks(board, size, usual, unused) {
  const inUse = async (address) => address < size && !unused.includes(await board.md5(address, HEAD));
  const table = partitions(await board.read(TABLE, BLOCK));
  if (table.length && (await inUse(home(table)))) return true;
  // Another program may have been loaded over a tower, and have left its files where they were.
  return (await inUse(usual)) && text(await board.read(usual, HEAD)).includes("littlefs");
}
