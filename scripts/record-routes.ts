// Adds the addresses in build/ to the list of those that must never vanish. It removes none.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { builtRoutes } from "../e2e/support/built";

const LIST = "e2e/data/published-routes.txt";

const built = builtRoutes();
if (built.length === 0) {
  console.error('build/ holds no pages. Run "npm run build" first.');
  process.exit(1);
}
const known = readFileSync(LIST, "utf8").split(/\s+/).filter(Boolean);
const all = [...new Set([...known, ...built])].sort();
writeFileSync(`${LIST}.new`, `${all.join("\n")}\n`);
renameSync(`${LIST}.new`, LIST);
console.log(`${LIST} has ${all.length} addresses, ${all.length - known.length} of them new.`);
