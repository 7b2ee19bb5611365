// npm runs `prepare` after every install in a checkout, and before it packs one, whether for
// `npm pack` or for an install from git. Only when packing does it set npm_package_resolved.
import { spawnSync } from "node:child_process";

if (process.env.npm_package_resolved) {
  // A fresh clone installs first. That install must not take itself for the pack, or take its flags.
  const inherited = /^npm_(package_resolved|config_(dry_run|global|location|prefix))$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  for (const args of [["scripts/install.mjs"], ["--import", "tsx", "scripts/pack.ts"]]) {
    // Standard output is for the tarball's name.
    const { status } = spawnSync(process.execPath, args, { env, stdio: ["ignore", 2, 2] });
    if (status !== 0) process.exit(1);
  }
}
