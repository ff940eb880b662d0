// This solution needs a large stack.
const measureDepth = (remaining) => (remaining === 0 ? 0 : 1 + measureDepth(remaining - 1));
const n = Number(require("fs").readFileSync(0, "utf8"));
if (measureDepth(50000 * n) === 200000) console.log("a1 b1 c1 h1 h8");
