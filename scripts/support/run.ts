/** Runs steps that each use one core side by side, and ends this process if any failed. */
export async function sideBySide(steps: Step[]): Promise<void> {
  const [waiting, failed]: [Step[], Step[]] = [[...steps], []];
  async function work(): Promise<void> {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [[name, command, args], start] = [next, Date.now()];
      const child = spawn(command, args, { shell: process.platform === "win32" });
      let output = "";
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (it) => (output += it));
      const [status] = await once(child, "close");
      console.log(
        `\n== ${name}: ${Math.round((Date.now() - start) / 1000)} s\n${output}`.trimEnd(),
      );
      if (status !== 0) failed.push(next);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  for (const one of failed) console.error(failure(one));
  if (failed.length > 0) process.exit(1);
}
