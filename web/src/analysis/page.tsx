import { useLocation } from "preact-iso/router";
import { Page } from "../ui/page";
import { Notice } from "../ui/parts";
import { addressOf, readAddress } from "./address";
import { AnalysisBoard } from "./board";

export function AnalysePage() {
  const given = readAddress(useLocation().query);
  if (!(given instanceof Error))
    return (
      <AnalysisBoard
        {...given}
        onChange={(steps, side) => history.replaceState(null, "", addressOf("/analyse", steps, side))}
      />
    );
  return (
    <Page title="Analyse" width="form">
      <Notice error={given} />
    </Page>
  );
}
