import { hasFacts, loadFacts, loadManifest } from "../../facts/facts";
import { NEXT } from "../../facts/versions";
import type { FactKind, Facts, OptionalFactKind } from "../../platform/facts/schemas";

/** The facts of one version. Each kind is read when it is first needed, and then kept. */
export interface PlatformFacts {
  version: string;
  /** The release that readers know it by, such as 1.6.0.15 for Next. */
  release(): string;
  get<K extends FactKind>(kind: K): Facts[K];
  /** Undefined if the version's folder lacks this kind, whose rules then judge nothing. */
  find<K extends OptionalFactKind>(kind: K): Facts[K] | undefined;
  /** Next's facts, for an archived version. */
  next(): PlatformFacts | undefined;
}

export function platformFacts(version: string, root = "."): PlatformFacts {
  const loaded: Partial<Facts> = {};
  const get = <K extends FactKind>(kind: K): Facts[K] =>
    (loaded[kind] ??= loadFacts(version, kind, root)) as Facts[K];
  return {
    version,
    release: () => loadManifest(version, root).package.used,
    get,
    find: (kind) => (kind in loaded || hasFacts(version, kind, root) ? get(kind) : undefined),
    next: () =>
      version !== NEXT && hasFacts(NEXT, "entities", root) ? platformFacts(NEXT, root) : undefined,
  };
}
