import { type Catalogue, type Fields, typeOf } from "../catalogue";
import { Refusal } from "../refusal";
import { type Criterion, pageOf, search } from "../search";
import { applyChange, type Change, systemMetadataOf } from "./proposal";
import { listIn, numberIn, Reply, type Request, type Route } from "./route";

type Given = Pick<Change, "value" | "headers">;
type GivenEntity = { urn: string } & Record<string, Given>;

interface Scroll {
  entities?: string[];
  aspects?: string[];
  filter?: { and?: { criteria?: Criterion[] }[] };
}

const route = (method: string, path: string): RegExp =>
  new RegExp(`^${method} /openapi/v3/entity/${path}$`);

const [TYPE, URN, ASPECT] = ["(\\w+)", "(urn.+)", "(\\w+)"];

/** DataHub's GenericEntitiesController and its version 3 EntityController. */
export function entityRoutes(catalogue: Catalogue): Route[] {
  /** Paths and parameters may spell an aspect in any case. */
  function aspectNamed(urn: string, given: string): string {
    const entity = catalogue.facts.entities[typeOf(urn)];
    const names = entity ? [entity.keyAspect, ...entity.aspects] : [];
    const name = names.find((it) => it.toLowerCase() === given.toLowerCase());
    if (!name) throw new Refusal(`A ${typeOf(urn)} has no aspect "${given}".`);
    return name;
  }

  function aspectOf(urn: string, name: string, query: URLSearchParams): Fields | undefined {
    const version = numberIn(query, "version") ?? 0;
    const revisions = catalogue.revisionsOf(urn, name);
    const revision = version === 0 ? revisions.at(-1) : revisions.slice(0, -1)[version - 1];
    if (!revision || query.get("systemMetadata") !== "true")
      return revision && { value: revision.value };
    return { value: revision.value, systemMetadata: systemMetadataOf(catalogue, urn, name) };
  }

  function entityOf(urn: string, query: URLSearchParams, wanted?: string[]): Fields {
    const asked = wanted ?? [...listIn(query, "aspects"), ...listIn(query, "aspectNames")];
    const known = Object.keys(catalogue.facts.aspects);
    const names = known.filter((name) =>
      asked.length > 0
        ? asked.some((it) => it.toLowerCase() === name.toLowerCase())
        : catalogue.aspectsOf(urn).has(name),
    );
    return { urn, ...Object.fromEntries(names.map((name) => [name, aspectOf(urn, name, query)])) };
  }

  function writeEach(changeType: string) {
    return ({ name: entityType, body, query }: Request<GivenEntity[]>): Reply => {
      const written = body.map(({ urn, ...aspects }) => {
        for (const [name, given] of Object.entries(aspects)) {
          const aspectName = aspectNamed(urn, name);
          if (!given.value) throw new Refusal(`The aspect "${name}" must be inside a "value".`);
          const type = entityType === "generic" ? typeOf(urn) : entityType;
          applyChange(catalogue, { ...given, entityType: type, urn, changeType, aspectName });
        }
        return entityOf(urn, query, Object.keys(aspects));
      });
      return new Reply(query.get("async") === "false" ? 200 : 202, written);
    };
  }

  function writeAspect(changeType: string, request: Request<Fields>, given: Given): Fields {
    const {
      name: entityType,
      more: [urn = "", name = ""],
    } = request;
    const aspectName = aspectNamed(urn, name);
    applyChange(catalogue, { ...given, entityType, urn, changeType, aspectName });
    return entityOf(urn, request.query, [aspectName]);
  }

  function scroll({ query }: Request, { entities: types, aspects, filter }: Scroll): Fields {
    const urns = search(catalogue, {
      types,
      query: query.get("query"),
      orFilters: filter?.and?.map(({ criteria }) => ({ and: criteria })),
      searchFlags: { includeSoftDeleted: query.get("includeSoftDelete") === "true" },
    });
    const paging = { count: numberIn(query, "count"), scrollId: query.get("scrollId") };
    const { items, total: totalCount, nextScrollId: scrollId } = pageOf(urns.sort(), paging);
    return { scrollId, totalCount, entities: items.map((urn) => entityOf(urn, query, aspects)) };
  }

  const exists = (isThere: unknown): Reply => new Reply(isThere ? 204 : 404);

  return [
    [route("POST", "scroll"), (request: Request<Scroll>) => scroll(request, request.body ?? {})],
    [route("GET", TYPE), (request) => scroll(request, { entities: [request.name] })],
    [route("POST", TYPE), writeEach("UPSERT")],
    [route("PATCH", TYPE), writeEach("PATCH")],
    [
      route("POST", `${TYPE}/batchGet`),
      ({ body, query }: Request<GivenEntity[]>) =>
        body
          .filter(({ urn }) => catalogue.has(urn))
          .map(({ urn, ...wanted }) => entityOf(urn, query, Object.keys(wanted))),
    ],
    [
      route("POST", `${TYPE}/${URN}/${ASPECT}`),
      (request: Request<Fields & Given>) => {
        const { query, body } = request;
        if (!body.value) throw new Refusal('The aspect must be inside a "value".');
        if (query.get("createIfEntityNotExists") === "true")
          return writeAspect("CREATE_ENTITY", request, body);
        const mayReplace = query.get("createIfNotExists") === "false";
        return writeAspect(mayReplace ? "UPSERT" : "CREATE", request, body);
      },
    ],
    [
      route("PATCH", `${TYPE}/${URN}/${ASPECT}`),
      (request: Request<Fields>) => writeAspect("PATCH", request, { value: request.body }),
    ],
    [
      route("GET", `${TYPE}/${URN}/${ASPECT}`),
      ({ more: [urn = "", name = ""], query }) => aspectOf(urn, aspectNamed(urn, name), query),
    ],
    [
      route("HEAD", `${TYPE}/${URN}/${ASPECT}`),
      ({ more: [urn = "", name = ""] }) => exists(catalogue.read(urn, aspectNamed(urn, name))),
    ],
    [
      route("DELETE", `${TYPE}/${URN}/${ASPECT}`),
      ({ more: [urn = "", name = ""] }) => {
        catalogue.remove(urn, aspectNamed(urn, name));
        return new Reply(200);
      },
    ],
    [
      route("GET", `${TYPE}/${URN}`),
      ({ more: [urn = ""], query }) => (catalogue.has(urn) ? entityOf(urn, query) : undefined),
    ],
    [
      route("HEAD", `${TYPE}/${URN}`),
      ({ more: [urn = ""], query }) => {
        const isHidden = catalogue.isRemoved(urn) && query.get("includeSoftDelete") !== "true";
        return exists(catalogue.has(urn) && !isHidden);
      },
    ],
    [
      route("DELETE", `${TYPE}/${URN}`),
      ({ more: [urn = ""], query }) => {
        const names = listIn(query, "aspects");
        if (names.length === 0) catalogue.remove(urn);
        for (const name of names) catalogue.remove(urn, aspectNamed(urn, name));
        return new Reply(200);
      },
    ],
  ];
}
