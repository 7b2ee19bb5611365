import type { ReactNode } from "react";
import ToolPage from "../../tools/frame/ToolPage";
import GraphqlTool from "../../tools/graphql/GraphqlTool";

export default function GraphqlPage(): ReactNode {
  return (
    <ToolPage page="graphql">
      <GraphqlTool />
    </ToolPage>
  );
}
