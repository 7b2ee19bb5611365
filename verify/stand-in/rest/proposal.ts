import { type Catalogue, type Fields, typeOf } from "../catalogue";
import type { Patch } from "../patch";
import { Refusal, Rejection } from "../refusal";

export interface Change {
  entityType: string;
  urn: string;
  changeType: string;
  aspectName: string;
  value: Fields;
  headers?: Record<string, string> | null;
}

/** DataHub counts an aspect's versions from 1, and calls an absent one -1. */
export const versionOf = (catalogue: Catalogue, urn: string, name: string): string =>
  String(catalogue.revisionsOf(urn, name).length || -1);

export function systemMetadataOf(catalogue: Catalogue, urn: string, name: string): Fields {
  const lastObserved = catalogue.revisionsOf(urn, name).at(-1)?.time;
  return { lastObserved, runId: "no-run-id-provided", version: versionOf(catalogue, urn, name) };
}

/** After DataHub's CreateIfNotExistsValidator and ConditionalWriteValidator. */
export function applyChange(catalogue: Catalogue, change: Change): void {
  const { entityType, urn, changeType, aspectName, value } = change;
  if (entityType.toLowerCase() !== typeOf(urn).toLowerCase())
    throw new Refusal(`${urn} is not a ${entityType}.`);
  if (changeType !== "UPSERT" && catalogue.facts.aspects[aspectName]?.kind === "timeseries")
    throw new Refusal(`The timeseries aspect ${aspectName} takes only UPSERT.`);
  const headers = new Headers(change.headers ?? {});

  const [expected, actual] = [
    headers.get("If-Version-Match"),
    versionOf(catalogue, urn, aspectName),
  ];
  if (expected !== null && expected !== actual)
    throw new Rejection(412, `Expected version ${expected}, actual version ${actual}`);

  const isTaken =
    (changeType === "CREATE" && catalogue.aspectsOf(urn).has(aspectName)) ||
    (changeType === "CREATE_ENTITY" && catalogue.has(urn));
  if (isTaken && headers.get("If-None-Match") === "*") return;
  if (isTaken) throw new Rejection(422, `Cannot perform ${changeType}: ${urn} already has it.`);

  if (changeType === "DELETE") catalogue.remove(urn, aspectName);
  else if (changeType === "PATCH") catalogue.patch(urn, aspectName, value as Patch);
  else catalogue.write(urn, aspectName, value);
}
