import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { cp } from "node:fs/promises";
import { replaceFolder } from "../../../components/node/replace-folder";

function expectVacant(target: string): void {
  if (!existsSync(target)) return;
  const remedy = "Name a new or empty folder.";
  if (!statSync(target).isDirectory()) throw new Error(`${target} is not a folder. ${remedy}`);
  if (readdirSync(target).length > 0) throw new Error(`${target} is not empty. ${remedy}`);
  if (realpathSync(target) === realpathSync(".")) {
    // The folder is replaced, which would leave the user's shell in the old one.
    throw new Error(`${target} is the current folder. Name a new one, or run this from outside.`);
  }
}

/** Copies the site to `target`, which gets all of it or none. */
export async function exportSite(site: string, target: string): Promise<void> {
  expectVacant(target);
  try {
    await replaceFolder(target, async (draft) => {
      await cp(realpathSync(site), draft, { recursive: true });
      expectVacant(target);
    });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new Error(`Cannot write ${target}. Name a new folder inside one of yours.\n${message}`);
  }
}
