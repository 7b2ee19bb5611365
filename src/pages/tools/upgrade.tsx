import type { ReactNode } from "react";
import ToolPage from "../../tools/frame/ToolPage";
import UpgradeTool from "../../tools/upgrade/UpgradeTool";

export default function UpgradePage(): ReactNode {
  return (
    <ToolPage page="upgrade">
      <UpgradeTool />
    </ToolPage>
  );
}
