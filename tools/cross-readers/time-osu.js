// Prints the seconds that osu-parsers takes to parse a file already in memory: the median of five runs.
import { readFileSync } from "node:fs";
import { BeatmapDecoder } from "osu-parsers";

const text = readFileSync(process.argv[2], "utf8");
const seconds = Array.from({ length: 5 }, () => {
  const start = performance.now();
  new BeatmapDecoder().decodeFromString(text, { parseStoryboard: false });
  return (performance.now() - start) / 1000;
});
console.log(seconds.sort((one, other) => one - other)[2]);
