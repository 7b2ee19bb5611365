import { type Catalogue, type Fields, USER } from "../catalogue";
import { lineageOf } from "../graph";
import { indexed, isMatch, pageOf, type Paging, type Search, search } from "../search";
import type { Given } from "./input";

function results(all: Fields[], paging: Paging): Fields {
  const { items, ...page } = pageOf(all, paging);
  return { ...page, searchResults: items };
}

/** Lookups, search and lineage. An entity is given as its URN; see shapes.ts. */
export function queryResolvers(catalogue: Catalogue): Fields {
  const byUrn = ({ urn }: Given): string => urn;

  function find({ input }: Given<Search & Paging & { type?: string }>): Fields {
    const urns = search(catalogue, input.type ? { ...input, types: [input.type] } : input);
    return results(
      urns.map((entity) => ({ entity })),
      input,
    );
  }

  function follow({ input }: Given<Search & Paging & { urn: string; direction: string }>): Fields {
    const found = lineageOf(catalogue, input.urn, input.direction)
      .map(([entity, path]) => ({ entity, degree: path.length - 1, paths: [{ path }] }))
      .filter(({ entity, degree }) =>
        isMatch(catalogue, entity, input, { degree: [degree > 2 ? "3+" : String(degree)] }),
      );
    return results(found, input);
  }

  function aggregate({ input }: Given<Search & { facets?: string[] }>): Fields {
    const documents = search(catalogue, input).map((urn) => indexed(catalogue, urn));
    const facets = input.facets?.map((field) => {
      const values = documents.flatMap((it) => [...new Set(it[field])]);
      const countOf = (value: string): number => values.filter((it) => it === value).length;
      const aggregations = [...new Set(values)].map((value) => ({
        value,
        entity: value,
        count: countOf(value),
      }));
      return { field, aggregations };
    });
    return { facets };
  }

  const list =
    (type: string, name: string) =>
    ({ input }: Given<Search & Paging>): Fields => {
      const { items, ...page } = pageOf(search(catalogue, { ...input, types: [type] }), input);
      return { ...page, [name]: items };
    };

  return {
    ...Object.fromEntries(Object.keys(catalogue.facts.entities).map((type) => [type, byUrn])),
    corpUser: byUrn,
    entity: byUrn,
    entities: ({ urns }: { urns: string[] }) => urns,
    entityExists: ({ urn }: Given) => catalogue.has(urn),
    me: () => ({ corpUser: USER }),
    search: find,
    searchAcrossEntities: find,
    scrollAcrossEntities: find,
    searchAcrossLineage: follow,
    scrollAcrossLineage: follow,
    aggregateAcrossEntities: aggregate,
    listDomains: list("domain", "domains"),
    listGroups: list("corpGroup", "groups"),
    listUsers: list("corpuser", "users"),
  };
}
