import type { Report } from "./check-page";
import { checkSite } from "./check-site";

export default function checkWholeSite(): Report {
  return checkSite();
}
