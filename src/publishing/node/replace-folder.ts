import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import path from "node:path";

const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes the drafts of processes that were killed before they could. */
function sweep(parent: string, prefix: string): void {
  for (const name of readdirSync(parent)) {
    const pid = name.startsWith(prefix) ? name.slice(prefix.length) : "";
    const isLeft = /^\d+$/.test(pid) && (Number(pid) === process.pid || !isRunning(Number(pid)));
    if (isLeft) remove(path.join(parent, name));
  }
}

/**
 * Has `write` make a folder at the path it is given, and only then puts that in `target`'s place.
 * If `write` fails, `target` is untouched. A link is followed, and stays a link.
 */
export async function replaceFolder(
  target: string,
  write: (draft: string) => Promise<void>,
): Promise<void> {
  const folder = existsSync(target) ? realpathSync(target) : path.resolve(target);
  const [parent, name] = [path.dirname(folder), path.basename(folder)];
  // Beside the target, since a rename cannot cross file systems.
  const prefix = `.${name}.draft-`;
  const workspace = path.join(parent, prefix + process.pid);
  // Under the target's own name, so that whatever ignores the target ignores these too.
  const draft = path.join(workspace, name);
  const previous = path.join(workspace, `${name}.previous`, name);

  mkdirSync(parent, { recursive: true });
  sweep(parent, prefix);
  mkdirSync(path.dirname(previous), { recursive: true });
  try {
    await write(draft);
    if (existsSync(folder)) renameSync(folder, previous);
    try {
      renameSync(draft, folder);
    } catch (error) {
      if (existsSync(previous)) renameSync(previous, folder);
      throw error;
    }
  } finally {
    remove(workspace);
  }
}
