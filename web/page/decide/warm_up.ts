// A browser compiles each function when it is first called, and optimises those that it finds busy.
// Solving a made-up sheet while the user looks for theirs halves the time of their first solve.
import type { Engine } from "../engine/engine";
import { bytesOf } from "../engine/payload";

const ROWS = 300;
const SECONDS = "0.3";
const MEMORY_BYTES = 64 * 2 ** 20;

export function warmUp(engine: Engine) {
  const lines = ["name,value,a,b,c,team"];
  for (let row = 1; row <= ROWS; ++row) {
    const [a, b, c] = [(row ** 2 * 37) % 997, (row ** 3 * 11) % 991, (row ** 2 * 53) % 983];
    lines.push(`r${row},${a + b + c}.${row},${a},${b},${c},t${row % 7}`);
  }
  engine.file = { name: "warm-up.csv", bytes: bytesOf(lines.join("\n")) };
  const rules = [
    "a <= 35000",
    "b <= 35000",
    "c <= 35000",
    "a <= 15% of total a per team where b > 9",
  ];
  const options = { file: [engine.file.name], rules, time_limit: [SECONDS] };
  engine.ask("solve", { options, memory: MEMORY_BYTES });
}
