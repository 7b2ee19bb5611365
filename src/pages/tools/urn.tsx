import type { ReactNode } from "react";
import ToolPage from "../../tools/frame/ToolPage";
import UrnTool from "../../tools/urn/UrnTool";

export default function UrnPage(): ReactNode {
  return (
    <ToolPage page="urn">
      <UrnTool />
    </ToolPage>
  );
}
