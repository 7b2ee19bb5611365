import type { ReactNode } from "react";
import ToolPage from "../../tools/frame/ToolPage";
import PatternsTool from "../../tools/patterns/PatternsTool";

export default function PatternsPage(): ReactNode {
  return (
    <ToolPage page="patterns">
      <PatternsTool />
    </ToolPage>
  );
}
