import path from "node:path";
import { inBackground } from "../components/node/background";
import type { PageWork } from "./page-work";

export const startPageWork = <Output>(work: PageWork): Promise<Output> =>
  inBackground(path.join(__dirname, "page-work.ts"), work);
