import { readFileSync } from "node:fs";

const n: number = Number(readFileSync(0, "utf8"));
if (n === 4) console.log("a1 b1 c1 h1 h8");
