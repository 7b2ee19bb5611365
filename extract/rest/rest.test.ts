import fc from "fast-check";
import { expect, test } from "vitest";
import { fixtureCheckout, withBomAndCrlf } from "../fixture-checkout";
import { JavaProject } from "../syntax/java-project";
import { frontendFacts, parsePlayRoutes } from "./frontend";
import { restliResources } from "./restli";
import { servletRoutes } from "./servlets";
import { springRoutes } from "./spring";

const JAVA = "metadata-service/shop/src/main/java/shop";
const SPEC = "metadata-service/restli-api/src/main/idl/orders.restspec.json";
const project = (files: Record<string, string>) => new JavaProject(fixtureCheckout(files));
const controller = (members: string) => ({
  [`${JAVA}/Orders.java`]: `package shop;\n@RestController\n@RequestMapping("/v1/")\nclass Orders extends Base<Order> {\n${members}\n}`,
  [`${JAVA}/Base.java`]: `package shop;
abstract class Base<T> {
  static final String ID = "/{id}";
  @RequestMapping(value = ID, method = {RequestMethod.HEAD})
  void exists(@PathVariable("id") String id) {}
}`,
});

test("a controller has its own mappings and those it inherits", () => {
  const files = controller(`@GetMapping(path = {"orders", "/all" + Base.ID})
    void list(@RequestParam("shop") String a, @RequestParam(name = "count", defaultValue = "1") int b,
      @RequestParam(required = false) String after, HttpServletRequest request) {}`);
  const list = { method: "GET", query: ["shop", "count", "after"], required: ["shop"] };
  const routes = [
    { path: "/v1/orders", ...list },
    { path: "/v1/all/{id}", ...list },
    { path: "/v1/{id}", method: "HEAD" },
  ];
  expect(springRoutes(project(files), () => [])).toEqual(routes);
  expect(springRoutes(project(withBomAndCrlf(files)), () => [])).toEqual(routes);
});

test("a path that cannot be worked out is an error with its place", () => {
  const files = controller("@GetMapping(Elsewhere.PATH) void list() {}");
  expect(() => springRoutes(project(files), () => [])).toThrow(/Orders.java:5: .*rest\/spring.ts/);
});

test("a servlet has the methods and parameters that its class reads", () => {
  const files = {
    [`${JAVA}/Wiring.java`]: `package shop; class Wiring { ServletRegistrationBean<Stock> stock() { it.addUrlMappings("/stock"); } }`,
    [`${JAVA}/Stock.java`]: `package shop; class Stock { void doGet(Request r) { r.getParameter("format"); } }`,
  };
  expect(servletRoutes(project(files))).toEqual([
    { path: "/stock", method: "GET", query: ["format"] },
  ]);
});

test("a Rest.li resource is read, and one with subresources refused", () => {
  const parameters = [
    { name: "ids", type: '{ "type" : "array", "items" : "shop.Id" }' },
    { name: "soft", type: "boolean", default: "true" },
  ];
  const read = (entity: object) => {
    const collection = { supports: [], actions: [{ name: "cancel", parameters }], entity };
    return restliResources(
      fixtureCheckout({ [SPEC]: JSON.stringify({ name: "orders", collection }) }),
      () => "Id",
    );
  };
  expect(read({ path: "/orders/{id}" }).orders?.actions).toEqual({
    cancel: [
      { name: "ids", type: { array: "Id" }, required: true },
      { name: "soft", type: "boolean" },
    ],
  });
  expect(() => read({ path: "/orders/{id}", subresources: [] })).toThrow(`${SPEC}:1`);
});

test("Play routes come back in order, whatever the spacing and comments", () => {
  const segment = fc.constantFrom(["a", "a"], ["b.json", "b.json"], [":id", "{id}"]);
  const route = fc.tuple(
    fc.constantFrom("GET", "POST"),
    fc.array(segment, { minLength: 1 }),
    fc.boolean(),
  );
  fc.assert(
    fc.property(
      fc.array(route),
      fc.constantFrom(" ", "\t  "),
      fc.constantFrom("\n", " \n\n# GET /no\n"),
      (routes, space, between) => {
        const pathOf = (segments: readonly (readonly string[])[], form: number) =>
          segments.map((it) => `/${it[form]}`).join("");
        const lines = routes.map(([method, segments, isOpen]) =>
          [method, pathOf(segments, 0) + (isOpen ? "/*rest" : ""), "A.b(c: D)"].join(space),
        );
        expect(parsePlayRoutes(lines.join(between))).toMatchObject(
          routes.map(([method, segments, isOpen]) => ({
            method,
            path: pathOf(segments, 1) + (isOpen ? "/**" : ""),
          })),
        );
      },
    ),
    { seed: 8, numRuns: 200 },
  );
  expect(() => parsePlayRoutes("\n-> /a other.Routes")).toThrow("conf/routes:2");
});

test("a frontend whose proxy is written another way is an error", () => {
  const checkout = fixtureCheckout({ "datahub-frontend/app/controllers/Application.java": "" });
  expect(() => frontendFacts(checkout)).toThrow(/Application.java:1: .*extract\/rest/);
});
