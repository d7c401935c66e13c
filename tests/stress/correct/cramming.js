const [[, limit], ...chapters] = require("fs").readFileSync("/dev/stdin", "utf8")
  .trim().split("\n").map((line) => line.split(" ").map(Number));
const best = new Int32Array(limit + 1);
for (const [time, score] of chapters) {
  for (let hours = limit; hours >= time; hours--) {
    best[hours] = Math.max(best[hours], best[hours - time] + score);
  }
}
console.log(String(best[limit]));
