import type { ReactNode } from "react";
import ToolPage from "../../tools/frame/ToolPage";
import RecipeTool from "../../tools/recipe/RecipeTool";

export default function RecipePage(): ReactNode {
  return (
    <ToolPage page="recipe">
      <RecipeTool />
    </ToolPage>
  );
}
