import { type Catalogue, type Fields, typeOf } from "../catalogue";
import { type Edge, edgesOf, related } from "../graph";
import { pageOf } from "../search";
import { listIn, numberIn, type Request, type Route } from "./route";

const node = (urn: string): Fields => ({ urn, entityType: typeOf(urn) });

function ends({ source, destination, lineage }: Edge): { upstream: string; downstream: string } {
  const [upstream, downstream] =
    lineage === "upstream" ? [destination, source] : [source, destination];
  return { upstream, downstream };
}

function scrolled(edges: Edge[], query: URLSearchParams, more?: (edge: Edge) => Fields): Fields {
  const paging = { count: numberIn(query, "count"), scrollId: query.get("scrollId") };
  const { items, nextScrollId: scrollId } = pageOf(edges, paging);
  const results = items.map((edge) => ({
    relationshipType: edge.type,
    source: node(edge.source),
    destination: node(edge.destination),
    ...more?.(edge),
  }));
  return { scrollId, results };
}

/** DataHub's controllers for relationships and lineage. */
export function graphRoutes(catalogue: Catalogue): Route[] {
  function edgesOfTypes(types: string[]): Edge[] {
    return edgesOf(catalogue).filter(({ type }) => types.length === 0 || types.includes(type));
  }

  return [
    [
      /^GET \/openapi\/relationships\/v1\/?$/,
      ({ query }) => {
        const [urn, direction] = [query.get("urn") ?? "", query.get("direction") ?? ""];
        const found = related(catalogue, urn, direction, listIn(query, "relationshipTypes"));
        const paging = { start: numberIn(query, "start"), count: numberIn(query, "count") ?? 200 };
        const { items, start, count, total } = pageOf(found, paging);
        const entities = items.map((it) => ({ urn: it.urn, relationshipType: it.type }));
        return { start, count, total, entities };
      },
    ],
    [
      /^GET \/openapi\/v[23]\/relationship\/(\w+)$/,
      ({ name, query }) => scrolled(edgesOfTypes([name]), query),
    ],
    [
      /^GET \/openapi\/v[23]\/relationship\/\w+\/(urn.+)$/,
      ({ name: urn, query }) => {
        const end = query.get("direction") === "INCOMING" ? "destination" : "source";
        const edges = edgesOfTypes(listIn(query, "relationshipType[]").filter((it) => it !== "*"));
        return scrolled(
          edges.filter((edge) => edge[end] === urn),
          query,
        );
      },
    ],
    [
      /^POST \/openapi\/v3\/lineage\/scroll$/,
      ({ body, query }: Request<{ urns?: string[] }>) => {
        const direction = query.get("direction");
        const edges = edgesOfTypes(listIn(query, "relationshipTypes")).filter((edge) => {
          const { upstream, downstream } = ends(edge);
          const anchors = [
            direction !== "UPSTREAM" && upstream,
            direction !== "DOWNSTREAM" && downstream,
          ];
          return edge.lineage && (body.urns?.some((urn) => anchors.includes(urn)) ?? true);
        });
        return scrolled(edges, query, ends);
      },
    ],
  ];
}
